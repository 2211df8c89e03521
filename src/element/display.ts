import { geometryOf } from "../art/geometry.js";
import { type BoardView, createBoardView } from "../board-view/board-view.js";
import { append } from "../board-view/dom.js";
import { sleep, type Timing } from "../board-view/timeline-player.js";
import type { Move } from "../engine/turn/move.js";
import { describeMove } from "../text/describe-move.js";
import { describeUndo } from "../text/describe-undo.js";
import type { Announcer } from "./announcer.js";
import { boardLook, type Look, piecesLook, wordsFor } from "./look.js";
import { squaresAfter } from "./plain-move.js";
import type { Source } from "./source.js";
import type { Properties } from "./types.js";

/** Between two moves, so that they can be told apart. */
const BETWEEN_MOVES_MS = 300;

/** What a display asks of its element. Each function gives the present value. */
export interface DisplayOwner {
  readonly announcer: Announcer;
  source(): Source;
  look(): Look & Pick<Partial<Properties>, "sentences">;
  timing(): Timing;
  onChoose(square: number): void;
  onMoveEnd(move: Move): void;
}

/** One board on the screen. It shows moves one after another, and so may lag behind its source. */
export class Display {
  readonly #owner: DisplayOwner;
  readonly #box: HTMLElement;
  readonly #view: BoardView;
  /** Where the pieces stand after the last move that was shown. */
  #squares: readonly number[] = [];
  #status = "";
  #unfinished = 0;
  #lastMove = Promise.resolve();
  #cancellation = new AbortController();

  constructor(root: ShadowRoot, owner: DisplayOwner) {
    const [{ board }, { scene }] = [owner.source(), owner.look()];
    const { width, height } = geometryOf(board);
    this.#owner = owner;
    this.#box = append(root, "div", "box");
    this.#box.style.setProperty("--shape", `${width} / ${height}`);
    this.#view = createBoardView(this.#box, { board, scene });
  }

  /** Draws the board afresh, without disturbing a move. */
  redraw(): void {
    const look = this.#owner.look();
    this.#box.lang = wordsFor(look).language.locale;
    this.#view.set(boardLook(this.#owner.source(), look));
    this.refresh();
  }

  /** Shows the players at once, and the turn and its targets as soon as no move is left to show. */
  refresh(): void {
    const [source, look] = [this.#owner.source(), this.#owner.look()];
    this.#view.set({ ...this.#owner.timing(), pieces: piecesLook(source, look) });
    if (this.#unfinished > 0) return;
    const words = wordsFor(look);
    this.#view.set({
      activeSeat: source.current,
      ...(source.current !== null && { followedSeat: source.current }),
      targets: source.targets(words),
      onChoose: source.canChoose ? this.#owner.onChoose : undefined,
    });
    const status = source.status(words);
    if (status !== this.#status) this.#owner.announcer.say(status, words.language);
    this.#status = status;
  }

  /** Drops every move that has not finished, and puts the pieces where the source has them. */
  catchUp(undone: Move | null = null): void {
    this.#cancellation.abort();
    this.#cancellation = new AbortController();
    this.#unfinished = 0;
    const { squares, players } = this.#owner.source();
    this.#squares = squares;
    this.#view.set({ squares });
    if (undone) {
      const { moves, language } = wordsFor(this.#owner.look());
      const names = players.map(({ name }) => name);
      this.#owner.announcer.say(describeUndo([undone], names, moves), language);
    }
    this.refresh();
  }

  /** Resolves when the move has been shown, or dropped. */
  show(move: Move): Promise<void> {
    const { signal } = this.#cancellation;
    const follows = this.#unfinished++ > 0;
    this.#view.set({ targets: [] });
    // A program's own sentence or drawing may throw, and the moves after it must still be shown.
    this.#lastMove = this.#lastMove
      .then(() => this.#animate(move, follows, signal))
      .finally(() => signal.aborted || this.#finish(move))
      .catch((error) => reportError(error));
    return this.#lastMove;
  }

  async settled(): Promise<void> {
    while (this.#unfinished > 0) await this.#lastMove;
  }

  destroy(): void {
    this.#unfinished = 0;
    this.#cancellation.abort();
    this.#view.destroy();
    this.#box.remove();
  }

  async #animate(move: Move, follows: boolean, signal: AbortSignal): Promise<void> {
    const { pace, reducedMotion } = this.#owner.timing();
    if (follows && !reducedMotion && !signal.aborted) await sleep(BETWEEN_MOVES_MS * pace, signal);
    if (signal.aborted) return;
    const [{ players, board, rules }, look] = [this.#owner.source(), this.#owner.look()];
    const { moves: words, language } = wordsFor(look);
    this.#status = "";
    this.#view.set({ activeSeat: move.seat, followedSeat: move.seat });
    this.#owner.announcer.say(
      describeMove(move, players, { words, board, rules, sentences: look.sentences }),
      language,
    );
    await this.#view.move(move);
  }

  #finish(move: Move): void {
    this.#unfinished--;
    this.#squares = squaresAfter(move, this.#squares);
    this.#view.set({ squares: this.#squares });
    this.refresh();
    this.#owner.onMoveEnd(move);
  }
}
