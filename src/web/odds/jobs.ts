// What the page asks of the analysis. Arguments and answers are plain data, since they cross to a worker.

import type { TableOptions } from "../../analysis/common/options.js";
import { type TuneOptions, tuneBoard } from "../../analysis/generation/generate.js";
import { type RandomBoardOptions, randomBoard } from "../../analysis/generation/random-board.js";
import { bestPlay, type LiveChances, winChances } from "../../analysis/odds/live.js";
import { endlessRisk } from "../../analysis/simulation/endless.js";
import type { BoardData, Jump } from "../../engine/data/board-data.js";
import { Game } from "../../engine/game/game.js";
import type { GameRecord } from "../../engine/record/record.js";
import { type AnalysisRequest, analyzeBoard } from "./board-analysis.js";
import { plan } from "./plan.js";
import { planRace } from "./race-plan.js";
import { orRefusal } from "./refusal.js";

/** A chart needs no more points than this. */
const MOST_CHART_POINTS = 150;

export const jobs = {
  plan,

  planRace,

  /** Asking for it makes the worker fetch this file. */
  nothing: (input: null): null => input,

  analyzeBoard,

  endless: ({ board, ...options }: { readonly board: BoardData } & Pick<TableOptions, "rules" | "players">) =>
    endlessRisk(board, options),

  tune: ({ board, ...target }: AnalysisRequest & Pick<TuneOptions, "minutes" | "pinned">) =>
    orRefusal(() => ({ board: tuneBoard(board, target).toJSON() })),

  randomJumps: (options: RandomBoardOptions): readonly Jump[] => randomBoard(options).jumps,

  bestPlay: (record: GameRecord): number => bestPlay(Game.fromRecord(record)),

  chances: (record: GameRecord): LiveChances | null => winChances(Game.fromRecord(record)),

  /** The chances after each roll, from the start to the win. */
  chancesThroughout(record: GameRecord): (LiveChances & { readonly roll: number })[] {
    const game = Game.fromRecord(record);
    if (game.endedBy === "host" || game.endedBy === "limit") game.undo();
    if (game.pending || game.question) game.undo();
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

export type Jobs = typeof jobs;
