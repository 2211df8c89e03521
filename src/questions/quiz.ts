// The questions of a game on one screen or in the terminal. The engine hears only right or wrong, and this keeps the rest.

import { LaddersError } from "../engine/common/errors.js";
import { excerpt, isFields, isWhole } from "../engine/common/unchecked.js";
import { refuseNewer } from "../engine/common/version.js";
import { type Asked, dealNext, type Prompt, promptOf } from "./dealing.js";
import { checkDeck, type Deck, type Question } from "./deck.js";
import { quizMessages } from "./messages.js";

const QUIZ_VERSION = 1;

/** Plain data, which a saved game's file holds as its field `quiz`. */
export interface Quiz {
  readonly version: number;
  readonly decks: readonly Deck[];
  /** An index in `decks`, or null for a seat that is dealt nothing, such as a bot's. */
  readonly deckOfSeat: readonly (number | null)[];
  readonly seed: string;
  /** In the order of their rolls. Those of undone rolls stay, for a redo, and count only while the game has them. */
  readonly answers: readonly QuizAnswer[];
}

export interface QuizAnswer extends Asked {
  /** Which roll of the game asked it, from 0. */
  readonly roll: number;
  /** What was chosen or typed. */
  readonly given?: string;
}

/** What a quiz needs to know of `game.moves`. */
type Moves = readonly { readonly seat: number; readonly right?: boolean | undefined }[];

export interface DueQuestion {
  readonly roll: number;
  readonly seat: number;
  /** In the seat's deck. */
  readonly index: number;
  readonly question: Question;
  readonly prompt: Prompt;
}

export interface QuizResult {
  readonly seat: number;
  readonly asked: number;
  readonly right: number;
  /** Each question once, with the last wrong answer that was given. */
  readonly missed: readonly { readonly text: string; readonly answers: readonly string[]; readonly given?: string }[];
}

/** Takes each seat's deck, or null. Seats that are given the same object are dealt from it together. */
export function newQuiz(seatDecks: readonly (Deck | null)[], seed: string): Quiz {
  const decks = [...new Set(seatDecks)].filter((deck) => deck !== null);
  const deckOfSeat = seatDecks.map((deck) => (deck ? decks.indexOf(deck) : null));
  return { version: QUIZ_VERSION, decks, deckOfSeat, seed, answers: [] };
}

/** The question for the roll that follows `moves`, or null if the seat has no deck. */
export function dueQuestion(quiz: Quiz, moves: Moves, seat: number): DueQuestion | null {
  const deck = deckOf(quiz, seat);
  if (!deck) return null;
  const deckIndex = quiz.deckOfSeat[seat];
  const past = answersIn(quiz, moves).filter((answer) => quiz.deckOfSeat[answer.seat] === deckIndex);
  const seed = `${quiz.seed}:${deckIndex}`;
  const index = dealNext(deck.questions.length, seed, past, seat);
  const question = deck.questions[index] as Question;
  return { roll: moves.length, seat, index, question, prompt: promptOf(question, seed, past.length) };
}

/** Records an answer. It replaces any to the same roll, as when the marking is overruled, and those of later rolls. */
export function withAnswer(quiz: Quiz, { roll, seat, index }: DueQuestion, right: boolean, given?: string): Quiz {
  const earlier = quiz.answers.filter((answer) => answer.roll < roll);
  return { ...quiz, answers: [...earlier, { roll, seat, question: index, right, ...(given && { given }) }] };
}

/** One for each seat that has a deck. */
export function quizResults(quiz: Quiz, moves: Moves): QuizResult[] {
  const answers = answersIn(quiz, moves);
  return quiz.deckOfSeat.flatMap((_, seat) => {
    const deck = deckOf(quiz, seat);
    return deck ? [resultOf(seat, deck, answers)] : [];
  });
}

/** Given a game's moves, it also counts questions that no deck dealt. */
export function scoreOf(seat: number, moves: Moves): Pick<QuizResult, "asked" | "right"> {
  const answered = moves.filter((move) => move.seat === seat && move.right !== undefined);
  return { asked: answered.length, right: answered.filter(({ right }) => right).length };
}

/** One seat's result. Other seats' answers are passed over. */
export function resultOf(seat: number, deck: Deck, answers: readonly Omit<QuizAnswer, "roll">[]): QuizResult {
  const own = answers.filter((answer) => answer.seat === seat);
  const wrong = own.filter(({ right }) => !right);
  const missed = [...new Map(wrong.map(({ question, given }) => [question, given]))].map(([index, given]) => {
    const { text, right = [] } = deck.questions[index] as Question;
    return { text, answers: right, ...(given && { given }) };
  });
  return { seat, ...scoreOf(seat, own), missed };
}

/** Checks a stored quiz, for a game of this many players. */
export function parseQuiz(input: unknown, seatCount: number): Quiz {
  const damaged = (field: string, found: unknown) =>
    new LaddersError("bad-record", quizMessages.damaged({ field, found: excerpt(found) }));
  if (!isFields(input)) throw damaged("quiz", input);
  const { version, decks, deckOfSeat, seed, answers } = input;
  refuseNewer("quiz", version, QUIZ_VERSION);
  if (version !== QUIZ_VERSION) throw damaged("version", version);
  if (typeof seed !== "string") throw damaged("seed", seed);
  if (!Array.isArray(decks) || decks.length > seatCount) throw damaged("decks", decks);
  if (!Array.isArray(answers)) throw damaged("answers", answers);
  const isDeckIndex = (index: unknown) => index === null || isWhole(index, 0, decks.length - 1);
  if (!Array.isArray(deckOfSeat) || deckOfSeat.length !== seatCount || !deckOfSeat.every(isDeckIndex)) {
    throw damaged("deckOfSeat", deckOfSeat);
  }

  const quiz = { version, decks: decks.map((deck) => checkDeck(deck).deck), deckOfSeat, seed, answers: [] };
  // Answers name their questions by index, so none may have been left out.
  if (quiz.decks.some((deck, at) => deck.questions.length !== decks[at].questions.length))
    throw damaged("decks", decks);
  const checked: QuizAnswer[] = [];
  for (const answer of answers) {
    if (!isAnswer(answer, quiz, checked.at(-1)?.roll ?? -1)) throw damaged("answers", answer);
    const { roll, seat, question, right, given } = answer;
    checked.push({ roll, seat, question, right, ...(given && { given }) });
  }
  return { ...quiz, answers: checked };
}

function isAnswer(answer: unknown, quiz: Quiz, lastRoll: number): answer is QuizAnswer {
  return (
    isFields(answer) &&
    isWhole(answer.roll, lastRoll + 1, Number.POSITIVE_INFINITY) &&
    typeof answer.seat === "number" &&
    isWhole(answer.question, 0, (deckOf(quiz, answer.seat)?.questions.length ?? 0) - 1) &&
    typeof answer.right === "boolean" &&
    typeof (answer.given ?? "") === "string"
  );
}

function deckOf({ decks, deckOfSeat }: Quiz, seat: number): Deck | undefined {
  return decks[deckOfSeat[seat] ?? -1];
}

/** The answers that these moves were played with. */
function answersIn({ answers }: Quiz, moves: Moves): QuizAnswer[] {
  return answers.filter(({ roll, seat, right }) => moves[roll]?.seat === seat && moves[roll].right === right);
}
