import { defineMessages } from "../common/messages.js";
import { type Found, inEnglish, listOf } from "../common/unchecked.js";

export const turnMessages = defineMessages("turn", {
  gameOver: () => "The game is over.",
  choiceDue: ({ targets }: { targets: readonly number[] }) => `Choose where to land first: ${listOf(targets, "or")}.`,
  noChoiceDue: () => "There is nothing to choose. Roll first.",
  answerDue: () => "Answer the question first.",
  notAsked: () => "There is an answer, but no question was asked.",
  badAnswer: ({ found }: Found) => `An answer is true if right, and false if wrong; found ${inEnglish(found)}.`,
  badChoice: ({ found, targets }: Found & { targets: readonly number[] }) =>
    `With this roll the piece cannot land on ${inEnglish(found)}, ` +
    (targets.length > 0 ? `only on ${listOf(targets, "or")}.` : "or anywhere else."),
});
