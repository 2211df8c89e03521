import type { SpecialSquare } from "../../../engine/board/board-data.js";
import type { Warning } from "../../../engine/common/errors.js";
import { quote } from "../../../engine/common/unchecked.js";
import type { Label } from "./words.js";

/** Two squares in the order in which they were written, and what the file calls them, if anything. */
export interface Pair {
  readonly from: number;
  readonly to: number;
  readonly label: Label | undefined;
  readonly doubt?: Doubt | undefined;
}

/** Words over or beside a pair which suggest that its table is about something else, such as a pupil's name. */
export interface Doubt {
  readonly where: string;
  readonly found: string;
  /** Whether having jumps both up and down is enough to outweigh it. */
  readonly isSlight?: boolean;
}

export interface ReadWarning extends Warning {
  /** What a caller could supply instead of the guess. Each screen has its own way to, so the message names none. */
  readonly override?: "size" | "players";
}

/** What a file says, before anything is guessed or checked. Every reader fills in one of these. */
export class Draft {
  name: string | undefined;
  size: number | undefined;
  rows: number | undefined;
  columns: number | undefined;
  readonly pairs: Pair[] = [];
  readonly squares: SpecialSquare[] = [];
  readonly rules = new Map<string, unknown>();
  readonly players: string[] = [];
  /** How many snakes or ladders the file says that it has. */
  readonly counts = new Map<Label, number>();
  /** Whether the file has a place for jumps, even an empty one. If not, it is no board. */
  listsJumps = false;
  /** Whether the file names our own format, so that its words are to be taken as they stand. */
  isCanonical = false;
  /** Whether a title or a heading speaks of snakes or ladders. */
  isTitledAsABoard = false;
  readonly warnings: ReadWarning[] = [];
  readonly ignored = new Set<string>();

  addPair(from: number, to: number, label: Label | undefined, doubt?: Doubt): void {
    this.listsJumps = true;
    this.pairs.push({ from, to, label, doubt });
  }

  warn(code: string, message: string, override?: ReadWarning["override"]): void {
    this.warnings.push({ code, message, ...(override && { override }) });
  }

  /** Names, once, something that was left out and that might have mattered to the game. */
  ignore(what: string, where: string, advice = "A board has only snakes, ladders, and skip and again squares."): void {
    if (this.ignored.has(what)) return;
    this.ignored.add(what);
    this.warn("ignored", `${where}: ${quote(what)} was ignored. ${advice}`);
  }

  /** Names the words that were left out of a jump that was read all the same. */
  ignoreBesideAJump(words: readonly string[], where: string): void {
    if (words.length > 0) this.ignore(words.join(" "), where, "Its squares were read as a plain snake or ladder.");
  }
}
