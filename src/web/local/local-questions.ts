import type { Game } from "../../engine/game/game.js";
import { type Keyboard, keyboardFor } from "../../questions/keyboard.js";
import type { Answer } from "../../questions/marking.js";
import { type Quiz, type QuizResult, quizResults } from "../../questions/quiz.js";
import { QuizGame } from "../../questions/quiz-game.js";
import type { CardContent } from "../questions/question-card.js";

/** Gives the card its content, in a game on one screen. */
export class LocalQuestions {
  readonly #quizGame: QuizGame;
  readonly #keyboards: readonly Keyboard[];
  readonly #onRewound: () => void;

  /** `onRewound` is called when overruling has put the game back at its question, which the screen should not animate. */
  constructor(game: Game, quiz: Quiz | undefined, onRewound: () => void) {
    this.#quizGame = new QuizGame(game, quiz);
    this.#keyboards = quiz?.decks.map(keyboardFor) ?? [];
    this.#onRewound = onRewound;
  }

  get quiz(): Quiz | undefined {
    return this.#quizGame.quiz;
  }

  cardFor(roll: number): CardContent | undefined {
    const { game, quiz, due } = this.#quizGame;
    const { question, currentPlayer, moves } = game;
    if (!question || !currentPlayer || roll !== moves.length) return this.#markedCard(roll);
    const onAnswer = (given: Answer): void => {
      // A second key can come before the card is drawn again.
      if (game.question === question) this.#quizGame.answer(given);
    };
    const keyboard = this.#keyboards[quiz?.deckOfSeat[currentPlayer.seat] ?? -1];
    return { prompt: due?.prompt, keyboard, onAnswer };
  }

  /** Bots are dealt no questions, even where their seat has a deck. */
  results(): QuizResult[] | undefined {
    const { game, quiz } = this.#quizGame;
    return quiz && quizResults(quiz, game.moves).filter(({ seat }) => !game.players[seat]?.bot);
  }

  #markedCard(roll: number): CardContent | undefined {
    const marked = this.#quizGame.lastMarked;
    if (!marked?.due || marked.roll !== roll) return undefined;
    return { prompt: marked.due.prompt, marked, onOverrule: () => this.#quizGame.overrule(marked, this.#onRewound) };
  }
}
