import { generateBoard } from "../../analysis/generation/generate.js";
import { writeBoard } from "../../formats/write.js";
import { type BoardFlags, rulesFrom } from "../options.js";
import { print, printJson } from "../output.js";
import { seatsFrom } from "../players.js";
import { UsageError } from "../usage-error.js";

export interface GenerateFlags extends BoardFlags {
  readonly turns?: number;
  readonly tolerance?: number;
  readonly minutes?: number;
  readonly secondsPerRoll?: number;
  readonly snakes?: number;
  readonly ladders?: number;
  readonly players?: string;
  readonly piece?: string;
  readonly seed?: string;
}

export function generate(flags: GenerateFlags): void {
  if ((flags.turns === undefined) === (flags.minutes === undefined)) throw new UsageError("Give --turns or --minutes.");
  if (flags.tolerance !== undefined && flags.turns === undefined)
    throw new UsageError("--tolerance goes with --turns.");
  const { turns, tolerance, minutes, secondsPerRoll, size, snakes, ladders, piece, seed } = flags;
  const table = { rules: rulesFrom(flags), players: seatsFrom(flags.players, [], 2), piece };
  const board = generateBoard({ turns, tolerance, minutes, secondsPerRoll, size, snakes, ladders, seed, ...table });
  if (flags.json) printJson(board);
  else print(writeBoard(board).trimEnd());
}
