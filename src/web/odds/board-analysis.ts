import { longMinutesOf, minutesOf } from "../../analysis/common/minutes.js";
import { analyze, type Odds } from "../../analysis/odds/analyze.js";
import { expectedTurns } from "../../analysis/odds/expected-turns.js";
import { analyzeSquares, type SquareOdds } from "../../analysis/odds/squares.js";
import { type EndlessRisk, endlessRisk } from "../../analysis/simulation/endless.js";
import { Board } from "../../engine/board/board.js";
import { type Fault, LaddersError } from "../../engine/common/errors.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { defaultRules, rulesInForce } from "../../engine/data/rules.js";

export interface AnalysisRequest {
  readonly board: BoardData;
  readonly players: number;
}

export interface Figures {
  readonly odds: Odds;
  readonly squares: SquareOdds;
  /** The mean game, and the length that one game in ten exceeds. Null where a game is too long to tabulate. */
  readonly minutes: number | null;
  readonly longMinutes: number | null;
  readonly endless: EndlessRisk | null;
}

/** A board's figures, or else the faults that keep it from having any. */
export interface BoardAnalysis {
  readonly faults: readonly Fault[];
  readonly figures: Figures | null;
}

export function analyzeBoard({ board: data, players }: AnalysisRequest): BoardAnalysis {
  try {
    const board = Board.from(data);
    const odds = analyze(board, { players });
    const { expectedGameRolls, expectedRounds, rounds90 } = odds;
    const minutes = expectedGameRolls && minutesOf(expectedGameRolls);
    const longMinutes =
      expectedGameRolls && expectedRounds && rounds90 && longMinutesOf({ expectedGameRolls, expectedRounds, rounds90 });
    let squares: SquareOdds | undefined;
    const figures = {
      odds,
      minutes,
      longMinutes,
      endless: endlessRisk(board, { players }),
      // This solves the board again for each jump, so it is computed only when read. A worker's postMessage reads it.
      get squares(): SquareOdds {
        squares ??= analyzeSquares(board);
        return squares;
      },
    };
    return { faults: [], figures };
  } catch (error) {
    if (error instanceof LaddersError) return { faults: error.faults, figures: null };
    throw error;
  }
}

const QUICK = { squares: 150, jumps: 40, turns: 200, dice: ["1d4", "1d6", "2d6"] };

/** Whether the analysis takes only a few milliseconds, and so may be made while a frame is being drawn. */
export function isQuickToAnalyze({ board, players }: AnalysisRequest): boolean {
  const { dice, capture, rollAgain, maxRolls } = rulesInForce(board.rules);
  const isSmall = board.size <= QUICK.squares && board.jumps.length <= QUICK.jumps && QUICK.dice.includes(dice);
  const hasShortTurns = maxRolls <= defaultRules.maxRolls && (rollAgain === "never" || dice === "1d6");
  if (!isSmall || !hasShortTurns || (capture && players > 1)) return false;
  try {
    return expectedTurns(board) <= QUICK.turns;
  } catch (error) {
    return error instanceof LaddersError;
  }
}
