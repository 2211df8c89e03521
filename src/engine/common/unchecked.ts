// Helpers for input whose type nobody has checked yet: parsed files, and callers without TypeScript.

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

/** Whether what was stated is this value or flat list. It looks no deeper, so no nesting can overflow the stack. */
export function sameValue(stated: unknown, known: readonly number[] | string | null): boolean {
  if (!Array.isArray(known)) return stated === known;
  return Array.isArray(stated) && stated.length === known.length && known.every((item, at) => item === stated[at]);
}

const LONGEST_QUOTE = 60;

/** A value as a message should show it: short, and on one line. */
export function quote(value: unknown): string {
  if (value === undefined) return "nothing";
  if (typeof value === "number" || typeof value === "bigint") return String(value);
  try {
    const text = JSON.stringify(value) ?? typeof value;
    return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  } catch {
    return "a value that contains itself or is nested too deep";
  }
}

/** Refers to a list in a sentence: "1, 2 or 3". A long list is cut short. */
export function listOf(items: readonly (string | number)[], conjunction: "and" | "or"): string {
  const shown = items.length > 20 ? [...items.slice(0, 19), `${items.length - 19} more`] : items;
  if (shown.length < 2) return shown.join("");
  return `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`;
}
