import type { BoardData } from "./board-data.js";

/** Why something was refused. Codes are stable; messages may improve. */
export type ErrorCode =
  // Boards and rules
  | "out-of-range"
  | "jump-to-itself"
  | "wrong-direction"
  | "last-square"
  | "duplicate-square"
  | "jump-cycle"
  | "unwinnable"
  | "bad-rules"
  | "strict"
  | "limit"
  | "unknown-kind"
  | "bad-kind"
  | "unreachable"
  | "unreadable"
  // Play
  | "bad-player"
  | "no-players"
  | "already-started"
  | "not-started"
  | "game-over"
  | "choice-due"
  | "no-choice-due"
  | "bad-roll"
  | "bad-choice"
  // Records and files
  | "bad-record"
  | "proof-failed"
  | "newer-version"
  | "file";

/** One thing that is wrong, with the squares that an editor should mark. */
export interface Fault {
  readonly code: ErrorCode;
  readonly message: string;
  readonly squares: readonly number[];
}

/** Something that was accepted, but that its author should know about. */
export interface Warning {
  readonly code: string;
  readonly message: string;
}

/** The only error that the library throws on purpose. */
export class LaddersError extends Error {
  override readonly name: string = "LaddersError";
  readonly code: ErrorCode;
  /** Everything that was found wrong. `code` is that of the first. */
  readonly faults: readonly Fault[];
  /** With `unreachable`: the board that came nearest to the target. */
  declare nearest?: BoardData;

  constructor(code: ErrorCode, message: string, faults?: readonly Fault[]) {
    super(message);
    this.code = code;
    this.faults = faults ?? [fault(code, message)];
  }
}

export function fault(code: ErrorCode, message: string, ...squares: number[]): Fault {
  return { code, message, squares };
}

const MOST_FAULTS_IN_A_MESSAGE = 100;

/** Throws one error for all the faults, so that they can be mended in one go. */
export function refuseIfAny(faults: readonly Fault[]): void {
  const [first] = faults;
  if (!first) return;
  if (faults.length === 1) throw new LaddersError(first.code, first.message, faults);
  const lines = faults.slice(0, MOST_FAULTS_IN_A_MESSAGE).map(({ message }) => `- ${message}`);
  if (lines.length < faults.length) lines.push(`- and ${faults.length - lines.length} more`);
  throw new LaddersError(first.code, `${faults.length} faults:\n${lines.join("\n")}`, faults);
}
