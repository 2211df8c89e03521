// Odds for a game in progress.

import { cachedStep } from "../../engine/cache/cached-step.js";
import { readThrow } from "../../engine/dice/throw.js";
import { type Game, setupAndStateOf } from "../../engine/game/game.js";
import { highestAmong } from "../../engine/game/strategy.js";
import { refuseIfNotDue } from "../../engine/turn/input.js";
import { currentSeat } from "../../engine/turn/seats.js";
import type { GameSetup, GameState } from "../../engine/turn/state.js";
import { unlessTooCostly } from "../common/limits.js";
import { nodeOf } from "../model/graph.js";
import { modelOf, modelsOf, type PiecePosition } from "../model/model.js";
import { type Effort, gameOdds } from "./game-odds.js";

/**
 * The strategy that minimises the piece's own expected turns. Among equals it takes the highest target.
 * Where the game is too costly to analyse, it takes the target that rests highest instead.
 */
export function bestPlay(game: Game): number {
  const { setup, state } = setupAndStateOf(game);
  refuseIfNotDue(state, "choose");
  return bestTarget(setup, state, true);
}

/** `bestPlay` for a state. Without `maySolve` it skips the analysis, and takes the target that rests highest. */
export function bestTarget(setup: GameSetup, state: GameState, maySolve: boolean): number {
  const solved = maySolve ? unlessTooCostly(() => solvedTarget(setup, state)) : null;
  const restFrom = (square: number): number => cachedStep(setup, state, { type: "choose", square }).move.to;
  return solved ?? highestAmong(state.pending?.targets ?? [], restFrom);
}

function solvedTarget({ ruleset, pieces }: GameSetup, state: GameState): number | null {
  if (!state.pending) return null;
  const { graph, chances } = modelOf(pieces[currentSeat(state.seats)]!);
  const { total, bonus } = readThrow(ruleset, state.pending.dice);
  const roll = ruleset.rollClasses.findIndex((other) => other.total === total && other.bonus === bonus);
  let edge = graph.firstEdge[nodeOf(graph, state.turn)]!;
  while (graph.roll[edge] !== roll || chances[edge] === 0) edge++;
  return graph.target[edge]!;
}

export interface LiveChances {
  /** By seat. */
  readonly chances: readonly number[];
  readonly method: "exact" | "simulated";
}

/** Enough for a percentage on a screen, and quick enough to ask after every move. */
const LIVE_EFFORT: Effort = { tail: 1e-10, maxWork: 200_000_000, games: 4_000, rolls: 1_000_000 };

/**
 * Each seat's chance of winning from where a game stands, missed turns and streaks included, if all play their best.
 * Null if the game was stopped without a winner, or is too long or too costly to work out.
 */
export function winChances(game: Game): LiveChances | null {
  const { setup, state } = setupAndStateOf(game);
  return unlessTooCostly(() => {
    const square = solvedTarget(setup, state);
    return chancesIn(setup, square === null ? state : cachedStep(setup, state, { type: "choose", square }).state);
  });
}

function chancesIn(setup: GameSetup, state: GameState): LiveChances | null {
  const { pieces } = setup;
  const [winner] = state.seats.ranking;
  if (winner !== undefined) return { chances: pieces.map((_, seat) => (seat === winner ? 1 : 0)), method: "exact" };
  if (state.endedBy || pieces.length === 0) return null;

  const { order, positions } = positionsInPlayOrder(setup, state);
  const { figures, method } = gameOdds(positions, LIVE_EFFORT);
  return figures && { chances: pieces.map((_, seat) => figures.winChances[order.indexOf(seat)]!), method };
}

/** The seats from the one that is to roll onwards, and where each of their pieces stands. */
export function positionsInPlayOrder(
  { pieces }: GameSetup,
  { seats, squares, turn }: GameState,
): { order: number[]; positions: PiecePosition[] } {
  const order = [...seats.queue.slice(seats.head), ...seats.queue.slice(0, seats.head)];
  const models = modelsOf(pieces);
  const positions = order.map((seat, place) => {
    const model = models[seat]!;
    return {
      model,
      node: place === 0 ? nodeOf(model.graph, turn) : squares[seat]!,
      owesTurn: seats.owing.includes(seat),
    };
  });
  return { order, positions };
}
