// Raised and lowered text as plain text. Dropping the style alone would turn ten squared into 102.

const PLAIN = "0123456789+-−()n";
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ⁿ";
const LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎ₙ";
const LONGEST = 20;
/** The endings of 1st, 2e and 3º, and other marks that read as well on the line. */
const NO_EXPONENT = /^\s*(st|nd|rd|th|e|er|re|ème|o|[^\p{L}\p{N}]*|[ºª])\s*$/u;

export function superscript(text: string): string {
  if (text.length > LONGEST) return text;
  return spelledIn(RAISED, text) ?? (NO_EXPONENT.test(text) ? text : `^${text.length > 1 ? `(${text})` : text}`);
}

export function subscript(text: string): string {
  return (text.length <= LONGEST && spelledIn(LOWERED, text)) || text;
}

function spelledIn(alphabet: string, text: string): string | undefined {
  const letters = [...text].map((letter) => (letter === " " ? letter : alphabet[PLAIN.indexOf(letter)]));
  return letters.includes(undefined) ? undefined : letters.join("");
}
