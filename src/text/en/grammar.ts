// Lists, plurals and places, in the page's language.

const LOCALE = "en";
// These are slow to make, so that is done once, and not in the middle of a move.
const LISTS = new Intl.ListFormat("en-GB");
const ORDINALS = new Intl.PluralRules(LOCALE, { type: "ordinal" });
export const list = (items: readonly string[]): string => LISTS.format(items);
export const count = (number: number, noun: string): string =>
  `${number.toLocaleString(LOCALE)} ${noun}${number === 1 ? "" : "s"}`;
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
export const ordinal = (place: number): string => `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;
