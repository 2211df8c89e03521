// The simulation restates turn order, missed turns and captures for speed. These tests give it and the engine's `step`
// the very same throws and answers, and demand the same game.

import fc from "fast-check";
import { expect, test } from "vitest";
import { queen } from "../../examples/queen.js";
import { spring } from "../../examples/spring.js";
import { seatingOf } from "../../src/analysis/common/options.js";
import type { Random } from "../../src/analysis/common/random.js";
import { modelsOf } from "../../src/analysis/model/model.js";
import { openingPositions, type PiecePosition } from "../../src/analysis/model/positions.js";
import { bestTarget, positionsInPlayOrder } from "../../src/analysis/odds/live.js";
import { compileGame } from "../../src/analysis/simulation/compiled-game.js";
import { multiRollTableFor, playMultiRollGames } from "../../src/analysis/simulation/multi-roll-table.js";
import { type GameResult, playGame } from "../../src/analysis/simulation/play.js";
import type { Rules } from "../../src/engine/data/rules.js";
import { rollOf } from "../../src/engine/dice/roll.js";
import { isSafe } from "../../src/engine/turn/capture.js";
import type { Move } from "../../src/engine/turn/move.js";
import type { Ruleset } from "../../src/engine/turn/ruleset.js";
import { currentSeat } from "../../src/engine/turn/seats.js";
import { type GameSetup, type GameState, openingState } from "../../src/engine/turn/state.js";
import { step } from "../../src/engine/turn/step.js";
import { beginTurn, goesOn } from "../../src/engine/turn/turn.js";
import { anyCountedBoard, anyPieceName, anyRulesWithAsk, unlessRefused } from "../support/arbitraries.js";
import { randomFrom } from "./support.js";

/** A game, with every throw of its dice. A roll is given to both sides as an index into `throws`. */
interface Case {
  readonly setup: GameSetup;
  readonly accuracies: readonly number[];
  /** Where the analysis takes the pieces to begin. */
  readonly opening: readonly PiecePosition[];
  readonly throws: readonly number[][];
  /** For each throw. Those of equal rank are one class of roll. */
  readonly ranks: readonly number[];
  readonly description: string;
}

/** Small boards with up to six players, so that pieces meet often. */
function cases(count: number, overrides: fc.Arbitrary<Partial<Rules>>): Case[] {
  const player = fc.record({
    piece: fc.oneof(anyPieceName, fc.constantFrom("pawn", "queen")),
    startAt: fc.constantFrom(undefined, undefined, undefined, 2, 3),
    accuracy: fc.constantFrom(0.5, 0.75, 0.9, 1),
  });
  const players = fc.array(player, { minLength: 1, maxLength: 6 });
  const mix = fc.record({
    board: anyCountedBoard(24),
    rules: anyRulesWithAsk,
    overrides,
    players,
    hasSprings: fc.boolean(),
  });
  return fc.sample(mix, { seed: 1, numRuns: count, unbiased: true }).flatMap((drawn) => {
    const squares = drawn.board.squares?.map((square) =>
      drawn.hasSprings && square.at % 3 === 0 ? { at: square.at, effect: spring.name } : square,
    );
    const board = { ...drawn.board, squares };
    const accuracies = drawn.players.map(({ accuracy }) => accuracy);
    const options = { rules: { ...drawn.rules, ...drawn.overrides }, players: drawn.players, accuracy: accuracies };
    const withKinds = { ...options, pieces: [queen], effects: [spring] };
    const pieces = unlessRefused(() => seatingOf(board, withKinds).pieces);
    if (!pieces?.[0]) return [];
    const { ruleset } = pieces[0];
    const throws = allThrows(ruleset);
    return {
      setup: { ruleset, pieces, headStarts: drawn.players.map(({ startAt }) => startAt) },
      accuracies,
      opening: openingPositions(board, withKinds),
      throws,
      ranks: throws.map((faces) => rankOf(ruleset, faces)),
      description: JSON.stringify({ board, ...options }),
    };
  });
}

