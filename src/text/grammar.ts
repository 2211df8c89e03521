/** Wordings by the plural categories that a language uses: zero, one, two, few and many. Every language has `other`. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** What a language needs to put numbers, lists and times into its sentences. Digits are 0 to 9, as on the board. */
export interface Grammar {
  /** A quantity, such as "100,000" or "2.5". Squares are named by their plain digits instead. */
  number(value: number, decimals?: number): string;
  /** 0.25 is "25%". */
  percent(share: number, decimals?: number): string;
  /** Picks the form that goes with a quantity. */
  plural(quantity: number, forms: PluralForms): string;
  /** As `plural`, with the quantity in place of "#": `{ one: "# roll", other: "# rolls" }`. Put no name in a form. */
  count(quantity: number, forms: PluralForms): string;
  /** Picks the form that goes with a rank, and puts that in place of "#": `{ one: "#er", other: "#e" }`. */
  ordinal(place: number, forms: PluralForms): string;
  allOf(items: readonly (string | number)[]): string;
  anyOf(items: readonly (string | number)[]): string;
  /** A moment in milliseconds, as a date and a time of day. */
  dateAndTime(time: number): string;
  ago(amount: number, unit: "minute" | "hour" | "day"): string;
}

const grammars = new Map<string, Grammar>();

/** `Intl`'s objects are slow to construct, so each language's are made once, and not in the middle of an animation. */
export function grammarOf(locale: string): Grammar {
  const grammar = grammars.get(locale) ?? makeGrammar(`${locale}-u-nu-latn`);
  grammars.set(locale, grammar);
  return grammar;
}

function makeGrammar(locale: string): Grammar {
  const cardinals = new Intl.PluralRules(locale);
  const ordinals = new Intl.PluralRules(locale, { type: "ordinal" });
  const conjunctions = new Intl.ListFormat(locale, { type: "conjunction" });
  const disjunctions = new Intl.ListFormat(locale, { type: "disjunction" });
  const number = numberFormatter(locale, "decimal");
  const plural: Grammar["plural"] = (quantity, forms) => forms[cardinals.select(quantity)] ?? forms.other;
  return {
    number,
    percent: numberFormatter(locale, "percent"),
    plural,
    count: (quantity, forms) => plural(quantity, forms).replace("#", number(quantity)),
    ordinal: (place, forms) => (forms[ordinals.select(place)] ?? forms.other).replace("#", String(place)),
    allOf: (items) => conjunctions.format(items.map(String)),
    anyOf: (items) => disjunctions.format(items.map(String)),
    dateAndTime: (time) => new Intl.DateTimeFormat(locale, { dateStyle: "long", timeStyle: "short" }).format(time),
    ago: (amount, unit) =>
      new Intl.RelativeTimeFormat(locale, { numeric: "auto", style: "short" }).format(-amount, unit),
  };
}

function numberFormatter(locale: string, style: "decimal" | "percent"): Grammar["number"] {
  const mostDecimals = style === "percent" ? 0 : 12;
  const formats = new Map<number | undefined, Intl.NumberFormat>();
  return (value, decimals) => {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals ?? mostDecimals };
    const format = formats.get(decimals) ?? new Intl.NumberFormat(locale, { style, ...digits });
    formats.set(decimals, format);
    return format.format(value);
  };
}
