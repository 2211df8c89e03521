// One jump or special square given by named fields: an object in JSON or YAML, or a row under a header.

import { coordinates, halfAPair, notAJump, unknownAction } from "../../input/limits.js";
import { squareIn } from "../../input/numbers.js";
import { type Tree, textOf } from "../../input/tree.js";
import { directionOf, effectIn, mentionsAnAction } from "../common/effect-words.js";
import { type EndKey, type Field, isEnd } from "../common/keys.js";
import type { Doubt, Draft } from "../common/parsed-board.js";
import { isEntrance, type Label, wordsIn } from "../common/words.js";
import { hintsAtABoard } from "../rows/topic.js";
import { effectNamedBy, subjectAmong, typeAmong } from "./record-type.js";

type EndField = readonly [key: EndKey, value: Tree];

export function readFields(draft: Draft, fields: readonly Field[], heading: Label | undefined, where: string): void {
  const filled = fields.filter(([, value]) => value !== "");
  const found = (): string => filled.map(([key, value]) => `${key.text}: ${textOf(value)}`).join(", ");
  const groups = groupsOfEnds(fields).filter((group) => group.some(([, value]) => value !== ""));
  const nested = groups.flat().some(([, value]) => typeof value !== "string");
  if (nested || (groups.length === 0 && filled.some(([key]) => key.role === "coordinate"))) {
    throw coordinates(where, found());
  }
  if (groups.length === 0) throw notAJump(where, found());

  const { label: ownLabel, effect, strange } = typeAmong(filled, draft.isCanonical);
  const subject = subjectAmong(filled);
  const ends = new Set<Field>(groups.flat());
  const others = filled.filter((field) => !ends.has(field) && field[0].role !== "type");
  for (const group of groups) {
    const [one, other] = group
      .filter(([, value]) => value !== "")
      .map(([key, value]) => ({ key, square: squareIn(textOf(value), where) }));
    if (one && effect && (!other || other.square === one.square)) {
      draft.squares.push({ at: one.square, effect });
      for (const text of strange) if (text !== effect && effectIn(text) !== effect) draft.ignore(text, where);
      for (const field of others) if (effectNamedBy(field) !== effect) ignoreField(draft, field, where);
    } else if (one && other) {
      const label = ownLabel ?? one.key.label ?? heading;
      const [from, to] = inOrder(one, other, label);
      if (!label && subject && isAnotherAction(subject, to - from)) throw unknownAction(where, found());
      draft.addPair(from, to, label, subject && doubtFrom(subject, group, where));
      draft.ignoreBesideAJump(strange, where);
      for (const field of others) if (field[0].role !== "span") ignoreField(draft, field, where);
    } else if (strange.length > 0) draft.ignore(strange.join(", "), where);
    else throw halfAPair(where, found());
  }
}

/** Names a field that was not read. An id, a colour or a note passes in silence, unless it tells of an action. */
function ignoreField(draft: Draft, [key, value]: Field, where: string): void {
  if (key.role !== "decoration") draft.ignore(key.text, where);
  // A note on a plain snake may well say "back".
  else if (mentionsAnAction(wordsIn(textOf(value)).filter((word) => directionOf(word) === 0)))
    draft.ignore(textOf(value), where);
}

/** In "Back, 20, 5" and "Miss a go, 10, 2" one number may be a count. "Back to, 20, 5" is a snake. */
function isAnotherAction([, subject]: Field, rise: number): boolean {
  const words = wordsIn(textOf(subject));
  const agrees = (word: string): boolean => words.includes("to") && directionOf(word) === Math.sign(rise);
  return mentionsAnAction(words.filter((word) => !agrees(word)));
}

/** Timetables and marks have a start and an end too. "From" and "to" are more often a board's. */
function doubtFrom([key, value]: Field, ends: readonly Field[], where: string): Doubt | undefined {
  const found = `${key.text}: ${textOf(value)}`;
  if (hintsAtABoard(found) || ends.some(([{ text }]) => /square|cell|tile|head|tail/i.test(text))) return undefined;
  return { where, found, isSlight: ends.every(([{ text }]) => /^(from|to)\b/i.test(text)) };
}

/** A row may hold several jumps side by side. Each begins where the label changes, or an end comes round again. */
function groupsOfEnds(fields: readonly Field[]): EndField[][] {
  const groups: EndField[][] = [];
  const open = new Map<Label | undefined, EndField[]>();
  const ends = fields.filter((field): field is EndField => isEnd(field[0]));
  // Beside a "from" and a "to", a third column called "position" is something else.
  for (const field of ends.length === 3 ? ends.filter(([key]) => !key.isVague) : ends) {
    const [key] = field;
    const group = open.get(key.label);
    if (group?.length === 1 && group[0]?.[0].role !== key.role) group.push(field);
    else {
      groups.push([field]);
      open.set(key.label, groups.at(-1) ?? []);
    }
  }
  return groups;
}

interface NamedEnd {
  readonly key: EndKey;
  readonly square: number;
}

function inOrder(one: NamedEnd, other: NamedEnd, label: Label | undefined): [from: number, to: number] {
  const isReversed = isEntrance(other.key.role, label) && !isEntrance(one.key.role, label);
  return isReversed ? [other.square, one.square] : [one.square, other.square];
}
