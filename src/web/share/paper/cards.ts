import { promptOf } from "../../../questions/dealing.js";
import { type Deck, kindOf, type Question } from "../../../questions/deck.js";

/** A question as it is printed, on its card and in the answer key. */
export interface Card {
  readonly number: number;
  readonly question: Question;
  /** Empty unless the question is a choice. */
  readonly options: readonly string[];
  /** The right answers. For a choice, `option` is each one's place on the card. */
  readonly answers: readonly { readonly text: string; readonly option?: number }[];
  /** How much there is to read. A `huge` card takes the width of the page. */
  readonly length: "tiny" | "short" | "medium" | "long" | "huge";
}

/** It never changes, so that an answer key printed next week still matches today's cards. */
export const PAPER_SEED = "paper";

/** The most characters for each length. */
const LENGTHS = [
  ["tiny", 40],
  ["short", 130],
  ["medium", 320],
  ["long", 600],
] as const;

export function cardsOf({ questions }: Deck): Card[] {
  return questions.map((question, index) => {
    const { text, right = [] } = question;
    const { options = [] } = promptOf(question, PAPER_SEED, index);
    const answers =
      kindOf(question) === "choice"
        ? options.flatMap((answer, option) => (right.includes(answer) ? { text: answer, option } : []))
        : right.map((answer) => ({ text: answer }));
    const characters = [text, ...options].join("").length;
    const length = LENGTHS.find(([, most]) => characters <= most)?.[0] ?? "huge";
    return { number: index + 1, question, options, answers, length };
  });
}

/** Two cards to a row, in order, and a huge one alone. */
export function rowsOf(cards: readonly Card[]): Card[][] {
  const rows: Card[][] = [];
  for (const card of cards) {
    const row = rows.at(-1);
    if (row?.length === 1 && [...row, card].every(({ length }) => length !== "huge")) row.push(card);
    else rows.push([card]);
  }
  return rows;
}
