// The question card, and what the results say of the questions.

import { plural } from "./grammar.js";

export const card = {
  heading: (name: string) => `${name}’s question`,
  stakes: {
    moveTo: (square: number) => `Get it right to move to ${square}.`,
    move: "Get it right to move.",
    ladder: (from: number, to: number) => `Get it right to climb from ${from} to ${to}.`,
    snake: (square: number) => `Get it right to escape the snake on ${square}.`,
    anyJump: "Get it right to climb a ladder or escape a snake.",
  },
  askAloud: "Ask a question aloud, or take a card.",
  waitingFor: (name: string) => `${name} is thinking…`,
  truthValues: { True: "True", False: "False" },
  yourAnswer: "Your answer",
  check: "Check",
  right: "Right",
  notYet: "Not yet",
  wasRight: "That’s right!",
  wasWrong: "Not this time",
  /** Captions above the right answers, and above the player's own. */
  rightAnswers: (answers: number) => plural(answers, { one: "The answer is", other: "Any of these is right" }),
  given: "Answer given:",
  countAsRight: "Count it as right",
  countAsWrong: "Count it as wrong",
  continue: "Continue",
  continueIn: (seconds: number) => `Continue in ${seconds}`,
  score: (right: number, asked: number) => (asked === 0 ? "No questions" : `${right} of ${asked} right`),
  missed: (name: string) => `For ${name} to practise`,
};
