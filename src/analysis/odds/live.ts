// Odds for a game in progress.

import { cachedStep } from "../../engine/cache/cached-step.js";
import { DEFAULT_ACCURACY } from "../../engine/dice/bot-answer.js";
import { readThrow } from "../../engine/dice/throw.js";
import type { Game } from "../../engine/game/game.js";
import { setupAndStateOf } from "../../engine/game/internals.js";
import { highestAmong } from "../../engine/game/strategy.js";
import { type Input, refuseIfNotDue } from "../../engine/turn/input.js";
import { currentSeat } from "../../engine/turn/seats.js";
import type { GameSetup, GameState } from "../../engine/turn/state.js";
import { accuracyBySeat } from "../common/accuracy.js";
import { unlessTooCostly } from "../common/limits.js";
import type { AccuracyOptions } from "../common/options.js";
import { nodeOf } from "../model/graph.js";
import { modelOf, modelsOf } from "../model/model.js";
import { outcomeIndex } from "../model/outcomes.js";
import { bestEdge } from "../model/policy.js";
import type { PiecePosition } from "../model/positions.js";
import { type Effort, gameOdds } from "./game-odds.js";

/**
 * The strategy that minimises the piece's own expected turns. Among equals it takes the highest target.
 * Where the game is too costly to analyse, it takes the target that rests highest instead.
 */
export function bestPlay(game: Game, options: AccuracyOptions): number;
// A signature of its own, so that `games.map(bestPlay)` compiles.
export function bestPlay(game: Game): number;
export function bestPlay(game: Game, options: AccuracyOptions = {}): number {
  const { setup, state } = setupAndStateOf(game);
  refuseIfNotDue(state, "choose");
  return bestTarget(setup, state, true, accuracyBySeat(options, setup.pieces.length)[currentSeat(state.seats)]);
}

/** `bestPlay` for a state. Without `maySolve` it skips the analysis, and takes the target that rests highest. */
export function bestTarget(
  setup: GameSetup,
  state: GameState,
  maySolve: boolean,
  accuracy: number = DEFAULT_ACCURACY,
): number {
  const solved = maySolve ? unlessTooCostly(() => solvedTarget(setup, state, accuracy)) : null;
  const restFrom = (square: number): number => cachedStep(setup, state, { type: "choose", square }).move.to;
  return solved ?? highestAmong(state.pending?.targets ?? [], restFrom);
}

function solvedTarget({ ruleset, pieces }: GameSetup, state: GameState, accuracy: number): number | null {
  if (!state.pending) return null;
  const { graph, chances, turnsLeft } = modelOf(pieces[currentSeat(state.seats)]!, accuracy);
  const { total, bonus } = readThrow(ruleset, state.pending.dice);
  const rollClass = ruleset.rollClasses.findIndex((other) => other.total === total && other.bonus === bonus);
  const outcome = outcomeIndex(rollClass, state.pendingAnswer ?? undefined);
  return graph.target[bestEdge(graph, chances, turnsLeft, nodeOf(graph, state.turn), outcome)]!;
}

export interface LiveChances {
  /** By seat. */
  readonly chances: readonly number[];
  readonly method: "exact" | "simulated";
}

/** Enough for a percentage on a screen, and quick enough to ask after every move. */
const LIVE_EFFORT: Effort = { tail: 1e-10, maxWork: 200_000_000, games: 4_000, rolls: 1_000_000 };

/**
 * Each seat's chance of winning from where a game stands, if all play their best. It counts missed turns, streaks, and
 * a question or a choice that is due.
 * Null if the game was stopped without a winner, or is too long or too costly to work out.
 */
export function winChances(game: Game, options: AccuracyOptions): LiveChances | null;
// A signature of its own, so that `games.map(winChances)` compiles.
export function winChances(game: Game): LiveChances | null;
export function winChances(game: Game, options: AccuracyOptions = {}): LiveChances | null {
  const { setup, state } = setupAndStateOf(game);
  const accuracies = accuracyBySeat(options, setup.pieces.length);
  return unlessTooCostly(() => chancesIn(setup, state, accuracies));
}

/** Plays out a roll that is under way: with both answers to its question, and the best of its choices. */
function chancesIn(setup: GameSetup, state: GameState, accuracies: readonly number[]): LiveChances | null {
  const accuracy = accuracies[currentSeat(state.seats)]!;
  const after = (input: Input): LiveChances | null =>
    chancesIn(setup, cachedStep(setup, state, input).state, accuracies);
  if (state.pending) return after({ type: "choose", square: solvedTarget(setup, state, accuracy) });
  if (!state.question) return chancesBetweenRolls(setup, state, accuracies);

  const ifRight = after({ type: "answer", right: true });
  const ifWrong = ifRight && accuracy < 1 ? after({ type: "answer", right: false }) : ifRight;
  if (!ifRight || !ifWrong) return null;
  return {
    chances: ifRight.chances.map((chance, seat) => accuracy * chance + (1 - accuracy) * ifWrong.chances[seat]!),
    method: ifRight.method === "exact" ? ifWrong.method : "simulated",
  };
}

function chancesBetweenRolls(setup: GameSetup, state: GameState, accuracies: readonly number[]): LiveChances | null {
  const { pieces } = setup;
  const [winner] = state.seats.ranking;
  if (winner !== undefined) return { chances: pieces.map((_, seat) => (seat === winner ? 1 : 0)), method: "exact" };
  if (state.endedBy || pieces.length === 0) return null;

  const { order, positions } = positionsInPlayOrder(setup, state, accuracies);
  const { figures, method } = gameOdds(positions, LIVE_EFFORT);
  return figures && { chances: pieces.map((_, seat) => figures.winChances[order.indexOf(seat)]!), method };
}

/** The seats from the one that is to roll onwards, and where each of their pieces stands. */
export function positionsInPlayOrder(
  { pieces }: GameSetup,
  { seats, squares, turn }: GameState,
  accuracies: readonly number[],
): { order: number[]; positions: PiecePosition[] } {
  const order = [...seats.queue.slice(seats.head), ...seats.queue.slice(0, seats.head)];
  const models = modelsOf(pieces, accuracies);
  const positions = order.map((seat, place) => {
    const model = models[seat]!;
    return {
      model,
      node: place === 0 ? nodeOf(model.graph, turn) : squares[seat]!,
      turnsOwed: seats.owing.filter((owing) => owing === seat).length,
    };
  });
  return { order, positions };
}
