import type { Tree } from "../../input/tree.js";
import {
  describesARow,
  type End,
  endIn,
  isASpan,
  isCoordinate,
  type Label,
  labelIn,
  namesType,
  settingIn,
  wordsIn,
} from "./words.js";

/** What a key means. A table works this out once for each column. */
export interface Key {
  readonly text: string;
  readonly role: End | "type" | "coordinate" | "decoration" | "span" | "unknown";
  readonly label: Label | undefined;
  /** Whether it only names a place, as "square" does, and does not say which end that is. */
  readonly isVague?: boolean;
}

export type EndKey = Key & { readonly role: End };

export type Field = readonly [key: Key, value: Tree];

export function keyFor(text: string, heading?: Label): Key {
  const words = wordsIn(text);
  const label = labelIn(words) ?? heading;
  const end = endIn(words);
  if (end) return { text, role: end, label, isVague: settingIn(words) === "squares" };
  if (namesType(words) || settingIn(words) === "squares") return { text, role: "type", label };
  if (isCoordinate(words)) return { text, role: "coordinate", label };
  if (isASpan(words)) return { text, role: "span", label };
  return { text, role: describesARow(words) ? "decoration" : "unknown", label };
}

const END_ROLES: readonly Key["role"][] = ["from", "head", "bottom", "to", "tail", "top"];

export function isEnd(key: Key): key is EndKey {
  return END_ROLES.includes(key.role);
}
