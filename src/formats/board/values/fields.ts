// One jump or special square given by named fields: an object in JSON or YAML, or a row under a header.

import { excerptText, type FileExcerpt, type Location } from "../../input/location.js";
import { type Tree, textOf } from "../../input/tree.js";
import { directionOf, effectIn, mentionsAnAction } from "../common/effect-words.js";
import { type EndKey, type Field, fieldsExcerpt, isEndKey, keyExcerpt } from "../common/keys.js";
import type { OffTopicHint, ParsedBoard } from "../common/parsed-board.js";
import { refusals, squareOrRefuse, unknownAction, unreadable } from "../common/refusals.js";
import { hintsAtABoard, isEntrance, type JumpKind, wordsIn } from "../common/words.js";
import { effectNamedBy, recordTypeOf, subjectField } from "./record-type.js";

type EndField = readonly [key: EndKey, value: Tree];

export function readFields(
  parsed: ParsedBoard,
  fields: readonly Field[],
  heading: JumpKind | undefined,
  where: Location,
): void {
  const filled = fields.filter(([, value]) => value !== "");
  const found = (): FileExcerpt => fieldsExcerpt(filled);
  const groups = groupsOfEnds(fields).filter((group) => group.some(([, value]) => value !== ""));
  const nested = groups.flat().some(([, value]) => typeof value !== "string");
  if (nested || (groups.length === 0 && filled.some(([key]) => key.role === "coordinate"))) {
    throw unreadable(refusals.coordinates({ where, found: found() }));
  }
  if (groups.length === 0) throw unreadable(refusals.notAJump({ where, found: found() }));

  const { kind: ownKind, effect, unknownWords } = recordTypeOf(filled, parsed.isCanonical);
  const subject = subjectField(filled);
  const ends = new Set<Field>(groups.flat());
  const others = filled.filter((field) => !ends.has(field) && field[0].role !== "type");
  for (const group of groups) {
    const [one, other] = group
      .filter(([, value]) => value !== "")
      .map(([key, value]) => ({ key, square: squareOrRefuse(textOf(value), where) }));
    if (one && effect && (!other || other.square === one.square)) {
      parsed.squares.push({ at: one.square, effect });
      for (const text of unknownWords)
        if (text !== effect && effectIn(text) !== effect) parsed.ignoreFeature(text, where);
      for (const field of others) if (effectNamedBy(field) !== effect) ignoreField(parsed, field, where);
    } else if (one && other) {
      const kind = ownKind ?? one.key.kind ?? heading;
      const [from, to] = inOrder(one, other, kind);
      if (!kind && subject && isAnotherAction(subject, to - from)) throw unknownAction({ where, found: found() });
      parsed.addPair(from, to, kind, subject && offTopicHintFrom(subject, group, where));
      parsed.ignoreBesideAJump(unknownWords, where);
      for (const field of others) if (field[0].role !== "length") ignoreField(parsed, field, where);
    } else if (unknownWords.length > 0) parsed.ignoreFeature(unknownWords.join(", "), where);
    else throw unreadable(refusals.halfAJump({ where, found: found() }));
  }
}

/** Warns of a field that was not read. An id, a colour or a note needs no warning, unless it mentions an action. */
function ignoreField(parsed: ParsedBoard, [key, value]: Field, where: Location): void {
  if (key.role !== "description") parsed.ignoreFeature(keyExcerpt(key), where);
  // A note on a plain snake may well say "back".
  else if (mentionsAnAction(wordsIn(textOf(value)).filter((word) => directionOf(word) === 0)))
    parsed.ignoreFeature(textOf(value), where);
}

/** In "Back, 20, 5" and "Miss a go, 10, 2" one number may be a count. "Back to, 20, 5" is a snake. */
function isAnotherAction([, subject]: Field, rise: number): boolean {
  const words = wordsIn(textOf(subject));
  const agrees = (word: string): boolean => words.includes("to") && directionOf(word) === Math.sign(rise);
  return mentionsAnAction(words.filter((word) => !agrees(word)));
}

/** Timetables and marks have a start and an end too. Ends named "from" and "to" make the hint weak: boards favour them. */
function offTopicHintFrom(subject: Field, ends: readonly Field[], where: Location): OffTopicHint | undefined {
  const found = fieldsExcerpt([subject]);
  if (hintsAtABoard(excerptText(found)) || ends.some(([{ text }]) => /square|cell|tile|head|tail/i.test(text)))
    return undefined;
  return { where, found, isWeak: ends.every(([{ text }]) => /^(from|to)\b/i.test(text)) };
}

/** A row may hold several jumps side by side. Each begins where snakes change to ladders or back, or the same end is named again. */
function groupsOfEnds(fields: readonly Field[]): EndField[][] {
  const groups: EndField[][] = [];
  const open = new Map<JumpKind | undefined, EndField[]>();
  const ends = fields.filter((field): field is EndField => isEndKey(field[0]));
  // Beside a "from" and a "to", a third column called "position" is something else.
  for (const field of ends.length === 3 ? ends.filter(([key]) => !key.isJustAPlace) : ends) {
    const [key] = field;
    const group = open.get(key.kind);
    if (group?.length === 1 && group[0]?.[0].role !== key.role) group.push(field);
    else {
      groups.push([field]);
      open.set(key.kind, groups.at(-1) ?? []);
    }
  }
  return groups;
}

interface NamedEnd {
  readonly key: EndKey;
  readonly square: number;
}

function inOrder(one: NamedEnd, other: NamedEnd, kind: JumpKind | undefined): [from: number, to: number] {
  const isReversed = isEntrance(other.key.role, kind) && !isEntrance(one.key.role, kind);
  return isReversed ? [other.square, one.square] : [one.square, other.square];
}
