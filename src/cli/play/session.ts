import { existsSync } from "node:fs";
import { LaddersError } from "../../engine/common/errors.js";
import type { Game } from "../../engine/game/game.js";
import { redoPastBots, undoPastBots } from "../../engine/game/past-bots.js";
import type { Move } from "../../engine/turn/move.js";
import type { Answer } from "../../questions/marking.js";
import type { MarkedAnswer, QuizGame } from "../../questions/quiz-game.js";
import { describeUndo } from "../../text/describe-undo.js";
import { terminal, texts } from "../../text/en/index.js";
import { writeRecord } from "../files/record-file.js";
import type { Bot } from "./bot.js";
import { namesOf } from "./status.js";

/**
 * The actions of an interactive game, shared by screen mode and line mode. Once there is a save file,
 * every change is written before it is shown, so the program can be stopped at any moment.
 */
export class PlaySession {
  readonly game: Game;
  readonly quizGame: QuizGame;
  readonly #bot: Bot;
  #file: string | undefined;
  #saveError: string | undefined;
  /** From an answer until a person rolls again, or a roll is undone. */
  #mayOverrule = false;

  constructor(quizGame: QuizGame, bot: Bot, file: string | undefined) {
    this.game = quizGame.game;
    this.quizGame = quizGame;
    this.#bot = bot;
    this.#file = file;
  }

  get isBotsTurn(): boolean {
    return this.game.currentPlayer?.bot === true;
  }

  /** Whether a person is to answer. */
  get isQuestionDue(): boolean {
    return this.game.question !== null && !this.isBotsTurn;
  }

  /** Why the last save failed, if it did. Play goes on, and each change tries again. */
  get saveError(): string | undefined {
    return this.#saveError;
  }

  /** Whether leaving now would lose a game under way. */
  get isUnsaved(): boolean {
    const isUnderWay = this.game.status === "in-progress" && this.game.canUndo;
    return isUnderWay && (this.#file === undefined || this.#saveError !== undefined);
  }

  /** What to print on leaving: how to go on with the saved game, or why it was not saved. */
  get exitMessage(): string | undefined {
    if (this.#saveError) return `${terminal.onExit.notSaved} ${this.#saveError}`;
    if (this.#file === undefined) return undefined;
    const file = /^[\w./-]+$/.test(this.#file) ? this.#file : `"${this.#file}"`;
    if (this.game.status === "finished") return terminal.onExit.replay(`ladders replay ${file}`);
    return terminal.onExit.resume(`ladders play --resume ${file}`);
  }

  /** Returns null if an answer or a choice is now due. */
  roll(): Move | null {
    const move = this.game.roll();
    this.#mayOverrule = false;
    return this.#autosave(move);
  }

  answer(given: Answer): MarkedAnswer {
    this.#mayOverrule = true;
    return this.#autosave(this.quizGame.answer(given));
  }

  /** Counts the last answer the other way. Returns null if there is none, or it is too late. */
  overrule(): MarkedAnswer | null {
    const { lastMarked } = this.quizGame;
    return lastMarked && this.#mayOverrule ? this.#autosave(this.quizGame.overrule(lastMarked)) : null;
  }

  choose(square: number): Move {
    return this.#autosave(this.game.choose(square));
  }

  /** Plays bots' rolls until a person is to play, or `most` are made. They are saved together. */
  playForBots(most: number): Move[] {
    const moves: Move[] = [];
    while (this.isBotsTurn && moves.length < most) moves.push(this.#bot.playRoll());
    return this.#autosave(moves);
  }

  /** Takes back a person's last roll, and the bots' rolls since. Returns that in words, or null if there was none. */
  undo(): string | null {
    this.#mayOverrule = false;
    const rolls = undoPastBots(this.game);
    return rolls && this.#autosave(describeUndo(rolls, namesOf(this.game), texts.moves));
  }

  redo(): boolean {
    return redoPastBots(this.game) && this.#autosave(true);
  }

  /** Saves now, and after every change from now on. Returns the file's name. */
  save(): string {
    const file = this.#file ?? unusedFileName();
    writeRecord(file, this.game, this.quizGame.quiz);
    this.#file = file;
    this.#saveError = undefined;
    return file;
  }

  /** Saves, if there is a file, and passes `result` through. */
  #autosave<Result>(result: Result): Result {
    try {
      if (this.#file !== undefined) this.save();
    } catch (error) {
      if (!(error instanceof LaddersError)) throw error;
      this.#saveError = error.message;
    }
    return result;
  }
}

function unusedFileName(): string {
  let name = "ladders-game.json";
  for (let copy = 2; existsSync(name); copy++) name = `ladders-game-${copy}.json`;
  return name;
}
