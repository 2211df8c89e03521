import { grammarOf } from "../grammar.js";
import { language } from "./common.js";

const grammar = grammarOf(language.locale);
const LONGEST_LIST = 20;

export const { number, percent, plural, allOf } = grammar;

/** "1, 2 or 6". A very long list ends in "or 12 more". */
export function anyOf(items: readonly (string | number)[]): string {
  if (items.length <= LONGEST_LIST) return grammar.anyOf(items);
  const shown = items.slice(0, LONGEST_LIST - 1);
  return grammar.anyOf([...shown, `${items.length - shown.length} more`]);
}

/** "1 roll", "2,000 rolls". */
export function count(quantity: number, one: string, other: string): string {
  return grammar.count(quantity, { one: `# ${one}`, other: `# ${other}` });
}

export function ordinal(place: number): string {
  return grammar.ordinal(place, { one: "#st", two: "#nd", few: "#rd", other: "#th" });
}
