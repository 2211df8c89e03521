import fc from "fast-check";
import { analyze, analyzeSquares, Board, boards, expectedTurns, Game, simulate } from "snakes-and-ladders";
import { expect, test } from "vitest";
import { queen } from "../../examples/queen.js";
import { spring } from "../../examples/spring.js";
import { unlessRefused } from "../support/arbitraries.js";
import { boardOf } from "../support/games.js";
import { anyLesson, expectClose, expectSampled, meanOf, playedGames, roundsOf } from "./support.js";

const sum = (values: readonly number[] | null): number => (values ?? []).reduce((total, value) => total + value, 0);

const shortSetup = anyLesson(24)
  .filter(({ board, rules, players, accuracy }) =>
    players.every(({ piece }, seat) => expectedTurns(board, { rules, piece, accuracy: accuracy[seat] }) < 30),
  )
  .map((setup) => ({ ...setup, board: Board.from(setup.board) }));

test.each([
  { capture: false, numRuns: 12 },
  { capture: true, numRuns: 2 },
])("analysis, simulation and play agree, with capture $capture", ({ capture, numRuns }) => {
  const property = fc.property(shortSetup, ({ board, players, accuracy, ...setup }) => {
    const rules = { ...setup.rules, capture };
    fc.pre(!capture || players.length > 1);
    const odds = analyze(board, { rules, players, accuracy });
    fc.pre((odds.expectedGameRolls ?? Number.POSITIVE_INFINITY) < 200);
    expect(odds.method).toBe(capture ? "simulated" : "exact");
    expectClose(sum(odds.winChances), 1);
    expectClose(odds.expectedGameQuestions, sum(odds.questionsBySeat));

    const games = playedGames({ board, rules, players, accuracy }, 300);
    expectSampled(meanOf(games, roundsOf), odds.expectedRounds);
    expectSampled(
      meanOf(games, (game) => game.moves.length),
      odds.expectedGameRolls,
    );
    expectSampled(
      meanOf(games, (game) => (roundsOf(game) - 1) * players.length + (game.winner?.seat ?? 0) + 1),
      odds.expectedGameTurns,
    );

    const simulated = simulate(board, { rules, players, accuracy, games: 10_000, seed: 1 });
    expect(Math.abs(simulated.meanRounds - Number(odds.expectedRounds))).toBeLessThan(
      5 * simulated.standardError + 1e-3,
    );
    for (const [seat, chance] of (odds.winChances ?? []).entries()) {
      expect(Math.abs(Number(simulated.winChances[seat]) - chance)).toBeLessThan(0.025);
      expectSampled(
        meanOf(games, (game) => game.winner?.seat === seat),
        chance,
      );
      expectSampled(
        meanOf(games, ({ moves }) => moves.filter((move) => move.seat === seat && "right" in move).length),
        odds.questionsBySeat?.[seat],
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns });
});

test("a lone piece's figures agree with its distribution", () => {
  const property = fc.property(shortSetup, ({ board, rules, players: [player], accuracy: [accuracy] }) => {
    const odds = analyze(board, { rules, accuracy, players: 1, piece: player?.piece });
    const chances = odds.distribution ?? [];
    const mean = sum(chances.map((chance, turn) => chance * turn));
    expectClose(sum(chances), 1);
    expectClose(odds.expectedTurns, mean);
    expectClose(expectedTurns(board, { rules, accuracy, piece: odds.piece }), mean);
    expectClose(odds.expectedRounds, mean);
    expectClose(odds.expectedGameRolls, odds.expectedRolls);
    expectClose(odds.expectedGameQuestions, odds.expectedQuestions);
    expectClose(odds.standardDeviation ** 2, sum(chances.map((chance, turn) => chance * (turn - mean) ** 2)), 1e-8);
    expect(odds.fewestTurns).toBe(chances.findIndex((chance) => chance > 0));
    expectClose(chances[Number(odds.modeTurns)], Math.max(...chances));
    expect(sum(chances.slice(0, Number(odds.medianTurns)))).toBeLessThan(0.5);
    expect(sum(chances.slice(0, Number(odds.medianTurns) + 1))).toBeGreaterThan(0.5 - 1e-9);
    expect(odds.percentiles?.[90]).toBe(odds.rounds90);
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test("the shortest game replays to a win in that many turns", () => {
  const property = fc.property(shortSetup, ({ board, rules, players: [player], accuracy: [accuracy] }) => {
    const players = [{ name: "Asha", piece: player?.piece }];
    const { shortestGame, fewestTurns } = analyze(board, { rules, players, accuracy });
    const game = new Game({ board, rules, players });
    game.start();
    for (const { dice, right, choice } of shortestGame) {
      game.roll(dice);
      if (right !== undefined) game.answer(right);
      if (choice !== undefined) game.choose(choice);
    }
    expect([game.endedBy, roundsOf(game)]).toEqual(["win", fewestTurns]);
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});

test("visits and uses are those of played games, and turns added those of the board without the jump", () => {
  const property = fc.property(shortSetup, ({ board, rules, players: [player], accuracy: [accuracy] }) => {
    const options = { rules, accuracy, piece: player?.piece };
    const { landings, visits, jumps } = analyzeSquares(board, options);
    const games = playedGames(
      { board, rules, players: [{ name: "Asha", piece: player?.piece }], accuracy: [accuracy] },
      300,
    ).map(({ moves }) => moves.filter(({ hops }) => hops.length > 0 && hops[0]?.type !== "penalty"));
    expectClose(visits[board.size], 1);
    expectClose(sum(landings), sum(visits));
    for (const [square, times] of visits.entries()) {
      expectSampled(
        meanOf(games, (moves) => moves.filter(({ to }) => to === square).length),
        times,
      );
    }
    for (const { from, uses, turnsAdded } of jumps) {
      const isUse = (hop: { type: string; from: number }) => hop.from === from && /snake|ladder/.test(hop.type);
      expectSampled(
        meanOf(games, (moves) => moves.flatMap(({ hops }) => hops).filter(isUse).length),
        uses,
      );
      const others = board.jumps.filter((jump) => jump.from !== from);
      const without = unlessRefused(() => expectedTurns({ ...board.toJSON(), jumps: others }, options));
      if (without === undefined) expect(turnsAdded).toBeNull();
      else expectClose(turnsAdded, expectedTurns(board, options) - without);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 10 });
});

test.each([
  { name: "queen", board: boards.classic, piece: "queen", plain: boards.classic },
  {
    name: "spring",
    board: boardOf(36, "30-4", { 5: "spring", 9: "spring" }),
    piece: "pawn",
    plain: boardOf(36, "30-4"),
  },
])("the examples' $name gets odds with no further code", ({ board, piece, plain }) => {
  const kinds = { pieces: [queen], effects: [spring] };
  const players = [{ name: "Asha", piece }];
  const mean = analyze(board, { ...kinds, players }).expectedTurns;
  expectSampled(meanOf(playedGames({ ...kinds, board: Board.from(board), players }, 4000), roundsOf), mean);
  expectClose(simulate(board, { ...kinds, players, games: 50_000, seed: 1 }).meanRounds, mean, 0.015);
  expect(mean).toBeLessThan(expectedTurns(plain));
});
