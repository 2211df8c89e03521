import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type BoardView, createBoardView } from "../../../board-view/board-view.js";
import { followGame } from "../../../board-view/follow-game.js";
import type { Game } from "../../../engine/game/game.js";
import type { Move } from "../../../engine/turn/move.js";
import type { Pending } from "../../../engine/turn/state.js";
import type { Narration } from "../../../text/describe-game.js";
import { Observable, useObservable } from "../../lib/observable.js";
import { prefersReducedMotion } from "../../lib/preferences.js";
import { texts } from "../../lib/texts.js";
import { endOfSpeech, stopSpeaking } from "../../speech/speech.js";
import { currentState, type DisplayState } from "./display-state.js";
import { type QueuedEvent, RollAnimator } from "./roll-animator.js";
import { pause } from "./waits.js";
import type { Walker } from "./walker.js";

/** Added to the pause that ends every move, if another is waiting. */
const BETWEEN_MOVES_MS = 570;
/** With more events than this waiting, the screen skips to the present. */
const MOST_QUEUED = 150;
/** With this many waiting, a bot no longer waits for what is being read aloud. */
const MOST_QUEUED_FOR_SPEECH = 8;

/** Shows a game's events one after another, however fast they come. */
export class Playback extends Observable<DisplayState> {
  /** The view is kept here and not in a component, so that moves go on while a replay takes its place on the page. */
  readonly boardElement: HTMLElement = document.createElement("div");
  readonly boardView: BoardView;
  /** The seats that bots play now, whose rolls come with nobody pressing for them. */
  botSeats: readonly number[] = [];
  readonly #game: Game;
  readonly #animator: RollAnimator;
  readonly #queue: QueuedEvent[] = [];
  #cancellation = new AbortController();

  constructor(game: Game, words: () => Narration = () => texts.moves) {
    super({ ...currentState(game, words()), label: null, rollCount: 0, idleCount: 0 });
    this.#game = game;
    this.boardView = createBoardView(this.boardElement, { board: game.board });
    this.#animator = new RollAnimator(game, this, this.boardView, words);
    this.#animator.showPresent();
  }

  /** Starts following the game, and returns the function that stops for good. */
  follow(): () => void {
    const stopFollowing = followGame(this.#game, {
      onMove: (move) => this.#enqueue(move),
      onPending: (pending, isQuestion) => this.#enqueue(pending, isQuestion),
      onReset: () => this.catchUp(),
      onChange: () => this.value.isBusy || this.catchUp(),
    });
    return () => {
      stopFollowing();
      this.#cancellation.abort();
      stopSpeaking();
      this.boardView.destroy();
    };
  }

  /** Drops all animation, and shows the game as it is. */
  catchUp(): void {
    this.#cancellation.abort();
    this.#cancellation = new AbortController();
    this.#queue.length = 0;
    stopSpeaking();
    this.dismissLabel();
    this.#animator.showPresent();
  }

  /** From now on, pieces walk at this walker's pace. */
  setWalker(walker: Walker): void {
    this.#animator.walker = walker;
  }

  /** Shows words that are not a move's, until the next roll. */
  announce(message: string): void {
    this.#animator.showMessage(message);
  }

  /** Goes on from a question that has been answered. */
  dismissQuestion(): void {
    this.update({ question: null });
  }

  /** Goes on without waiting for the label to be read. */
  dismissLabel(): void {
    this.update({ label: null });
  }

  #enqueue(event: Move | Pending, isQuestion = false): void {
    const { currentPlayer, moves } = this.#game;
    const [seat, roll] = "hops" in event ? [event.seat, event.index] : [currentPlayer?.seat ?? 0, moves.length];
    const waitsForReader = this.botSeats.includes(seat) || (this.value.isBusy && prefersReducedMotion());
    this.#queue.push({ event, isQuestion, roll, seat, waitsForReader });
    if (this.value.isBusy) return;
    this.update({ isBusy: true, pending: null });
    // This lets the game's other listeners, such as the one that saves it, run before anything moves.
    const { signal } = this.#cancellation;
    queueMicrotask(() => void this.#playQueue(signal));
  }

  async #playQueue(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const next = this.#queue.shift();
      if (!next) return this.#animator.showPresent();
      if (this.#queue.length >= MOST_QUEUED || document.hidden) return this.catchUp();
      for (const wait of this.#show(next, signal)) {
        await wait;
        if (signal.aborted) return;
      }
    }
  }

  *#show(queued: QueuedEvent, signal: AbortSignal): Generator<Promise<void>> {
    const speech = endOfSpeech();
    if (speech && queued.waitsForReader && this.#queue.length < MOST_QUEUED_FOR_SPEECH) yield speech;
    yield* this.#animator.show(queued, signal);
    if ("hops" in queued.event && this.#queue.length > 0) yield* pause(BETWEEN_MOVES_MS, signal);
  }
}

/** Follows a game for as long as the component lives, and redraws it as the display changes. */
export function usePlayback(game: Game, words?: () => Narration): { playback: Playback; display: DisplayState } {
  const playback = useMemo(() => new Playback(game, words), [game]);
  useLayoutEffect(() => playback.follow(), [playback]);
  const shownTexts = useRef(texts);
  useLayoutEffect(() => {
    // A move that is under way is followed by the present anyway, in the new language.
    if (shownTexts.current !== texts && !playback.value.isBusy) playback.catchUp();
    shownTexts.current = texts;
  });
  return { playback, display: useObservable(playback) };
}
