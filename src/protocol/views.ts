import { sameValue } from "../engine/common/unchecked.js";
import { asksQuestions } from "../engine/data/rules.js";
import { type GameRecord, makeRecord } from "../engine/record/record.js";
import type { GameView } from "../engine/record/view.js";
import type { Question } from "../questions/deck.js";
import { type QuizResult, resultOf } from "../questions/quiz.js";
import { gameOf, type OnlineGame } from "./online-game.js";

export interface OnlineView extends GameView {
  readonly commitment: string;
  readonly seq: number;
  readonly locked: boolean;
  readonly rematch: string | null;
  readonly rematchKeepsSeats?: boolean;
  readonly results?: readonly QuizResult[];
}

/** The engine's view, with what only an online game has. */
export function viewOf(online: OnlineGame): OnlineView {
  const { commitment, seq, isLocked, rematch, rematchKeepsSeats } = online;
  const view = gameViewOf(online);
  const prompt = view.question && online.questions.get(view.moves.length)?.asked.question;
  return {
    ...view,
    ...(view.question && { question: { ...view.question, ...prompt } }),
    ...(asksQuestions(online.rules) && { results: resultsOf(online) }),
    commitment,
    seq,
    locked: isLocked,
    rematch,
    ...(rematchKeepsSeats && { rematchKeepsSeats }),
  };
}

/** How each person did with the questions that they answered themselves. */
export function resultsOf(online: OnlineGame): QuizResult[] {
  // The deck is secret, so it is pieced together from the questions that have been answered.
  const questions: Question[] = [];
  const indexesByText = new Map<string, number[]>();
  const indexOf = (text: string, right: readonly string[]): number => {
    const alike = indexesByText.get(text) ?? [];
    const known = alike.find((index) => sameValue(questions[index]?.right, right));
    if (known === undefined) indexesByText.set(text, [...alike, questions.push({ text, right }) - 1]);
    return known ?? questions.length - 1;
  };
  const answers = [...online.questions.values()].flatMap(({ asked, answered }) => {
    if (!answered || answered.standIn) return [];
    const { seat, right, answer } = answered;
    const question = indexOf(asked.question.text, answered.answers);
    return { seat, right, question, ...(typeof answer === "string" && { given: answer }) };
  });
  const people = (online.game?.players ?? []).filter(({ bot }) => !bot);
  return people.map(({ seat }) => resultOf(seat, { questions }, answers));
}

/** The record, without the proof that only the server can add. */
export function recordOf(online: OnlineGame): GameRecord {
  return makeRecord(online.board.toJSON(), online.rules, gameViewOf(online));
}

/** A player's `bot` says who plays the seat now. */
function gameViewOf(online: OnlineGame): GameView {
  const view = gameOf(online).view();
  const players = view.players.map(({ seat, id, name, piece, square }) => {
    return { seat, id, name, piece, bot: online.members[seat]?.bot ?? false, square };
  });
  return { ...view, players };
}
