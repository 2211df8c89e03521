import fc from "fast-check";
import { Game, seededDice } from "snakes-and-ladders";
import { expect, it } from "vitest";
import { playableSetup, type Setup, unlessRefused } from "../support/arbitraries.js";
import { throughJson } from "../support/games.js";

/** Checks games of up to 40 steps, which may stop with an answer or a choice due. */
function forAllGames(check: (game: Game, setup: Setup) => void): void {
  const steps = fc.array(fc.nat(), { maxLength: 40, size: "max" });
  const property = fc.property(playableSetup(), fc.nat(), steps, (setup, seed, picks) => {
    const game = new Game({ ...setup, dice: seededDice(seed) });
    game.start();
    for (const pick of picks) {
      const targets = game.pending?.targets;
      if (game.question) game.answer(pick % 3 > 0);
      else if (targets) game.choose(targets[pick % targets.length] as number);
      else if (game.status === "in-progress") game.roll();
    }
    check(game, setup);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
}

it("undo then redo is the identity, to any depth", () => {
  forAllGames((game) => {
    const views: string[] = [];
    while (game.canUndo) {
      views.unshift(JSON.stringify(game.view()));
      game.undo();
    }
    expect(game.moves).toEqual([]);
    for (const view of views) {
      game.redo();
      expect(JSON.stringify(game.view())).toBe(view);
    }
  });
});

it("a replayed record equals its game", () => {
  forAllGames((game) => {
    const replayed = Game.fromRecord(throughJson(game.toRecord()));
    expect(replayed.view()).toEqual(game.view());
    expect(replayed.toRecord()).toEqual(game.toRecord());
  });
});

it("hops alone lead every piece, by legal squares, to where it stands", () => {
  forAllGames((game, { board, rules, players }) => {
    const squares: number[] = players.map(({ startAt }) => startAt ?? rules.start);
    for (const move of game.moves) {
      for (const hop of move.hops) {
        const seat = hop.type === "capture" ? hop.seat : move.seat;
        expect(hop.from).toBe(squares[seat]);
        expect(Number.isInteger(hop.to) && hop.to >= rules.start && hop.to <= board.size).toBe(true);
        squares[seat] = hop.to;
      }
      expect(move.to).toBe(squares[move.seat]);
      if (rules.chain && move.target !== null && !move.notTaken)
        expect(board.jumps.some(({ from }) => from === move.to)).toBe(false);
    }
    expect(game.squares).toEqual(squares);
  });
});

it("a question is asked just when the rules say, and its answer does what they say", () => {
  forAllGames((game, { board, rules }) => {
    for (const { right, target, from, to, chosen, hops, blocked, next } of game.moves) {
      const jump = board.jumps.find((one) => one.from === target);
      const hadTarget = blocked === null && hops[0]?.type !== "penalty";
      if (rules.ask !== "jumps") expect(right !== undefined).toBe(rules.ask === "rolls" && hadTarget);
      else if (jump || !chosen) expect(right !== undefined).toBe(jump !== undefined);

      if (rules.ask === "rolls" && right === false) expect([to, target, hops, next]).toEqual([from, null, [], "pass"]);
      if (rules.ask === "jumps" && jump) {
        const isTaken = hops.some((hop) => hop.from === jump.from && /snake|ladder/.test(hop.type));
        expect(isTaken).toBe(right === jump.to > jump.from);
      }
    }
  });
});

it("a player misses exactly the turns that their squares cost", () => {
  forAllGames((game, { board, players }) => {
    const owed = players.map(() => 0);
    for (const { seat, to, next, missed, turnsToMiss = 1 } of game.moves) {
      expect(owed[seat]).toBe(0);
      if (next === "skip") {
        expect(turnsToMiss).toBe(board.squares?.find(({ at }) => at === to)?.count ?? 1);
        owed[seat] = turnsToMiss;
      }
      for (const other of missed) expect(owed[other]--).toBeGreaterThan(0);
    }
  });
});

it("right answers under `rolls` play the game that has no questions, with the same dice", () => {
  const property = fc.property(playableSetup(16), fc.nat(), (setup, seed) => {
    const [asking, plain] = (["rolls", "never"] as const).map((ask) =>
      unlessRefused(() => new Game({ ...setup, rules: { ...setup.rules, ask }, dice: seededDice(seed) })),
    );
    fc.pre(asking !== undefined && plain !== undefined);
    for (const game of [asking, plain]) {
      game.start();
      while (game.status === "in-progress" && game.moves.length < 30) {
        if (game.question) game.answer(true);
        else if (game.pending) game.choose(game.pending.targets[0] as number);
        else game.roll();
      }
    }
    expect(asking.moves.map(({ right, ...move }) => move)).toEqual(plain.moves);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it("a board that passes the checks can be finished", () => {
  const property = fc.property(playableSetup(16), fc.nat(), (setup, seed) => {
    // The checks speak for a lone piece. Rivals can be forced to capture each other for ever.
    const game = new Game({ ...setup, rules: { ...setup.rules, capture: false }, dice: seededDice(seed) });
    // A fixed strategy can circle for ever where random choices cannot.
    const chooser = seededDice(`choices ${seed}`);
    let choices = 0;
    game.playToEnd(({ pending }) => {
      const targets = pending?.targets ?? [];
      const [face = 1] = chooser.roll({ count: 1, sides: targets.length }, choices++);
      return targets[face - 1] as number;
    });
    expect(game.endedBy).toBe("win");
    expect(game.ranking).toHaveLength(setup.rules.playOn ? setup.players.length : 1);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
