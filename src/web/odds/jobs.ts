// What the page asks of the analysis. Arguments and answers are plain data, since they cross to a worker.

import { minutesOf } from "../../analysis/common/minutes.js";
import type { TableOptions } from "../../analysis/common/options.js";
import { generateBoard, type TuneOptions, tuneBoard } from "../../analysis/generation/generate.js";
import { analyze } from "../../analysis/odds/analyze.js";
import { bestPlay, type LiveChances, winChances } from "../../analysis/odds/live.js";
import { type EndlessRisk, endlessRisk } from "../../analysis/simulation/endless.js";
import { type Fault, LaddersError } from "../../engine/common/errors.js";
import type { BoardData } from "../../engine/data/board-data.js";
import type { Rules } from "../../engine/data/rules.js";
import { Game } from "../../engine/game/game.js";
import type { GameRecord } from "../../engine/record/record.js";
import { type AnalysisRequest, analyzeBoard } from "./board-analysis.js";

/** The game that the start screen is about to begin. */
export interface PlanRequest {
  /** A board, or the minutes that a new one should take. */
  readonly board: BoardData | number;
  readonly rules: Partial<Rules>;
  readonly pieces: readonly string[];
  readonly seed: string;
}

export type Plan = Playable | Refusal;

interface Playable {
  readonly board: BoardData;
  readonly minutes: number | null;
  readonly endless: EndlessRisk | null;
}

/** A `LaddersError` as plain data, with the squares of its first fault. */
type Refusal = Fault;

/** A chart needs no more points than this. */
const MOST_CHART_POINTS = 150;

export const jobs = {
  plan({ board: wanted, rules, pieces, seed }: PlanRequest): Plan {
    const players = pieces.map((piece) => ({ piece }));
    return orRefusal(() => {
      const board =
        typeof wanted === "number" ? generateBoard({ minutes: wanted, rules, players, seed }).toJSON() : wanted;
      const { expectedGameRolls } = analyze(board, { rules, players });
      const minutes = expectedGameRolls && minutesOf(expectedGameRolls);
      return { board, minutes, endless: endlessRisk(board, { rules, players }) };
    });
  },

  analyzeBoard,

  endless: ({ board, ...options }: { readonly board: BoardData } & Pick<TableOptions, "rules" | "players">) =>
    endlessRisk(board, options),

  tune: ({ board, ...target }: AnalysisRequest & Pick<TuneOptions, "minutes" | "pinned">) =>
    orRefusal(() => ({ board: tuneBoard(board, target).toJSON() })),

  bestPlay: (record: GameRecord): number => bestPlay(Game.fromRecord(record)),

  chances: (record: GameRecord): LiveChances | null => winChances(Game.fromRecord(record)),

  /** The chances after each roll, from the start to the win. */
  chancesThroughout(record: GameRecord): (LiveChances & { readonly roll: number })[] {
    const game = Game.fromRecord(record);
    if (game.endedBy === "host" || game.endedBy === "limit") game.undo();
    if (game.pending) game.undo();
    // Rolls that were played for second and later places change nobody's chance of winning.
    const winning = game.moves.findIndex(({ won }) => won);
    const last = winning < 0 ? game.moves.length : winning + 1;
    for (let roll = game.moves.length; roll > last; roll--) game.undo();
    const interval = Math.ceil(last / MOST_CHART_POINTS);
    const points = [];
    for (let roll = last; roll >= 0; roll--, game.undo()) {
      const chances = roll === last || roll % interval === 0 ? winChances(game) : null;
      if (chances) points.push({ ...chances, roll });
    }
    return points.reverse();
  },
};

function orRefusal<Result>(job: () => Result): Result | Refusal {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof LaddersError)) throw error;
    const { code, message, id, params = {}, faults } = error;
    return { code, message, ...(id && { id, params }), squares: faults[0]?.squares ?? [] };
  }
}

export type Jobs = typeof jobs;

export interface Request {
  readonly id: number;
  readonly name: keyof Jobs;
  readonly input: unknown;
}

export type Reply = { readonly id: number } & ({ readonly output: unknown } | { readonly error: string });

export function replyTo({ id, name, input }: Request): Reply {
  try {
    return { id, output: jobs[name](input as never) };
  } catch (error) {
    return { id, error: String(error) };
  }
}
