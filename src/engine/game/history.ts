import type { Move } from "../turn/move.js";
import type { GameState } from "../turn/state.js";
import type { Step } from "../turn/step.js";

/** A game's steps, one for each whole roll, with those that were undone kept for redo. */
export class History {
  readonly #opening: GameState;
  readonly #done: Step[] = [];
  readonly #undone: Step[] = [];
  #state: GameState;

  constructor(opening: GameState) {
    this.#opening = opening;
    this.#state = opening;
  }

  get state(): GameState {
    return this.#state;
  }

  get moves(): Move[] {
    return this.#done.flatMap(({ move }) => move ?? []);
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  add(step: Step): void {
    // A roll, its answer and its choice are one step, so that undo takes back all three.
    if ((this.#state.question || this.#state.pending) && (step.move || step.state.pending)) this.#done.pop();
    this.#done.push(step);
    this.#state = step.state;
    if (this.canRedo) this.#undone.length = 0;
  }

  undo(): Step | undefined {
    return this.#transfer(this.#done, this.#undone);
  }

  redo(): Step | undefined {
    return this.#transfer(this.#undone, this.#done);
  }

  #transfer(from: Step[], to: Step[]): Step | undefined {
    const step = from.pop();
    if (step) to.push(step);
    this.#state = this.#done.at(-1)?.state ?? this.#opening;
    return step;
  }
}
