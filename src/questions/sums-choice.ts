// Which sums to make. The page's first screen stores this, and does not load what makes them.

import { isFields, isWhole } from "../engine/common/unchecked.js";

export const SUMS_WITHIN = [10, 20, 100] as const;
export const HIGHEST_TABLE = 12;

export type SumsChoice =
  | { readonly kind: "counting" }
  | {
      readonly kind: "adding" | "taking-away" | "adding-and-taking-away";
      readonly within: (typeof SUMS_WITHIN)[number];
    }
  /** At least one table, each from 1 to `HIGHEST_TABLE`. */
  | { readonly kind: "times" | "division"; readonly tables: readonly number[] };

export function isSumsChoice(value: unknown): value is SumsChoice {
  if (!isFields(value)) return false;
  const { kind, within, tables } = value;
  if (kind === "times" || kind === "division") {
    return Array.isArray(tables) && tables.length > 0 && tables.every((table) => isWhole(table, 1, HIGHEST_TABLE));
  }
  const hasLimit = kind === "adding" || kind === "taking-away" || kind === "adding-and-taking-away";
  return hasLimit ? SUMS_WITHIN.some((limit) => limit === within) : kind === "counting";
}
