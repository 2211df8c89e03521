import type { BoardData } from "../data/board-data.js";
import type { AnyData, PlayerData } from "../data/player.js";
import type { Rules } from "../data/rules.js";
import type { Dice } from "../dice/dice.js";
import type { Kinds } from "../validation/kinds.js";

/** What a record does not hold, and so is supplied again on loading one. */
export interface LoadOptions extends Kinds {
  /** The default is `randomDice()`. */
  readonly dice?: Dice | undefined;
}

export interface GameOptions<Data = AnyData> extends LoadOptions {
  /** The default is `boards.classic`. */
  readonly board?: BoardData | undefined;
  readonly players?: readonly (string | PlayerData<Data>)[] | undefined;
  /** These override the board's own rules, which override the defaults. */
  readonly rules?: Partial<Rules> | undefined;
}

export const LOAD_OPTIONS = ["dice", "pieces", "effects"];
export const GAME_OPTIONS = ["board", "players", "rules", ...LOAD_OPTIONS];
