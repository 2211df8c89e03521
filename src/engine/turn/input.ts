// What can happen to a game, and the refusal of what cannot happen now.

import { LaddersError } from "../common/errors.js";
import { excerpt } from "../common/unchecked.js";
import { turnMessages } from "./messages.js";
import type { GameState } from "./state.js";

/** The faces, the answer and the square come from outside, so `step` checks them. */
export type Input =
  | { readonly type: "roll"; readonly dice: unknown }
  | { readonly type: "answer"; readonly right: unknown }
  | { readonly type: "choose"; readonly square: unknown }
  | { readonly type: "end"; readonly by: "host" | "limit" };

/** Throws unless the game is waiting for this kind of input. */
export function refuseIfNotDue({ endedBy, question, pending }: GameState, type: Input["type"]): void {
  if (endedBy !== null) throw new LaddersError("game-over", turnMessages.gameOver());
  if (question && (type === "roll" || type === "choose"))
    throw new LaddersError("answer-due", turnMessages.answerDue());
  if (type === "answer" && !question) throw notAsked();
  if (type === "roll" && pending) {
    throw new LaddersError("choice-due", turnMessages.choiceDue({ targets: pending.targets }));
  }
  if (type === "choose" && !pending) throw new LaddersError("no-choice-due", turnMessages.noChoiceDue());
}

export function checkedAnswer(right: unknown): boolean {
  if (typeof right === "boolean") return right;
  throw new LaddersError("bad-answer", turnMessages.badAnswer({ found: excerpt(right) }));
}

export function notAsked(): LaddersError {
  return new LaddersError("bad-answer", turnMessages.notAsked());
}

export function badChoice(square: unknown, targets: readonly number[]): LaddersError {
  return new LaddersError("bad-choice", turnMessages.badChoice({ found: excerpt(square), targets }));
}
