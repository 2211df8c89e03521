/** The number that a text is, as people and spreadsheets write one: 22, "22", 22.0, 22,0 or 1,024. */
export function numberIn(text: string): number | undefined {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(/^'|^="(.*)"$/, "$1")
    .replace("−", "-");
  // 1.000 is one in some countries and a thousand in others.
  if (/^\d{1,2}[.,]000$/.test(plain)) return undefined;
  if (/^\d[, '’]\d{3}$/.test(plain)) return Number(plain.replace(/\D/, ""));
  return /^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(plain) ? Number(plain.replace(",", ".")) : undefined;
}

/** The runs of digits in a text. */
export function digitsIn(text: string): string[] {
  return text.match(/\d+/g) ?? [];
}

export function hasTwoNumbers(text: string): boolean {
  return /\d\D+\d/.test(text);
}

/** A number to 15 digits, as spreadsheets show it, which hides the error in 0.1 + 0.2. */
export function plainNumber(value: number): string {
  const isExact = Number.isInteger(value) && Math.abs(value) < 1e15;
  return String(isExact ? value : Number(value.toPrecision(15)));
}

/** A text whose numbers are all in Arabic or Hindi digits, with the digits 0 to 9 in their place. */
export function withPlainDigits(text: string): string {
  if (/\d/.test(text)) return text;
  return text.replace(/[٠-٩]|[०-९]/g, (digit) => String(digit.charCodeAt(0) - (digit < "०" ? 0x660 : 0x966)));
}
