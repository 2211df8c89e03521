import { LaddersError } from "../../engine/common/errors.js";
import { quote } from "../../engine/common/unchecked.js";
import { playChoice } from "../../engine/record/replay.js";
import type { QuizGame } from "../../questions/quiz-game.js";
import { warn } from "../output.js";
import type { Bot } from "./bot.js";

/** Faces, an answer and a choice. An answer alone is for the question at which a saved game stopped. */
const ENTRY = /^(?=[\dyn])(\d+(?:\s*\+\s*\d+)*)?\s*([yn])?\s*(?::\s*([^:]*))?$/;

/** Plays `--rolls`. Where the list names no choice, the bot makes it. */
export function playRollList(quizGame: QuizGame, list: string, bot: Bot): void {
  const { game } = quizGame;
  const entries = list.trim() === "" ? [] : list.split(",");
  if (game.pending && entries.length > 0) bot.choose();
  for (const [index, entry] of entries.entries()) {
    const left = entries.length - index;
    if (game.status === "finished") {
      warn(`The game was over, so the last ${left === 1 ? "roll was" : `${left} rolls were`} ignored.`);
      return;
    }
    try {
      playEntry(quizGame, entry, left === 1);
    } catch (error) {
      if (!(error instanceof LaddersError)) throw error;
      throw new LaddersError(error.code, `Roll ${index + 1}, ${quote(entry)}: ${error.message}`);
    }
    if (game.pending) bot.choose();
  }
}

function playEntry(quizGame: QuizGame, entry: string, isLast: boolean): void {
  const { game } = quizGame;
  const [isValid, faces, answer, square] = ENTRY.exec(entry.trim().toLowerCase()) ?? [];
  if (!isValid) {
    throw new LaddersError(
      "bad-roll",
      "Write a roll as 4, as 3+4 for two dice, as 4y or 4n with a right or wrong answer, or as 3:25 with a square to land on.",
    );
  }
  if (faces && game.question) throw badAnswer("The saved game stopped at a question. Begin the list with y or n.");
  let move = faces ? game.roll(faces.split("+").map(Number)) : null;
  if (answer && !game.question) throw badAnswer(`No question is asked here, so leave out the ${answer}.`);
  if (answer) move = quizGame.judge(answer === "y");
  if (game.question && (!isLast || square !== undefined)) {
    throw badAnswer(`A question is asked here. Write ${faces}y for a right answer, or ${faces}n for a wrong one.`);
  }
  playChoice(game, move, square !== undefined && /^\d+$/.test(square) ? Number(square) : square);
}

function badAnswer(message: string): LaddersError {
  return new LaddersError("bad-answer", message);
}
