import { boards } from "../../../engine/board/built-in.js";
import { Observable } from "../../lib/observable.js";
import { moveToBackup, readStored, writeStored } from "../../lib/storage.js";
import { type Design, designOf, isDesign } from "./design.js";

export interface HistoryState {
  readonly past: readonly Design[];
  readonly present: Design;
  readonly future: readonly Design[];
  /** An earlier version that the chart compares with. */
  readonly compared: Design | null;
  /** Whether the last write to storage succeeded. */
  readonly isSaved: boolean;
}

const NAME = "design";
const VERSION = 1;
const UNDO_DEPTH = 200;
/** Some history is stored, so that opening a shared board over one's own can be undone even after a reload. */
const UNDO_DEPTH_STORED = 20;

/** The design with its undo history, saved after every change. */
class DesignHistory extends Observable<HistoryState> {
  #lastField: string | undefined;

  constructor() {
    super(loadHistory());
  }

  /** Consecutive changes with the same `field` make one undo step, so typing a name is undone all at once. */
  change(design: Design, field?: string): void {
    const { past, present } = this.value;
    if (JSON.stringify(design) === JSON.stringify(present)) return;
    const isSameStep = field !== undefined && field === this.#lastField;
    this.#save({ past: isSameStep ? past : [...past, present].slice(-UNDO_DEPTH), present: design, future: [] }, field);
  }

  undo(): void {
    const { past, present, future } = this.value;
    const previous = past.at(-1);
    if (previous) this.#save({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
  }

  redo(): void {
    const { past, present, future } = this.value;
    const [next, ...later] = future;
    if (next) this.#save({ past: [...past, present], present: next, future: later });
  }

  compareWith(compared: Design | null): void {
    this.#save({ compared });
  }

  #save(changes: Partial<HistoryState>, field?: string): void {
    this.#lastField = field;
    const { past, present, compared } = { ...this.value, ...changes };
    const isSaved =
      writeStored(NAME, VERSION, { past: past.slice(-UNDO_DEPTH_STORED), present, compared }) ||
      writeStored(NAME, VERSION, { present });
    this.update({ ...changes, isSaved });
  }
}

/** A singleton, so that leaving to play loses neither the undo history nor, if storage is blocked, the design. */
export const designHistory: DesignHistory = new DesignHistory();

function loadHistory(): HistoryState {
  const stored = readStored(NAME, VERSION);
  if (stored && !isDesign(stored.present)) moveToBackup(NAME);
  const { past, present, compared } = stored ?? {};
  return {
    past: Array.isArray(past) ? past.filter(isDesign) : [],
    present: isDesign(present) ? present : designOf(boards.classic, 2),
    future: [],
    compared: isDesign(compared) ? compared : null,
    isSaved: true,
  };
}
