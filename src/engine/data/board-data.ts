import type { Rules } from "./rules.js";

export const BOARD_FORMAT = "snakes-and-ladders/board";

/** A snake if it goes down, a ladder if it goes up. */
export interface Jump {
  readonly from: number;
  readonly to: number;
}

/** A square with a named effect: `skip`, `again`, `back`, `forward`, or one that the program supplies. */
export interface SpecialSquare {
  readonly at: number;
  readonly effect: string;
  /** The squares that `back` and `forward` move a piece, or the turns that `skip` costs if that is more than one. */
  readonly count?: number | undefined;
}

/** Words on a square. They never change play. */
export interface Label {
  readonly at: number;
  readonly text: string;
}

/** A board in the canonical form, not yet checked. `Board.from` checks it. */
export interface BoardData {
  readonly format?: string | undefined;
  readonly version?: number | undefined;
  readonly name?: string | undefined;
  readonly size: number;
  readonly columns?: number | undefined;
  readonly jumps: readonly Jump[];
  readonly squares?: readonly SpecialSquare[] | undefined;
  readonly labels?: readonly Label[] | undefined;
  /** The rules that the board is meant for. A game's own rules override them one by one. */
  readonly rules?: Partial<Rules> | undefined;
}

/** A jump that goes down is a snake, and one that goes up is a ladder. */
export function jumpKind({ from, to }: Jump): "snake" | "ladder" {
  return to < from ? "snake" : "ladder";
}

/** The first release left these two names free, so without a count they can only mean a program's own effect. */
export function needsCount(effect: string): effect is "back" | "forward" {
  return effect === "back" || effect === "forward";
}

export function takesCount(effect: string): boolean {
  return effect === "skip" || needsCount(effect);
}

/** A jump or a special square as messages name it: "snake 16-6", "skip on 12", "back 3 on 20". */
export function nameOf(item: Jump | SpecialSquare): string {
  if ("at" in item) return `${item.effect}${item.count === undefined ? "" : ` ${item.count}`} on ${item.at}`;
  return `${item.from === item.to ? "jump" : jumpKind(item)} ${item.from}-${item.to}`;
}
