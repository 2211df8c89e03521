import { generateBoard } from "../../analysis/generation/generate.js";
import { randomBoard } from "../../analysis/generation/random-board.js";
import { writeBoard } from "../../formats/board/write.js";
import { refuseIfInUse } from "../files/read-write.js";
import { boardFormatFor, writeBoardFile } from "../files/write-board.js";
import { type AccuracyFlags, accuraciesInForce } from "../odds/accuracy.js";
import { warnIfEndless } from "../odds/endless-warning.js";
import { type BoardFlags, rulesFrom } from "../options.js";
import { note, print, printJson } from "../output.js";
import { seatsFrom } from "../players.js";
import { UsageError } from "../usage-error.js";

export interface GenerateFlags extends BoardFlags, AccuracyFlags {
  readonly turns?: number;
  readonly tolerance?: number;
  readonly minutes?: number;
  readonly secondsPerRoll?: number;
  readonly snakes?: number;
  readonly ladders?: number;
  readonly players?: string;
  readonly piece?: string;
  readonly seed?: string;
  readonly out?: string;
}

export async function generate(flags: GenerateFlags): Promise<void> {
  const { turns, tolerance, minutes, secondsPerRoll, size, snakes, ladders, piece, seed, out } = flags;
  if (turns !== undefined && minutes !== undefined) throw new UsageError("Give --turns or --minutes, not both.");
  if (tolerance !== undefined && turns === undefined) throw new UsageError("--tolerance goes with --turns.");
  // A search can take seconds, so the file is looked at first.
  const format = out === undefined ? "json" : boardFormatFor(out);
  if (out !== undefined) refuseIfInUse(out);

  const rules = rulesFrom(flags);
  const players = seatsFrom(flags.players, [], 2).map((player) => ({ piece, ...player }));
  const accuracy = accuraciesInForce(flags, players.length, rules) ?? undefined;
  const design = { size, snakes, ladders, seed, rules, players, piece, accuracy };
  const hasTarget = turns !== undefined || minutes !== undefined;
  const board = hasTarget
    ? generateBoard({ turns, tolerance, minutes, secondsPerRoll, ...design })
    : randomBoard(design);
  await warnIfEndless(board, rules, players, accuracy);

  if (out !== undefined) writeBoardFile(out, board, format);
  if (flags.json) printJson(board);
  else if (out === undefined) print(writeBoard(board).trimEnd());
  if (out !== undefined) note(`Written to ${out}.`);
}