function rankOf({ dice, rules }: Ruleset, faces: readonly number[]): number {
  const { total, bonus } = rollOf(faces, dice.sides, rules.rollAgain);
  return 2 * total + Number(bonus);
}

/** In the order in which the simulation numbers them: by total, with a bonus roll last among its equals. */
function allThrows(ruleset: Ruleset): number[][] {
  const { count, sides } = ruleset.dice;
  return Array.from({ length: sides ** count }, (_, index) =>
    Array.from({ length: count }, (_, die) => 1 + (Math.floor(index / sides ** die) % sides)),
  ).sort((one, other) => rankOf(ruleset, one) - rankOf(ruleset, other));
}

const below = (limit: number, random: Random): number => Math.floor(random.fraction() * limit);

/** A throw, and a number from 0 to 1 that answers any question: rightly, if it is below the player's accuracy. */
interface Draw {
  readonly index: number;
  readonly answer: number;
}

function anyDraw({ throws }: Case, random: Random): Draw {
  return { index: below(throws.length, random), answer: random.pick([0.01, 0.49, 0.51, 0.74, 0.76, 0.89, 0.91, 0.99]) };
}

/** The random number that makes the simulation play a draw: in its class's share of the throws, as far along as its answer. */
function fractionFor({ ranks }: Case, { index, answer }: Draw): number {
  const isAlike = (rank: number): boolean => rank === ranks[index];
  return (ranks.findIndex(isAlike) + answer * ranks.filter(isAlike).length) / ranks.length;
}

/** One roll by the engine, with best play if there is a choice. */
function roll(
  { setup, accuracies, throws }: Case,
  state: GameState,
  draw: Draw | undefined,
): { state: GameState; move: Move } {
  const { index, answer } = draw ?? expect.unreachable("The engine wanted more throws than the simulation.");
  const accuracy = Number(accuracies[currentSeat(state.seats)]);
  let played = step(setup, state, { type: "roll", dice: throws[index] });
  if (played.state.question) played = step(setup, played.state, { type: "answer", right: answer < accuracy });
  if (played.move) return { state: played.state, move: played.move };
  return step(setup, played.state, { type: "choose", square: bestTarget(setup, played.state, true, accuracy) });
}

/** Pieces heaped on a few squares, some owing turns, and then a few rolls, which may stop in the middle of a turn. */
function midGame(game: Case, random: Random): GameState {
  const { ruleset, pieces } = game.setup;
  const { start } = ruleset.rules;
  const heaps = [0, 1].map(() => start + below(ruleset.board.size - start, random));
  const squares = modelsOf(pieces, game.accuracies).map(({ turnsLeft }) => {
    const square = random.pick(heaps);
    return Number.isFinite(turnsLeft[square]) ? square : start;
  });
  const opening = openingState(game.setup);
  const owing = opening.seats.queue.flatMap((seat) =>
    new Array<number>(seat > 0 ? random.pick([0, 0, 0, 0, 1, 3]) : 0).fill(seat),
  );
  let state: GameState = { ...opening, squares, seats: { ...opening.seats, owing }, turn: beginTurn(squares[0] ?? 0) };
  for (let left = below(4, random); left > 0; left--) {
    const next = roll(game, state, anyDraw(game, random));
    if (!next.move.won) state = next.state;
  }
  return state;
}

interface Played {
  /** The game as it stood after each turn, with the seats in `order`. */
  readonly afterTurns: (GameResult & { readonly questions: readonly number[] })[];
  readonly moves: { move: Move; before: GameState }[];
}

