import type { Game } from "../../engine/game/game.js";
import { quizResults, scoreOf } from "../../questions/quiz.js";
import type { QuizGame } from "../../questions/quiz-game.js";
import { terminal } from "../../text/en/index.js";
import { oneLine } from "./card.js";
import { namesOf } from "./status.js";

const words = terminal.results;

/** For each player who was asked anything: how many they got right, and what they missed. */
export function resultLines({ game, quiz }: QuizGame): string[] {
  const results = quiz ? quizResults(quiz, game.moves) : [];
  return scoresOf(game).flatMap(({ seat, score }) => {
    const missed = results.find((result) => result.seat === seat)?.missed ?? [];
    const lines = missed.map(({ text, answers, given }) =>
      words.missed(oneLine(text), answers.map(oneLine), given && oneLine(given)),
    );
    return [score, ...lines.map((line) => `  ${line}`)];
  });
}

export function scoresOf(game: Game): { seat: number; score: string }[] {
  const names = namesOf(game);
  return game.standings.flatMap(({ seat }) => {
    const { asked, right } = scoreOf(seat, game.moves);
    return asked > 0 ? [{ seat, score: words.score(names[seat] ?? "", right, asked) }] : [];
  });
}
