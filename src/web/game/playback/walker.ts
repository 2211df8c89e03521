/** The squares that a roll takes a piece along, before any snake or ladder. */
export interface Walk {
  readonly from: number;
  readonly to: number;
  readonly isBot: boolean;
}

/** Decides when each step of a walk is shown. */
export interface Walker {
  /** Calls `showStep` for each square in turn, and resolves when the rest of the move may be shown. */
  walk(walk: Walk, showStep: (square: number) => Promise<void>, signal: AbortSignal): Promise<void>;
}