/** Plays by the engine to the first finisher, or to the end of the turn that reaches `mostRolls`. */
function playByEngine(
  game: Case,
  from: GameState,
  order: readonly number[],
  nextThrow: (seat: number) => Draw | undefined,
  mostRolls = Number.POSITIVE_INFINITY,
): Played {
  const played: Played = { afterTurns: [], moves: [] };
  const asked = order.map(() => 0);
  for (let before = from, turns = 1; ; ) {
    const { state, move } = roll(game, before, nextThrow(currentSeat(before.seats)));
    const rolls = played.moves.push({ move, before });
    before = state;
    if (move.right !== undefined) asked[order.indexOf(move.seat)]++;
    if (goesOn(move.next)) continue;
    const winner = move.won ? order.indexOf(move.seat) : null;
    const squares = order.map((seat) => state.squares[seat] ?? -1);
    played.afterTurns.push({
      winner,
      rounds: Math.ceil(turns / order.length),
      turns,
      rolls,
      squares,
      questions: [...asked],
    });
    if (move.won || rolls >= mostRolls) return played;
    turns += 1 + move.missed.length;
  }
}

/** The situations in which the two could differ. Each must come up often, or the comparison would prove little. */
function situationsIn(
  { ruleset }: GameSetup,
  move: Move,
  { squares, seats, turn }: GameState,
): Record<string, boolean> {
  const captured = move.hops.flatMap((hop) => (hop.type === "capture" ? hop.seat : []));
  const meetsAnother = squares.some((square, seat) => seat !== move.seat && square === move.to);
  const couldCapture = ruleset.rules.capture && meetsAnother && !isSafe(ruleset, move.to);
  return {
    "a capture of several": captured.length > 1,
    "a capture in the middle of a turn": captured.length > 0 && goesOn(move.next),
    "a capture of a piece that owes a turn": captured.some((seat) => seats.owing.includes(seat)),
    "a capture on the square that the piece left": captured.length > 0 && move.to === move.from,
    "a blocked piece beside another": couldCapture && move.blocked !== null,
    "a penalised piece beside another": couldCapture && move.hops[0]?.type === "penalty",
    "a meeting without the capture rule": !ruleset.rules.capture && meetsAnother,
    "several missed turns in a row": move.missed.length > 1,
    "a square that costs several turns": move.turnsToMiss !== undefined,
    "a move back or forward": move.hops.some((hop) => hop.type === "effect" && hop.effect !== spring.name),
    "a wrong answer beside another piece": couldCapture && move.right === false && move.target === null,
    "a wrong answer in the middle of a turn": move.right === false && turn.rolls > 0,
    "a capture on a snake that was escaped": captured.length > 0 && move.notTaken === "snake",
    "a capture at a ladder that was not climbed": captured.length > 0 && move.notTaken === "ladder",
    "a choice after a right answer": move.chosen && move.right === true,
    "a choice after a wrong answer": move.chosen && move.right === false,
    "a choice": move.chosen,
    "a win": move.won,
  };
}

test("roll by roll, the simulation plays the engine's game from any position", () => {
  const random = randomFrom("roll by roll");
  const seen = new Map<string, number>();
  const count = (name: string, happened: boolean) => seen.set(name, (seen.get(name) ?? 0) + Number(happened));

  for (const game of cases(400, fc.record({ capture: fc.constantFrom(true, true, true, false) }))) {
    const { setup, accuracies, description } = game;
    const opening = openingState(setup);
    for (const state of [opening, ...Array.from({ length: 7 }, () => midGame(game, random))]) {
      const { order, positions } = positionsInPlayOrder(setup, state, accuracies);
      const thrown = Array.from({ length: 60 }, () => anyDraw(game, random));
      const left = [...thrown];
      const { afterTurns, moves } = playByEngine(game, state, order, () => left.shift(), 50);

      const compiled = compileGame(state === opening ? game.opening : positions);
      const fractions = thrown.map((draw) => fractionFor(game, draw));
      const simulated = afterTurns.map(({ rolls }) => {
        const [unused, questions] = [fractions.values(), order.map(() => 0)];
        const fraction = (): number => unused.next().value ?? expect.unreachable(description);
        return { ...playGame(compiled, { fraction }, rolls, questions), questions };
      });
      expect(simulated, `${description} from ${JSON.stringify(state)}`).toEqual(afterTurns);

      count("a start in the middle of a turn", state.turn.rolls > 0);
      for (const { move, before } of moves) {
        for (const [name, happened] of Object.entries(situationsIn(setup, move, before))) count(name, happened);
      }
    }
  }
  for (const [name, times] of seen) expect(times, name).toBeGreaterThanOrEqual(20);
});

