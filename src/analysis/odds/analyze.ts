import { LaddersError } from "../../engine/common/errors.js";
import { isWhole, quote } from "../../engine/common/unchecked.js";
import type { BoardData } from "../../engine/data/board-data.js";
import type { RecordedRoll } from "../../engine/record/record.js";
import { accuracyBySeat, loneAccuracy } from "../common/accuracy.js";
import { messages } from "../common/messages.js";
import { checkedAnalysisOptions, loneKind, pieceNamed, seatingOf, type TableOptions } from "../common/options.js";
import { meanAsFraction } from "../exact/fraction.js";
import { shortestGame } from "../exact/shortest-game.js";
import { mode, quantile, turnDistributionOf } from "../exact/turn-distribution.js";
import { type Model, modelsOf } from "../model/model.js";
import { deviation, meanQuestions, meanRolls, meanTurns } from "../model/moments.js";
import { type PiecePosition, standingOn } from "../model/positions.js";
import type { StandardErrors } from "../simulation/estimate.js";
import { type Effort, FULL_EFFORT, gameOdds } from "./game-odds.js";

export interface AnalyzeOptions extends TableOptions {
  /** A square for each player, the first to move. It overrides head starts, and like them changes only the whole game's figures. */
  readonly at?: readonly number[] | undefined;
  /** Also give the mean as an exact ratio. */
  readonly fraction?: boolean | undefined;
}

const PERCENTS = [10, 25, 50, 75, 90, 99] as const;

/**
 * The odds of one piece alone, and from `winChances` on, those of the whole game up to its first finisher.
 * A figure is null where a game is too long to tabulate.
 */
export interface Odds {
  /** The kind of the lone piece. */
  readonly piece: string;
  readonly expectedTurns: number;
  /** With `fraction`, the same mean as a reduced "a/b". */
  readonly expectedTurnsFraction?: string;
  readonly expectedRolls: number;
  /** The questions that it is asked. `analyze` always gives the figures of questions, but odds stored earlier lack them. */
  readonly expectedQuestions?: number;
  /** The standard deviation of the turns. */
  readonly standardDeviation: number;
  readonly fewestTurns: number;
  /** The rolls of a game that short. */
  readonly shortestGame: readonly RecordedRoll[];
  readonly medianTurns: number | null;
  readonly modeTurns: number | null;
  /** The turns within which each percentage of games is over. */
  readonly percentiles: Readonly<Record<(typeof PERCENTS)[number], number>> | null;
  /** The chance of finishing in each turn, indexed from 0. */
  readonly distribution: readonly number[] | null;

  /** By seat, in the order of play. */
  readonly winChances: readonly number[] | null;
  readonly expectedRounds: number | null;
  /** All the players' turns, missed ones included. */
  readonly expectedGameTurns: number | null;
  readonly expectedGameRolls: number | null;
  /** The questions that all the players are asked, and those that each is asked. */
  readonly expectedGameQuestions?: number | null;
  readonly questionsBySeat?: readonly number[] | null;
  /** Nine games in ten are over by this round. */
  readonly rounds90: number | null;
  /** The chance that the game ends in each round, indexed from 0. */
  readonly roundDistribution: readonly number[] | null;
  /** Captures make the pieces depend on each other, and then the whole game's figures are simulated. */
  readonly method: "exact" | "simulated";
  /** Null unless the figures were simulated. */
  readonly standardErrors: StandardErrors | null;
}

const NO_GAME_FIGURES = {
  winChances: null,
  expectedRounds: null,
  expectedGameTurns: null,
  expectedGameRolls: null,
  expectedGameQuestions: null,
  questionsBySeat: null,
  rounds90: null,
  roundDistribution: null,
};

export function analyze(board: BoardData, options: AnalyzeOptions = {}): Odds {
  return analyzeWithEffort(board, options, FULL_EFFORT);
}

export function analyzeWithEffort(board: BoardData, options: AnalyzeOptions, effort: Effort): Odds {
  const { at, players, fraction } = checkedAnalysisOptions(options);
  const { pieces, squares } = seatingOf(board, { ...options, players: seatsFor(players, at) });
  const lone = pieceNamed(pieces[0]!.ruleset, loneKind(options), options);
  const accuracies = [loneAccuracy(options), ...accuracyBySeat(options, pieces.length)];
  const [model, ...seated] = modelsOf([lone, ...pieces], accuracies) as [Model, ...Model[]];
  const expectedTurnsFraction = fraction ? meanAsFraction(model) : undefined;
  const seats = seated.map((own, seat) => (at ? positionOn(own, at[seat]) : standingOn(own, squares[seat])));

  const distribution = turnDistributionOf(standingOn(model), effort);
  const shortest = shortestGame(model);
  const { figures, method, standardErrors } = gameOdds(seats, effort, { ...standingOn(model), distribution });
  const percentiles =
    distribution && PERCENTS.map((percent) => [percent, quantile(distribution.stillPlaying, percent / 100)]);
  return {
    piece: lone.kind.name,
    expectedTurns: meanTurns(model),
    ...(expectedTurnsFraction !== undefined && { expectedTurnsFraction }),
    expectedRolls: meanRolls(model),
    expectedQuestions: meanQuestions(model),
    standardDeviation: deviation(model, model.start),
    fewestTurns: shortest.turns,
    shortestGame: shortest.rolls,
    medianTurns: distribution && quantile(distribution.stillPlaying, 0.5),
    modeTurns: distribution && mode(distribution),
    percentiles: percentiles && Object.fromEntries(percentiles),
    method,
    standardErrors,
    ...(figures ?? NO_GAME_FIGURES),
    distribution: distribution?.finishes ?? null,
  };
}

/** `at` sets the number of players. Those that `players` lists keep their kinds. */
function seatsFor(players: TableOptions["players"], at: AnalyzeOptions["at"]): TableOptions["players"] {
  if (at === undefined) return players;
  if (!Array.isArray(at)) throw new LaddersError("out-of-range", `"at" is a list of squares; found ${quote(at)}.`);
  return at.map((_, seat) => (Array.isArray(players) ? players[seat] : undefined) ?? {});
}

function positionOn(model: Model, square: number | undefined): PiecePosition {
  const last = model.graph.finish - 1;
  if (!isWhole(square, model.start, last)) {
    throw new LaddersError("out-of-range", messages.squareOutOfRange({ first: model.start, last, found: square }));
  }
  if (!Number.isFinite(model.turnsLeft[square])) {
    throw new LaddersError("unwinnable", messages.squareIsTrap({ square }));
  }
  return standingOn(model, square);
}
