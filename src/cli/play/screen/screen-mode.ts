import { LaddersError, type Warning } from "../../../engine/common/errors.js";
import type { Move } from "../../../engine/turn/move.js";
import { type Answer, textToRead } from "../../../questions/marking.js";
import { terminal } from "../../../text/en/index.js";
import { print } from "../../output.js";
import { Screen, STOP } from "../../terminal/screen.js";
import { promptIn, stakeIn } from "../card.js";
import type { PlaySession } from "../session.js";
import { narratorFor } from "../status.js";
import { printEnding } from "../transcript.js";
import { markedCard, QuestionCard } from "./question-card.js";
import { ScreenView } from "./screen-view.js";

const words = terminal.screen;

const BOT_MS = 700;

/** Plays on a full screen, one key at a time. That hides what was printed before, so it shows the warnings again. */
export async function playInScreenMode(session: PlaySession, warnings: readonly Warning[]): Promise<void> {
  const screen = new Screen();
  try {
    await new ScreenMode(session, screen, warnings).run();
  } finally {
    screen.close();
  }
  for (const move of session.game.moves.slice(-1)) print(narratorFor(session.game)(move));
  printEnding(session.quizGame);
}

class ScreenMode {
  readonly #session: PlaySession;
  readonly #screen: Screen;
  readonly #view: ScreenView;
  /** Whether the player has put the question aside, to see the whole board or to give a command. */
  #isCardAside = false;
  #hasQuit = false;

  constructor(session: PlaySession, screen: Screen, warnings: readonly Warning[]) {
    this.#session = session;
    this.#screen = screen;
    this.#view = new ScreenView(session.game, screen);
    for (const { message } of warnings) this.#view.addMessage(message);
  }

  async run(): Promise<void> {
    const session = this.#session;
    while (!this.#hasQuit) {
      if (session.isQuestionDue && !this.#isCardAside) await this.#ask();
      else {
        this.#view.show();
        await this.#onKey(await this.#screen.key(session.isBotsTurn ? BOT_MS : undefined));
      }
    }
  }

  /** `key` is undefined when the pause before a bot's roll has run out. */
  async #onKey(key: string | undefined): Promise<void> {
    const session = this.#session;
    const { question, pending, status, squares } = session.game;
    const isRollKey = key === undefined || isContinueKey(key);
    const target = pending?.targets[Number(key) - 1];

    if (isRollKey) this.#isCardAside = false;
    if (session.isBotsTurn && isRollKey) await this.#animate(session.playForBots(1)[0], squares);
    else if (target !== undefined) await this.#animate(session.choose(target), squares);
    else if (!isRollKey) await this.#runCommand(key);
    else if (!question && !pending && status === "in-progress") await this.#animate(session.roll(), squares);
  }

  async #runCommand(key: string | undefined): Promise<void> {
    const command = key?.toLowerCase();
    if (command === "u") this.#view.addMessage(this.#session.undo() ?? terminal.nothingToUndo);
    else if (command === "r") this.#view.addMessage(this.#session.redo() ? words.redone : terminal.nothingToRedo);
    else if (command === "s") this.#save();
    else if (command === "q") this.#hasQuit = await this.#confirmQuit();
    else if (command === STOP) this.#hasQuit = true;
  }

  /** Shows the question until it is answered, put aside, or a command is given. */
  async #ask(): Promise<void> {
    const { quizGame, game } = this.#session;
    const card = new QuestionCard(
      this.#view.name(game.currentPlayer?.seat ?? 0),
      stakeIn(quizGame),
      promptIn(quizGame),
    );
    for (;;) {
      const key = (await this.#view.keyAtCard(card.state)) ?? "";
      const given = card.press(key);
      if (given !== undefined) return this.#answer(given);
      if (key === STOP || key === "escape" || (!card.isTyping && /^[usq]$/i.test(key))) {
        this.#isCardAside = true;
        return this.#runCommand(key);
      }
    }
  }

  /** The piece waits until the marking has been read, and perhaps overruled. */
  async #answer(given: Answer): Promise<void> {
    const session = this.#session;
    const { squares, currentPlayer } = session.game;
    const seat = currentPlayer?.seat ?? 0;
    let marked = session.answer(given);
    while (textToRead(marked.marking) !== "") {
      const card = markedCard(this.#view.name(seat), marked);
      const key = (await this.#view.keyAtCard(card, { squares, seat, targets: [] }))?.toLowerCase() ?? "";
      if (isContinueKey(key)) break;
      if (key === "o") marked = session.overrule() ?? marked;
      if (key === STOP || key === "u" || key === "q") return this.#runCommand(key);
    }
    await this.#animate(session.game.moves[marked.roll], squares);
  }

  async #animate(move: Move | null | undefined, before: readonly number[]): Promise<void> {
    if (move) await this.#view.animate(move, before);
    if (move && this.#session.saveError) this.#view.addMessage(this.#session.saveError);
  }

  async #confirmQuit(): Promise<boolean> {
    if (!this.#session.isUnsaved) return true;
    this.#view.show({ prompt: words.notSaved, keys: words.keys.quit });
    const key = (await this.#screen.key())?.toLowerCase();
    return key === "s" ? this.#save() : key === "q" || key === STOP;
  }

  #save(): boolean {
    try {
      this.#view.addMessage(words.savedIn(this.#session.save()));
      return true;
    } catch (error) {
      if (!(error instanceof LaddersError)) throw error;
      this.#view.addMessage(error.message);
      return false;
    }
  }
}

function isContinueKey(key: string): boolean {
  return key === " " || key === "enter";
}
