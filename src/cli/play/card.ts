// The question card as lines of text, for the full screen and for line mode alike.

import type { Prompt } from "../../questions/dealing.js";
import { comparable } from "../../questions/marking.js";
import { plainMath } from "../../questions/math-text.js";
import type { MarkedAnswer, QuizGame } from "../../questions/quiz-game.js";
import { describeStake } from "../../text/describe-stake.js";
import { terminal, texts } from "../../text/en/index.js";
import { sanitizeToLine } from "../output.js";
import { STYLES } from "../terminal/board.js";
import type { BoxLine } from "../terminal/box.js";
import { namesOf } from "./status.js";

const words = texts.card;
const BLANK: BoxLine = { text: "" };
const DIGITS = "1234567890";
/** Without those that are commands. */
const LETTERS = "abcdefghijklmnptvwxyz";

/** With no deck, the question is as an open one: people ask it, and judge the answer. */
export function promptIn({ due }: Pick<QuizGame, "due">): Prompt {
  return due?.prompt ?? { kind: "open", text: words.askAloud };
}

/** The key that picks each option. None is itself an option, so an answer that is typed is never taken for another. */
export function optionKeys({ options = [] }: Prompt): string[] {
  const plain = options.map((option) => comparable(option).replace(/[^\p{L}\p{N}]/gu, ""));
  const takesDigits = plain.some((option) => /^[a-z]$/.test(option)) && !plain.some((option) => /\d/.test(option));
  return [...(takesDigits ? DIGITS : LETTERS)].filter((key) => !plain.includes(key)).slice(0, options.length);
}

/** The roll that waits for an answer, and what that is worth. */
export function stakeIn({ game }: QuizGame): string {
  const { question, currentPlayer } = game;
  if (!question || !currentPlayer) return "";
  const rolled = texts.moves.rolled(namesOf(game)[currentPlayer.seat] ?? "", question.dice);
  return `${rolled} ${describeStake(game, question, words.stakes)}`;
}

export function questionLines(prompt: Prompt): BoxLine[] {
  const keys = optionKeys(prompt);
  const options = (prompt.options ?? []).map((option, at) => ({ bullet: `${keys[at]}) `, text: oneLine(option) }));
  return [...paragraphs(prompt.text).map((text) => ({ text, style: { bold: true } })), ...afterBlank(options)];
}

/** Whether the answer was right, the right ones, and the explanation. */
export function markingLines({ marking, given }: MarkedAnswer): BoxLine[] {
  const { right, answers, explanation } = marking;
  const verdict = { text: right ? words.wasRight : words.wasWrong, style: right ? STYLES.ladder : STYLES.special };
  return [
    verdict,
    ...(typeof given === "string" && !right ? [{ text: `${words.given} ${oneLine(given)}` }] : []),
    ...(answers.length > 0
      ? [{ text: terminal.question.rightAnswers(answers.map(oneLine)), style: { bold: true } }]
      : []),
    ...afterBlank(explanation ? paragraphs(explanation).map((text) => ({ text })) : []),
  ];
}

/** The lines with no box, wrapping or blank lines, which would only slow a screen reader. */
export function plainLines(lines: readonly BoxLine[]): string[] {
  return lines.map(({ bullet = "", text }) => bullet + text).filter((text) => text !== "");
}

/** A deck's text, safe to print within a line. */
export function oneLine(text: string): string {
  return sanitizeToLine(plainMath(text));
}

function paragraphs(text: string): string[] {
  return plainMath(text).split(/\r?\n/).map(sanitizeToLine);
}

function afterBlank(lines: readonly BoxLine[]): BoxLine[] {
  return lines.length > 0 ? [BLANK, ...lines] : [];
}
