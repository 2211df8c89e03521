import { Board } from "../../engine/board/board.js";
import { Grid } from "../../engine/board/grid.js";
import { optionFaults } from "../../engine/board/inspect-rules.js";
import { limits } from "../../engine/common/limits.js";
import { isFields, isWhole } from "../../engine/common/unchecked.js";
import { type BoardData, type Jump, nameOf, type SpecialSquare } from "../../engine/data/board-data.js";
import type { Rules } from "../../engine/data/rules.js";
import { isListOf, isText } from "../lib/type-guards.js";

export interface DesignedJump extends Jump {
  /** Tuning leaves it where it is. */
  readonly isPinned?: boolean;
}

/** A board being worked on. It may have any fault but an impossible size. */
export interface Design {
  readonly name: string;
  readonly size: number;
  readonly columns: number;
  /** Whether someone chose the columns, so that they stay when the size changes. */
  readonly keepsColumns?: boolean;
  readonly jumps: readonly DesignedJump[];
  readonly squares: readonly SpecialSquare[];
  readonly rules: Partial<Rules>;
  readonly players: number;
}

export const LONGEST_NAME = 70;

export function designOf(board: BoardData, players: number): Design {
  const { name = "", size, jumps, squares = [], rules = {} } = board;
  const { columns } = new Grid(size, board.columns);
  // A checked `Board` has columns whether or not its author gave any.
  const keepsColumns = board.columns !== undefined && !(board instanceof Board);
  return withoutRepeats({ name, size, columns, ...(keepsColumns && { keepsColumns }), jumps, squares, rules, players });
}

export function isDesign(value: unknown): value is Design {
  if (!isFields(value) || !isWhole(value.size, limits.minSquares, limits.maxSquares)) return false;
  const hasLists = isListOf(value.jumps, isJump) && isListOf(value.squares, isSpecialSquare);
  const hasCounts = isWhole(value.columns, 1, value.size) && isWhole(value.players, 1, limits.maxPlayers);
  return hasLists && hasCounts && isText(value.name) && optionFaults(value.rules).length === 0;
}

function isJump(value: unknown): value is DesignedJump {
  if (!isFields(value)) return false;
  const { from, to, isPinned = false } = value;
  return typeof from === "number" && typeof to === "number" && typeof isPinned === "boolean";
}

function isSpecialSquare(value: unknown): value is SpecialSquare {
  return isFields(value) && typeof value.at === "number" && isText(value.effect);
}

export function boardOf({ name, size, columns, jumps, squares, rules }: Design): BoardData {
  return {
    name: name.trim() || undefined,
    size,
    columns,
    jumps: jumps.map(({ from, to }) => ({ from, to })),
    squares,
    rules,
  };
}

/** Keeps one of each jump and special square, since a repeat would lie unseen under the first. */
export function withoutRepeats(design: Design): Design {
  const once = <Item extends Jump | SpecialSquare>(items: readonly Item[]): Item[] => [
    ...new Map(items.map((item) => [nameOf(item), item])).values(),
  ];
  return { ...design, jumps: once(design.jumps), squares: once(design.squares) };
}
