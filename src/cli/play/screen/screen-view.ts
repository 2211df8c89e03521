import type { Game } from "../../../engine/game/game.js";
import type { Move } from "../../../engine/turn/move.js";
import { terminal, texts } from "../../../text/en/index.js";
import { sanitize } from "../../output.js";
import type { Screen } from "../../terminal/screen.js";
import { painterForOutput } from "../../terminal/style.js";
import { scoresOf } from "../results.js";
import { namesOf, narratorFor, targetLabels } from "../status.js";
import { animationSteps } from "./animation.js";
import { type CardState, drawCardFrame, drawFrame, type FrameState } from "./frame.js";

const words = terminal.screen;

const MESSAGES_KEPT = 6;

/** Shows a game on the full screen, with its last few messages. It changes nothing in the game. */
export class ScreenView {
  readonly #game: Game;
  readonly #screen: Screen;
  readonly #names: readonly string[];
  readonly #narrate: (move: Move) => string;
  #messages: readonly string[];

  constructor(game: Game, screen: Screen) {
    this.#game = game;
    this.#screen = screen;
    this.#names = namesOf(game);
    this.#narrate = narratorFor(game);
    this.#messages = game.moves.slice(-MESSAGES_KEPT).map(this.#narrate);
  }

  name(seat: number): string {
    return this.#names[seat] ?? "";
  }

  addMessage(message: string): void {
    this.#messages = [...this.#messages, sanitize(message)].slice(-MESSAGES_KEPT);
  }

  show(changes: Partial<FrameState> = {}): void {
    const state = this.#state(changes);
    this.#screen.show((size) => drawFrame(this.#game, state, size, painterForOutput()));
  }

  /** Shows a card under the board, and returns the next key, other than the arrows that scroll it. */
  async keyAtCard(card: CardState, changes: Partial<FrameState> = {}): Promise<string | undefined> {
    const state = this.#state(changes);
    for (let scroll = 0; ; ) {
      this.#screen.show((size) => {
        const frame = drawCardFrame(this.#game, state, { ...card, scroll }, size, painterForOutput());
        scroll = frame.scroll;
        return frame.lines;
      });
      const key = await this.#screen.key();
      if (key !== "up" && key !== "down") return key;
      scroll += key === "up" ? -1 : 1;
    }
  }

  /** Walks the piece through its hops, and then tells the move. Pressing a key skips the pauses. */
  async animate(move: Move, before: readonly number[]): Promise<void> {
    const prompt = texts.moves.rolled(this.name(move.seat), move.dice);
    for (const { square, wait } of animationSteps(move)) {
      this.show({ squares: before.with(move.seat, square), seat: move.seat, targets: [], prompt });
      await this.#screen.pause(wait);
    }
    this.addMessage(this.#narrate(move));
  }

  #state(changes: Partial<FrameState>): FrameState {
    const game = this.#game;
    const scores = game.currentPlayer ? [] : scoresOf(game).map(({ score }) => score);
    return {
      squares: game.squares,
      seat: (game.currentPlayer ?? game.winner)?.seat ?? 0,
      targets: game.pending?.targets ?? [],
      messages: this.#messages,
      prompt: [this.#prompt(), ...scores].join(" "),
      keys: scores.length > 0 ? words.keys.overWithResults : this.#keyHelp(),
      ...changes,
    };
  }

  #prompt(): string {
    const { currentPlayer, winner, question, pending } = this.#game;
    if (!currentPlayer) return winner ? `★ ${texts.moves.wins(this.name(winner.seat))} ★` : words.over;
    const name = this.name(currentPlayer.seat);
    if (currentPlayer.bot) return words.botsRoll(name);
    if (question) return `${texts.moves.rolled(name, question.dice)} ${terminal.toAnswer(name)}`;
    if (!pending) return words.yourRoll(name);
    const options = targetLabels(this.#game).map((label, index) => `[${index + 1}]\u00a0${label}`);
    return `${texts.moves.rolled(name, pending.dice)} ${words.landOn(options)}`;
  }

  #keyHelp(): string {
    const { question, pending, currentPlayer } = this.#game;
    if (question) return words.keys.question;
    if (pending) return words.keys.choose(pending.targets.length);
    return currentPlayer ? words.keys.roll : words.keys.over;
  }
}
