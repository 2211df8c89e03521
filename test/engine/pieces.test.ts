import { Game, type PieceKind } from "snakes-and-ladders";
import { expect, it } from "vitest";
import { boardOf, played, refusal } from "../support/games.js";

/** A lone piece on a square of a 10 by 10 board. */
function standing(piece: string, square: number, jumps = ""): Game {
  return played({ board: boardOf(100, `2-${square} ${jumps}`), players: [{ name: "Asha", piece }] }, 2);
}

it.each([
  ["knight", 45, 3, [24, 26, 34, 38, 48, 54, 58, 64, 66]],
  ["knight", 1, 3, [4, 18, 22]],
  ["knight", 99, 3, [78, 80, 84]],
  ["bishop", 45, 1, [35, 37, 46, 55, 57]],
  ["bishop", 45, 2, [23, 27, 47, 63, 67]],
  ["bishop", 10, 1, [11, 12]],
])("a %s on %i that rolls %i chooses among %j", (piece, square, total, targets) => {
  const game = standing(piece, square);
  expect(game.roll(total)).toBeNull();
  expect(game.pending).toEqual({ dice: [total], targets });
});

it.each([
  ["pawn", 3],
  ["knight", 2],
  ["bishop", 3],
])("a %s only walks on a %i", (piece, total) => {
  expect(standing(piece, 45).roll(total)).toMatchObject({ to: 45 + total, chosen: false });
});

it("a knight cannot leap from off the board", () => {
  expect(played({ players: [{ name: "Asha", piece: "knight" }] }).roll(3)?.to).toBe(3);
});

it("a piece must take its only move, even backwards", () => {
  expect(standing("bishop", 99).roll(2)?.hops).toEqual([{ type: "leap", from: 99, to: 77 }]);
});

it("a leap is a landing, and can be previewed", () => {
  const game = standing("knight", 45, "24-90");
  game.roll(3);
  const preview = game.preview(24);
  expect(preview).toMatchObject({ chosen: true, target: 24, to: 90, hops: [{ type: "leap" }, { type: "ladder" }] });
  expect(game.squares).toEqual([45]);
  expect(game.choose(24)).toEqual(preview);
});

it("playToEnd takes the target that rests highest", () => {
  const game = standing("knight", 45, "24-100");
  game.roll(3);
  game.playToEnd();
  expect(game.moves.map(({ target }) => target)).toEqual([2, 24]);
});

it("leaps to no square are ignored, and repeats count once", () => {
  const pieces = [{ name: "wild", leaps: () => [0, 101, 2.5, 50, 50] }];
  expect(played({ pieces, players: [{ name: "Asha", piece: "wild" }] }, 1, 1).pending?.targets).toEqual([2, 50]);
});

it.each<[string, unknown]>([
  ["has no leaps", { name: "knight2" }],
  ["takes a built-in name", { name: "knight", leaps: () => [] }],
  ["answers with no list", { name: "knight2", leaps: () => undefined }],
])("a kind that %s is refused", (_, kind) => {
  const options = { pieces: [kind as PieceKind], players: [{ name: "Asha", piece: "knight2" }] };
  expect(refusal(() => new Game(options)).code).toBe("bad-kind");
});
