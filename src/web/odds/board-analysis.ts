import { unlessTooCostly } from "../../analysis/common/limits.js";
import { durationOf } from "../../analysis/common/minutes.js";
import { openingPositions } from "../../analysis/model/positions.js";
import { analyze, analyzeWithEffort, type Odds } from "../../analysis/odds/analyze.js";
import { expectedTurns } from "../../analysis/odds/expected-turns.js";
import { type Effort, FULL_EFFORT, gameOdds } from "../../analysis/odds/game-odds.js";
import { analyzeSquares, type SquareOdds } from "../../analysis/odds/squares.js";
import { type EndlessRisk, endlessRisk } from "../../analysis/simulation/endless.js";
import { Board } from "../../engine/board/board.js";
import { type Fault, LaddersError } from "../../engine/common/errors.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { asksQuestions, defaultRules, rulesInForce } from "../../engine/data/rules.js";

export interface AnalysisRequest {
  readonly board: BoardData;
  readonly players: number;
}

/** What questions do to a game. A figure is null where a game is too long to tabulate. */
export interface QuestionFigures {
  /** The questions that each player is asked in a game, on average. */
  readonly perPlayer: number | null;
  /** How much knowing matters: of two players with these accuracies, the chance that the first, who goes first, wins. */
  readonly knowing: { readonly accuracies: readonly [number, number]; readonly winChance: number } | null;
}

export interface Figures {
  readonly odds: Odds;
  /** The same to full precision, for export. */
  readonly preciseOdds: Odds;
  readonly squares: SquareOdds;
  /** The mean game, and the length that one game in ten exceeds. Null where a game is too long to tabulate. */
  readonly minutes: number | null;
  readonly longMinutes: number | null;
  readonly endless: EndlessRisk | null;
  /** Null unless the rules ask questions. */
  readonly questions: QuestionFigures | null;
}

/** A board's figures, or else the faults that keep it from having any. */
export interface BoardAnalysis {
  readonly faults: readonly Fault[];
  readonly figures: Figures | null;
}

/** The designer shows three digits, and following the longest games any further would slow a drag. */
export const QUICK_EFFORT: Effort = { ...FULL_EFFORT, tail: 1e-5 };

export function analyzeBoard({ board: data, players }: AnalysisRequest, effort: Effort = FULL_EFFORT): BoardAnalysis {
  try {
    const board = Board.from(data);
    const odds = analyzeWithEffort(board, { players }, effort);
    const { minutes = null, longMinutes = null } = durationOf(odds) ?? {};
    let squares: SquareOdds | undefined;
    const figures = {
      odds,
      minutes,
      longMinutes,
      endless: endlessRisk(board, { players }),
      questions: asksQuestions(rulesInForce(board.rules)) ? questionFigures(board, odds, players) : null,
      get preciseOdds(): Odds {
        return effort === FULL_EFFORT ? odds : analyze(board, { players });
      },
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

const COMPARED_ACCURACIES = [0.9, 0.6] as const;

function questionFigures(board: Board, { expectedGameQuestions = 0 }: Odds, players: number): QuestionFigures {
  const winChance = unlessTooCostly(
    () => gameOdds(openingPositions(board, { players: 2, accuracy: COMPARED_ACCURACIES })).figures?.winChances[0],
  );
  return {
    perPlayer: expectedGameQuestions === null ? null : expectedGameQuestions / players,
    knowing: typeof winChance === "number" ? { accuracies: COMPARED_ACCURACIES, winChance } : null,
  };
}

const QUICK = { squares: 150, jumps: 40, turns: 200, dice: ["1d4", "1d6", "2d6"] };

/** Whether the analysis takes only a few milliseconds, and so may be made while a frame is being drawn. */
export function isQuickToAnalyze({ board, players }: AnalysisRequest): boolean {
  const { dice, capture, rollAgain, maxRolls, ask } = rulesInForce(board.rules);
  const isSmall = board.size <= QUICK.squares && board.jumps.length <= QUICK.jumps && QUICK.dice.includes(dice);
  const hasShortTurns = maxRolls <= defaultRules.maxRolls && (rollAgain === "never" || dice === "1d6");
  // With questions, two more players are solved, to show how much knowing matters.
  if (!isSmall || !hasShortTurns || (capture && players > 1) || asksQuestions({ ask })) return false;
  try {
    return expectedTurns(board) <= QUICK.turns;
  } catch (error) {
    return error instanceof LaddersError;
  }
}