/** Throws for one seat's piece alone to finish, made up to a whole number of runs. */
function throwsToFinish(game: Case, seat: number, runLength: number, random: Random): Draw[] {
  const { ruleset, pieces, headStarts } = game.setup;
  const setup = { ruleset, pieces: pieces.slice(seat, seat + 1), headStarts: [headStarts?.[seat]] };
  const thrown: Draw[] = [];
  const nextThrow = () => thrown[thrown.push(anyDraw(game, random)) - 1];
  playByEngine({ ...game, setup }, openingState(setup), [0], nextThrow);
  while (thrown.length % runLength !== 0) nextThrow();
  return thrown;
}

/** The 16-bit random numbers that make the fast path play these throws: one for each run. */
function numbersFor(thrown: readonly Draw[], base: number, runLength: number): number[] {
  return Array.from({ length: thrown.length / runLength }, (_, index) => {
    const run = thrown
      .slice(index * runLength, (index + 1) * runLength)
      .reduceRight((sum, draw) => sum * base + draw.index, 0);
    return Math.floor(((run + 0.5) / base ** runLength) * 2 ** 16);
  });
}

/**
 * A source of random words that plays these games for each seat in turn. A word's low half drives the first half of a
 * seat's games, and its high half the rest.
 */
function scriptedWords(drawsBySeat: readonly number[][][], width: number): Pick<Random, "fill"> {
  // A draw of 0 is biased, and must be passed over. These also spread the games over several calls of `fill`.
  const biased = new Array<number>(2 ** 16 % width === 0 ? 0 : 100).fill(0);
  const scripts = drawsBySeat.map((games) => {
    const [low = [], high = []] = [games.slice(0, games.length / 2).flat(), games.slice(games.length / 2).flat()];
    const length = Math.max(low.length, high.length);
    return Array.from({ length }, (_, at) => [...biased, (low[at] ?? 1) | ((high[at] ?? 1) << 16)]).flat();
  });
  return {
    fill(words) {
      const script = scripts[0] ?? expect.unreachable("The fast path wanted more throws than the engine.");
      words.fill(-1).set(script.splice(0, words.length));
      if (script.length === 0) scripts.shift();
    },
  };
}

test("several rolls at a time, the fast path finds the engine's winner and rounds", () => {
  const random = randomFrom("fast path");
  const shortGames = cases(160, fc.constant({ capture: false, ask: "never" })).filter(({ opening }) =>
    opening.every(({ model, node }) => Number(model.turnsLeft[node]) < 40),
  );
  expect(shortGames.length).toBeGreaterThan(100);

  for (const game of shortGames) {
    const { setup, throws, description } = game;
    const compiled = compileGame(game.opening);
    const table = multiRollTableFor(compiled, setup.ruleset.rollClasses) ?? expect.unreachable(description);
    const runLength = Math.round(Math.log(table.width) / Math.log(throws.length));
    const seats = [...setup.pieces.keys()];
    const games = Array.from({ length: 4 }, () => seats.map((seat) => throwsToFinish(game, seat, runLength, random)));

    const byEngine = games.map((thrownBySeat) => {
      const left = structuredClone(thrownBySeat);
      const end = playByEngine(game, openingState(setup), seats, (seat) => left[seat]?.shift()).afterTurns.at(-1);
      return { winner: end?.winner, rounds: end?.rounds };
    });

    const draws = seats.map((seat) => games.map((thrown) => numbersFor(thrown[seat] ?? [], throws.length, runLength)));
    const simulated: unknown[] = [];
    const tally = { add: (winner: number | null, rounds: number) => simulated.push({ winner, rounds }) };
    playMultiRollGames(table, games.length, scriptedWords(draws, table.width), tally);
    expect(simulated, description).toEqual(byEngine);
  }
});
