import fc from "fast-check";
import { Game, seededDice } from "snakes-and-ladders";
import { expect, it } from "vitest";
import { playableSetup, type Setup } from "../support/arbitraries.js";
import { throughJson } from "../support/games.js";

/** Checks games of up to 40 steps, which may stop with a choice due. */
function forAllGames(check: (game: Game, setup: Setup) => void): void {
  const steps = fc.array(fc.nat(), { maxLength: 40, size: "max" });
  const property = fc.property(playableSetup(), fc.nat(), steps, (setup, seed, picks) => {
    const game = new Game({ ...setup, dice: seededDice(seed) });
    game.start();
    for (const pick of picks) {
      const targets = game.pending?.targets;
      if (targets) game.choose(targets[pick % targets.length] as number);
      else if (game.status === "in-progress") game.roll();
    }
    check(game, setup);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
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
    const squares: number[] = players.map(() => rules.start);
    for (const move of game.moves) {
      for (const hop of move.hops) {
        const seat = hop.type === "capture" ? hop.seat : move.seat;
        expect(hop.from).toBe(squares[seat]);
        expect(Number.isInteger(hop.to) && hop.to >= rules.start && hop.to <= board.size).toBe(true);
        squares[seat] = hop.to;
      }
      expect(move.to).toBe(squares[move.seat]);
      if (rules.chain && move.target !== null) expect(board.jumps.some(({ from }) => from === move.to)).toBe(false);
    }
    expect(game.squares).toEqual(squares);
  });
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
  fc.assert(property, { seed: 1, numRuns: 300 });
});
