import { LaddersError, type Warning } from "../../engine/common/errors.js";
import type { Hop, Move } from "../../engine/turn/move.js";
import { harmless, print } from "../output.js";
import { Screen, STOP } from "../terminal/screen.js";
import { paintForOutput } from "../terminal/style.js";
import { drawFrame, type Moment } from "./frame.js";
import type { PlaySession } from "./session.js";
import { namesOf, narrate, standing, targetLabels } from "./status.js";

const STEP_MS = 90;
const JUMP_MS = 450;
const BOT_MS = 700;
const LONGEST_ANIMATION = 24;
const NEWS_KEPT = 6;

/** Plays on a full screen, one key at a time. That hides what was printed before, so it shows the warnings again. */
export async function playInScreenMode(session: PlaySession, warnings: readonly Warning[]): Promise<void> {
  const screen = new Screen();
  try {
    await new ScreenMode(session, screen, warnings).run();
  } finally {
    screen.close();
  }
  const names = namesOf(session.game);
  print(...session.game.moves.slice(-1).map((move) => narrate(move, names)), ...standing(session.game, names));
}

class ScreenMode {
  readonly #session: PlaySession;
  readonly #screen: Screen;
  readonly #names: readonly string[];
  #news: readonly string[];

  constructor(session: PlaySession, screen: Screen, warnings: readonly Warning[]) {
    this.#session = session;
    this.#screen = screen;
    this.#names = namesOf(session.game);
    const lastMoves = session.game.moves.slice(-NEWS_KEPT).map((move) => narrate(move, this.#names));
    this.#news = [...lastMoves, ...warnings.map(({ message }) => message)];
  }

  async run(): Promise<void> {
    for (;;) {
      this.#show({});
      const key = await this.#screen.key(this.#session.isBotsTurn ? BOT_MS : undefined);
      if (key === STOP || (key === "q" && (await this.#mayQuit()))) return;
      await this.#obey(key);
    }
  }

  /** No key means that a bot has waited long enough. */
  async #obey(key: string | undefined): Promise<void> {
    const session = this.#session;
    const { pending, status, squares } = session.game;
    const isRollKey = key === undefined || key === "space" || key === "return" || key === "enter";
    const target = pending?.targets[Number(key) - 1];

    if (key === "u") this.#tell(session.undo() ? "Taken back." : "There is nothing to undo.");
    else if (key === "r") this.#tell(session.redo() ? "Played again." : "There is nothing to redo.");
    else if (key === "s") this.#save();
    else if (session.isBotsTurn && isRollKey) await this.#animate(session.playForBots(1)[0] ?? null, squares);
    else if (target !== undefined) await this.#animate(session.choose(target), squares);
    else if (isRollKey && !pending && status === "in-progress") await this.#animate(session.roll(), squares);
  }

  async #mayQuit(): Promise<boolean> {
    if (!this.#session.isUnsaved) return true;
    this.#show({ prompt: "This game is not saved.", keys: "s save and quit · q quit anyway · any other key plays on" });
    const key = await this.#screen.key();
    return key === "s" ? this.#save() : key === "q" || key === STOP;
  }

  #save(): boolean {
    try {
      this.#tell(`Saved in ${harmless(this.#session.save())}. Every move from now on is saved too.`);
      return true;
    } catch (error) {
      if (!(error instanceof LaddersError)) throw error;
      this.#tell(harmless(error.message));
      return false;
    }
  }

  /** Walks the piece through its hops. A key hurries it along. */
  async #animate(move: Move | null, before: readonly number[]): Promise<void> {
    if (!move) return;
    const prompt = `${this.#names[move.seat]} rolls ${move.dice.join("+")}…`;
    for (const { square, wait } of move.hops.flatMap(stopsOn).slice(-LONGEST_ANIMATION)) {
      this.#show({ squares: before.with(move.seat, square), seat: move.seat, targets: [], prompt });
      await this.#screen.pause(wait);
    }
    this.#tell(narrate(move, this.#names));
    if (this.#session.saveFault) this.#tell(harmless(this.#session.saveFault));
  }

  #tell(news: string): void {
    this.#news = [...this.#news, news].slice(-NEWS_KEPT);
  }

  #show(changes: Partial<Moment>): void {
    const { game } = this.#session;
    const action = game.pending
      ? `1-${game.pending.targets.length} choose · `
      : game.currentPlayer
        ? "space roll · "
        : "";
    const moment: Moment = {
      squares: game.squares,
      seat: (game.currentPlayer ?? game.winner)?.seat ?? 0,
      targets: game.pending?.targets ?? [],
      news: this.#news,
      prompt: this.#prompt(),
      keys: `${action}u undo · r redo · s save · q quit`,
      ...changes,
    };
    this.#screen.show((room) => drawFrame(game, moment, room, paintForOutput()));
  }

  #prompt(): string {
    const { game, isBotsTurn } = this.#session;
    const { currentPlayer, winner, pending } = game;
    if (!currentPlayer) return winner ? `★ ${this.#names[winner.seat]} wins! ★` : "The game is over.";
    const name = this.#names[currentPlayer.seat];
    if (isBotsTurn) return `${name} is about to roll.`;
    if (!pending) return `${name}, it is your roll.`;
    const options = targetLabels(game).map((label, index) => `[${index + 1}]\u00a0${label}`);
    return `${name} rolls ${pending.dice.join("+")}. Land on: ${options.join("  ")}`;
  }
}

/** The squares on which a piece is shown during a hop, and for how long. */
function stopsOn({ type, from, to }: Hop): { square: number; wait: number }[] {
  if (type === "capture") return [];
  if (type !== "walk" && type !== "bounce") return [{ square: from, wait: JUMP_MS }];
  const direction = Math.sign(to - from);
  return Array.from({ length: Math.abs(to - from) }, (_, step) => ({
    square: from + direction * (step + 1),
    wait: STEP_MS,
  }));
}
