import { type Deck, kindOf } from "./deck.js";

/** The on-screen keyboard for a typed answer, as an `inputmode`. */
export type Keyboard = "decimal" | "text";

/** What a phone's number pad can type. On some it has no minus sign. */
const PLAIN_NUMBER = /^\d+([.,]\d+)?$/;

/** It goes by the whole deck, because a keyboard that suited one question would hint at that question's answer. */
export function keyboardFor({ questions }: Deck): Keyboard {
  const typed = questions.filter((question) => kindOf(question) === "typed");
  return typed.every(({ right = [] }) => right.some((answer) => PLAIN_NUMBER.test(answer))) ? "decimal" : "text";
}
