import { comparable } from "../questions/marking.js";

export const CODE_LENGTH = 6;

/** The digits of a code as someone typed it: perhaps with spaces or dashes, or in another script. */
export function digitsIn(typed: string): string {
  return comparable(typed).replace(/\D/g, "");
}

/** In two halves, which are easier to read out and to copy. */
export function spacedCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}
