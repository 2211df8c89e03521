// One jump or special square given by named fields: an object in JSON or YAML, or a row under a header.

import type { Draft } from "./draft.js";
import { numberIn, squareIn } from "./numbers.js";
import { coordinates, halfAPair, notAJump } from "./refusals.js";
import type { Tree } from "./tree.js";
import { textOf } from "./tree.js";
import {
  type End,
  effectIn,
  endIn,
  isCoordinate,
  isDecoration,
  type Label,
  labelIn,
  namesType,
  settingIn,
  strangeWords,
  wordsIn,
} from "./words.js";

/** What a key means. A table works this out once for each column. */
export interface Key {
  readonly text: string;
  readonly role: End | "type" | "coordinate" | "decoration" | "unknown";
  readonly label: Label | undefined;
  /** Whether it only names a place, as "square" does, and does not say which end that is. */
  readonly isVague?: boolean;
}

export type Field = readonly [key: Key, value: Tree];

export function keyFor(text: string, heading?: Label): Key {
  const words = wordsIn(text);
  const label = labelIn(words) ?? heading;
  const end = endIn(words);
  if (end) return { text, role: end, label, isVague: settingIn(words) === "squares" };
  if (namesType(words)) return { text, role: "type", label };
  if (isCoordinate(words)) return { text, role: "coordinate", label };
  return { text, role: isDecoration(words) ? "decoration" : "unknown", label };
}

const FIRST_ENDS: readonly Key["role"][] = ["from", "head", "bottom"];
const SECOND_ENDS: readonly Key["role"][] = ["to", "tail", "top"];

export function isEnd({ role }: Key): boolean {
  return FIRST_ENDS.includes(role) || SECOND_ENDS.includes(role);
}

export function readFields(draft: Draft, fields: readonly Field[], heading: Label | undefined, where: string): void {
  const filled = fields.filter(([, value]) => value !== "");
  const found = (): string => filled.map(([key, value]) => `${key.text}: ${textOf(value)}`).join(", ");
  const groups = groupsOfEnds(fields).filter((group) => group.some(([, value]) => value !== ""));
  const nested = groups.flat().some(([, value]) => typeof value !== "string");
  if (nested || (groups.length === 0 && filled.some(([key]) => key.role === "coordinate"))) {
    throw coordinates(where, found());
  }
  if (groups.length === 0) throw notAJump(where, found());

  const type = typeAmong(filled, draft.isCanonical);
  for (const [key] of filled) if (key.role === "unknown") draft.ignore(key.text, where);
  for (const group of groups) {
    const ends = group
      .filter(([, value]) => value !== "")
      .map(([key, value]) => ({ key, square: squareIn(textOf(value), where) }));
    const [one, other] = ends;
    if (one && other) addJump(draft, [one, other], { ...type, label: type.label ?? one.key.label ?? heading }, where);
    else if (one && type.effect) draft.squares.push({ at: one.square, effect: type.effect });
    else if (type.strange) draft.ignore(type.strange, where);
    else throw halfAPair(where, found());
  }
}

/** A row may hold several jumps side by side. Each begins where the label changes, or an end comes round again. */
function groupsOfEnds(fields: readonly Field[]): Field[][] {
  const groups: Field[][] = [];
  const open = new Map<Label | undefined, Field[]>();
  const ends = fields.filter(([key]) => isEnd(key));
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

interface Type {
  readonly label?: Label | undefined;
  readonly effect?: string | undefined;
  /** What the row calls itself, where that is nothing that we have. */
  readonly strange?: string | undefined;
}

/** A type column says what a row is. Failing that, so may its name, or any cell that holds just "snake" or "ladder". */
function typeAmong(fields: readonly Field[], isCanonical: boolean): Type {
  const textsOf = (chosen: readonly Field[]): string[] => chosen.map(([, value]) => textOf(value));
  // The canonical form names a program's own effects under "effect". The engine judges those.
  const [ownEffect] = textsOf(fields.filter(([key]) => key.text === "effect"));
  if (isCanonical && ownEffect !== undefined) return { effect: ownEffect, strange: ownEffect };

  const types = textsOf(fields.filter(([key]) => key.role === "type"));
  const names = textsOf(fields.filter(([key, value]) => NAME.test(key.text) || JUST_A_LABEL.test(textOf(value))));
  const label = (types.length > 0 ? types : names).map((text) => labelIn(wordsIn(text))).find(Boolean);
  const strange = types.find((text) => !describesAJump(text));
  return { label, strange, effect: strange && (effectIn(wordsIn(strange)) ?? ownEffect) };
}

const NAME = /^(name|label)$/i;
const JUST_A_LABEL = /^(snake|chute|ladder)s?$/i;

function describesAJump(type: string): boolean {
  const words = wordsIn(type);
  return labelIn(words) !== undefined || (strangeWords(words).length === 0 && numberIn(type) === undefined);
}

interface NamedEnd {
  readonly key: Key;
  readonly square: number;
}

function addJump(draft: Draft, [one, other]: [NamedEnd, NamedEnd], { label, strange }: Type, where: string): void {
  const isFirst = ({ key: { role } }: NamedEnd): boolean => {
    // A snake is entered by its top, and a ladder by its tail.
    if (label && (role === "head" || role === "top")) return label === "snake";
    if (label && (role === "tail" || role === "bottom")) return label === "ladder";
    return FIRST_ENDS.includes(role);
  };
  const [first, second] = isFirst(other) && !isFirst(one) ? [other, one] : [one, other];
  if (strange) draft.ignore(strange, where, "Its two squares were read as a plain snake or ladder.");
  draft.addPair(first.square, second.square, label);
}
