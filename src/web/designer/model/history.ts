import { boards } from "../../../engine/board/built-in.js";
import { Observable } from "../../lib/observable.js";
import { backUpUnreadable, readStored, writeStored } from "../../lib/storage.js";
import { type Design, designOf, isDesign } from "./design.js";

export interface HistoryState {
  readonly past: readonly Design[];
  readonly present: Design;
  readonly future: readonly Design[];
  /** An earlier version that the chart compares with. */
  readonly compared: Design | null;
  /** Whether the browser took the last save. */
  readonly isSaved: boolean;
}

const NAME = "design";
const VERSION = 1;
const UNDO_DEPTH = 200;
/** Enough to undo, after a reload, the opening of someone else's board over one's own. */
const UNDO_DEPTH_STORED = 20;

/** The design with its undo history, saved after every change. */
class DesignHistory extends Observable<HistoryState> {
  #lastField: string | undefined;

  constructor() {
    super(loadHistory());
  }

  /** Changes that name the same `field`, one after another, are one step of undo: typing a name is not twenty. */
  change(design: Design, field?: string): void {
    const { past, present } = this.value;
    if (JSON.stringify(design) === JSON.stringify(present)) return;
    const isSameStep = field !== undefined && field === this.#lastField;
    this.#keep({ past: isSameStep ? past : [...past, present].slice(-UNDO_DEPTH), present: design, future: [] }, field);
  }

  undo(): void {
    const { past, present, future } = this.value;
    const previous = past.at(-1);
    if (previous) this.#keep({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
  }

  redo(): void {
    const { past, present, future } = this.value;
    const [next, ...later] = future;
    if (next) this.#keep({ past: [...past, present], present: next, future: later });
  }

  compareWith(compared: Design | null): void {
    this.#keep({ compared });
  }

  #keep(changes: Partial<HistoryState>, field?: string): void {
    this.#lastField = field;
    const { past, present, compared } = { ...this.value, ...changes };
    const isSaved =
      writeStored(NAME, VERSION, { past: past.slice(-UNDO_DEPTH_STORED), present, compared }) ||
      writeStored(NAME, VERSION, { present });
    this.update({ ...changes, isSaved });
  }
}

/** It outlives the screen, so that going off to play loses no undo history, nor the design if storage is blocked. */
export const designHistory: DesignHistory = new DesignHistory();

function loadHistory(): HistoryState {
  const stored = readStored(NAME, VERSION);
  if (stored && !isDesign(stored.present)) backUpUnreadable(NAME);
  const { past, present, compared } = stored ?? {};
  return {
    past: Array.isArray(past) ? past.filter(isDesign) : [],
    present: isDesign(present) ? present : designOf(boards.classic, 2),
    future: [],
    compared: isDesign(compared) ? compared : null,
    isSaved: true,
  };
}
