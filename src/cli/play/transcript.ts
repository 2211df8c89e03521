import { quizResults } from "../../questions/quiz.js";
import type { QuizGame } from "../../questions/quiz-game.js";
import { print, printJson } from "../output.js";
import { plainLines, questionLines } from "./card.js";
import { resultLines } from "./results.js";
import { narratorFor, positions, standings } from "./status.js";

/** Prints a whole game: every move, how it stands, the question that is due and the results. */
export function printGame(quizGame: QuizGame): void {
  const { game, due } = quizGame;
  const sections = [
    game.moves.map(narratorFor(game)),
    [
      ...(game.currentPlayer ? positions(game) : standings(game)),
      ...(due ? plainLines(questionLines(due.prompt)) : []),
    ],
    resultLines(quizGame),
  ];
  print(paragraphs(sections));
}

/** What an interactive game leaves behind, whether it was finished or stopped early. */
export function printEnding(quizGame: QuizGame): void {
  print(paragraphs([standings(quizGame.game), resultLines(quizGame)]));
}

export function printView({ game, quiz, due }: QuizGame): void {
  printJson({ ...game.view(), ...(quiz && { prompt: due?.prompt ?? null, results: quizResults(quiz, game.moves) }) });
}

function paragraphs(sections: readonly (readonly string[])[]): string {
  return sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}
