import { LaddersError, type Warning } from "../../engine/common/errors.js";
import type { Hop, Move } from "../../engine/turn/move.js";
import { terminal, texts } from "../../text/en/index.js";
import { print, sanitize } from "../output.js";
import { Screen, STOP } from "../terminal/screen.js";
import { painterForOutput } from "../terminal/style.js";
import { drawFrame, type FrameState } from "./frame.js";
import type { PlaySession } from "./session.js";
import { namesOf, narratorFor, standings, targetLabels } from "./status.js";

const words = terminal.screen;

const STEP_MS = 90;
const JUMP_MS = 450;
const BOT_MS = 700;
const MOST_ANIMATION_STEPS = 24;
const MESSAGES_KEPT = 6;

/** Plays on a full screen, one key at a time. That hides what was printed before, so it shows the warnings again. */
export async function playInScreenMode(session: PlaySession, warnings: readonly Warning[]): Promise<void> {
  const screen = new Screen();
  try {
    await new ScreenMode(session, screen, warnings).run();
  } finally {
    screen.close();
  }
  print(...session.game.moves.slice(-1).map(narratorFor(session.game)), ...standings(session.game));
}

class ScreenMode {
  readonly #session: PlaySession;
  readonly #screen: Screen;
  readonly #names: readonly string[];
  readonly #narrate: (move: Move) => string;
  #messages: readonly string[];

  constructor(session: PlaySession, screen: Screen, warnings: readonly Warning[]) {
    this.#session = session;
    this.#screen = screen;
    this.#names = namesOf(session.game);
    this.#narrate = narratorFor(session.game);
    const lastMoves = session.game.moves.slice(-MESSAGES_KEPT).map(this.#narrate);
    this.#messages = [...lastMoves, ...warnings.map(({ message }) => message)];
  }

  async run(): Promise<void> {
    for (;;) {
      this.#show({});
      const key = await this.#screen.key(this.#session.isBotsTurn ? BOT_MS : undefined);
      if (key === STOP || (key === "q" && (await this.#confirmQuit()))) return;
      await this.#onKey(key);
    }
  }

  /** `key` is undefined when the pause before a bot's roll has run out. */
  async #onKey(key: string | undefined): Promise<void> {
    const session = this.#session;
    const { pending, status, squares } = session.game;
    const isRollKey = key === undefined || key === "space" || key === "return" || key === "enter";
    const target = pending?.targets[Number(key) - 1];

    if (key === "u") this.#addMessage(session.undo() ?? terminal.nothingToUndo);
    else if (key === "r") this.#addMessage(session.redo() ? words.redone : terminal.nothingToRedo);
    else if (key === "s") this.#save();
    else if (session.isBotsTurn && isRollKey) await this.#animate(session.playForBots(1)[0] ?? null, squares);
    else if (target !== undefined) await this.#animate(session.choose(target), squares);
    else if (isRollKey && !pending && status === "in-progress") await this.#animate(session.roll(), squares);
  }

  async #confirmQuit(): Promise<boolean> {
    if (!this.#session.isUnsaved) return true;
    this.#show({ prompt: words.notSaved, keys: words.keys.quit });
    const key = await this.#screen.key();
    return key === "s" ? this.#save() : key === "q" || key === STOP;
  }

  #save(): boolean {
    try {
      this.#addMessage(words.savedIn(sanitize(this.#session.save())));
      return true;
    } catch (error) {
      if (!(error instanceof LaddersError)) throw error;
      this.#addMessage(sanitize(error.message));
      return false;
    }
  }

  /** Walks the piece through its hops. Pressing a key skips the pauses. */
  async #animate(move: Move | null, before: readonly number[]): Promise<void> {
    if (!move) return;
    const prompt = texts.moves.rolled(this.#name(move.seat), move.dice);
    for (const { square, wait } of move.hops.flatMap(animationSteps).slice(-MOST_ANIMATION_STEPS)) {
      this.#show({ squares: before.with(move.seat, square), seat: move.seat, targets: [], prompt });
      await this.#screen.pause(wait);
    }
    this.#addMessage(this.#narrate(move));
    if (this.#session.saveError) this.#addMessage(sanitize(this.#session.saveError));
  }

  #addMessage(message: string): void {
    this.#messages = [...this.#messages, message].slice(-MESSAGES_KEPT);
  }

  #show(changes: Partial<FrameState>): void {
    const { game } = this.#session;
    const state: FrameState = {
      squares: game.squares,
      seat: (game.currentPlayer ?? game.winner)?.seat ?? 0,
      targets: game.pending?.targets ?? [],
      messages: this.#messages,
      prompt: this.#prompt(),
      keys: this.#keyHelp(),
      ...changes,
    };
    this.#screen.show((size) => drawFrame(game, state, size, painterForOutput()));
  }

  #prompt(): string {
    const { game, isBotsTurn } = this.#session;
    const { currentPlayer, winner, pending } = game;
    if (!currentPlayer) return winner ? `★ ${texts.moves.wins(this.#name(winner.seat))} ★` : words.over;
    const name = this.#name(currentPlayer.seat);
    if (isBotsTurn) return words.botsRoll(name);
    if (!pending) return words.yourRoll(name);
    const options = targetLabels(game).map((label, index) => `[${index + 1}]\u00a0${label}`);
    return `${texts.moves.rolled(name, pending.dice)} ${words.landOn(options)}`;
  }

  #keyHelp(): string {
    const { pending, currentPlayer } = this.#session.game;
    if (pending) return words.keys.choose(pending.targets.length);
    return currentPlayer ? words.keys.roll : words.keys.over;
  }

  #name(seat: number): string {
    return this.#names[seat] ?? "";
  }
}

/** The squares on which a piece is shown during a hop, and for how long. */
function animationSteps({ type, from, to }: Hop): { square: number; wait: number }[] {
  if (type === "capture") return [];
  if (type !== "walk" && type !== "bounce") return [{ square: from, wait: JUMP_MS }];
  const direction = Math.sign(to - from);
  return Array.from({ length: Math.abs(to - from) }, (_, step) => ({
    square: from + direction * (step + 1),
    wait: STEP_MS,
  }));
}
