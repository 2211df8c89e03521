/** Drops the marks that people may or may not type: Latin accents, Hindi's nukta, and Arabic's vowel signs and hamza. */
export function withoutAccents(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u093c\u064b-\u0655]/g, "")
    .normalize();
}
