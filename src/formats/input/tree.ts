import { numberIn } from "./numbers.js";

/** Parsed JSON, YAML or code. Every scalar is text, and a map is a list of entries so that repeated keys are kept. */
export type Tree = string | Tree[] | TreeMap;

export interface TreeMap {
  readonly entries: readonly TreeEntry[];
}

export type TreeEntry = readonly [key: string, value: Tree];

export function isMap(tree: Tree | undefined): tree is TreeMap {
  return typeof tree === "object" && !Array.isArray(tree);
}

/** A tree as ordinary data, with text that spells a number or a truth value turned into one. */
export function valueIn(tree: Tree): unknown {
  if (Array.isArray(tree)) return tree.map(valueIn);
  if (isMap(tree)) return Object.fromEntries(tree.entries.map(([key, value]) => [key, valueIn(value)]));
  if (/^(true|yes)$/i.test(tree)) return true;
  return /^(false|no)$/i.test(tree) ? false : (numberIn(tree) ?? tree);
}

const MOST_ITEMS_SHOWN = 8;

/** A tree much as it was written, for a message. */
export function textOf(tree: Tree): string {
  if (typeof tree === "string") return tree;
  if (Array.isArray(tree)) return `[${tree.slice(0, MOST_ITEMS_SHOWN).map(textOf).join(", ")}]`;
  const entries = tree.entries.slice(0, MOST_ITEMS_SHOWN).map(([key, value]) => `${key}: ${textOf(value)}`);
  return `{${entries.join(", ")}}`;
}
