/** The wordings of one sentence, by the plural categories that its language uses. Every language has `other`. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** What a language needs to put numbers and lists into its sentences. */
export interface Grammar {
  /** A quantity, such as "100,000". Squares are named by their plain digits, as on the board. */
  number(value: number): string;
  /** Picks the form that goes with a quantity. */
  plural(count: number, forms: PluralForms): string;
  /** Picks the form that goes with a rank. */
  ordinalForm(place: number, forms: PluralForms): string;
  allOf(items: readonly (string | number)[]): string;
  anyOf(items: readonly (string | number)[]): string;
}

export function grammarOf(locale: string): Grammar {
  // These are slow to construct, so it is done once, and not in the middle of a move's animation.
  const numbers = new Intl.NumberFormat(locale);
  const cardinals = new Intl.PluralRules(locale);
  const ordinals = new Intl.PluralRules(locale, { type: "ordinal" });
  const conjunctions = new Intl.ListFormat(locale, { type: "conjunction" });
  const disjunctions = new Intl.ListFormat(locale, { type: "disjunction" });
  return {
    number: (value) => numbers.format(value),
    plural: (count, forms) => forms[cardinals.select(count)] ?? forms.other,
    ordinalForm: (place, forms) => forms[ordinals.select(place)] ?? forms.other,
    allOf: (items) => conjunctions.format(items.map(String)),
    anyOf: (items) => disjunctions.format(items.map(String)),
  };
}

/** An estimate is given to the half minute while it is short, and to the minute after that. */
export function roundedMinutes(minutes: number): number {
  return minutes < 9.5 ? Math.max(0.5, Math.round(2 * minutes) / 2) : Math.round(minutes);
}
