import fc from "fast-check";
import { expect, it } from "vitest";
import type { PieceKind } from "../../src/engine/pieces/piece-kind.js";
import type { Ruleset } from "../../src/engine/turn/ruleset.js";
import { beginTurn, resultsOf, type Turn } from "../../src/engine/turn/turn.js";
import { rulesetOf } from "../../src/engine/validation/check-ruleset.js";
import { pieceCatalogue, pieceKindNamed } from "../../src/engine/validation/kinds.js";
import { trapsOf } from "../../src/engine/validation/traps.js";
import { anyCountedBoard, anyPieceName, anyRulesWithAsk, unlessRefused } from "../support/arbitraries.js";

/** Every whole state of a turn that a lone piece can reach, and never finish from by right answers, with no short cuts. */
function stuckTurns(ruleset: Ruleset, kind: PieceKind, headStart?: number): Turn[] {
  const keyOf = ({ square, rolls, streakFrom }: Turn) => `${square} ${rolls} ${streakFrom}`;
  const { start } = ruleset.rules;
  const turns = new Map([start, headStart ?? start].map(beginTurn).map((turn) => [keyOf(turn), turn]));
  const sources = new Map<string, string[]>();
  for (const [key, turn] of turns) {
    if (turn.square === ruleset.board.size) continue;
    const after = (right: boolean) =>
      ruleset.rollClasses.flatMap((roll) => resultsOf(ruleset, kind, turn, roll, right));
    for (const { turn: next } of after(false)) turns.set(keyOf(next), next);
    for (const { turn: next } of after(true)) {
      turns.set(keyOf(next), next);
      sources.set(keyOf(next), [...(sources.get(keyOf(next)) ?? []), key]);
    }
  }
  const finishing = new Set([keyOf(beginTurn(ruleset.board.size))]);
  for (const key of finishing) for (const source of sources.get(key) ?? []) finishing.add(source);
  return [...turns.values()].filter((turn) => !finishing.has(keyOf(turn)));
}

it("trapsOf agrees with a search over whole turn states", () => {
  const penaltiesWithTraps = new Set<string>();
  const property = fc.property(
    anyCountedBoard(16),
    anyRulesWithAsk,
    anyPieceName,
    fc.nat(30),
    (board, rules, piece, pick) => {
      const ruleset = unlessRefused(() => rulesetOf(board, rules));
      fc.pre(ruleset !== undefined);
      const kind = pieceKindNamed(piece, pieceCatalogue([]));
      const headStart = pick > 0 && pick < board.size ? pick : undefined;
      const stuck = stuckTurns(ruleset, kind, headStart);
      const punishes = rules.penalty !== "none" && rules.rollAgain !== "never";
      const squares = new Set(stuck.filter(({ rolls }) => !punishes || rolls === 0).map(({ square }) => square));
      expect(trapsOf(ruleset, kind, headStart)).toEqual([...squares].sort((a, b) => a - b));
      expect(squares.size > 0).toBe(stuck.length > 0);
      if (punishes && stuck.length > 0) penaltiesWithTraps.add(rules.penalty);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 700 });
  expect(penaltiesWithTraps).toEqual(new Set(["void-roll", "void-turn", "restart"]));
});
