import { Game } from "snakes-and-ladders";
import { afterEach, expect, it, vi } from "vitest";
import { boardOf, played } from "../support/games.js";

afterEach(() => vi.restoreAllMocks());

function fail(): never {
  throw new Error("listener failed");
}

it("tells of everything, in order", () => {
  const game = new Game({ players: [{ name: "Asha", piece: "knight" }] });
  const heard: string[] = [];
  for (const type of ["start", "choice", "move", "undo", "redo", "finish"] as const) {
    game.on(type, () => heard.push(type));
  }
  game.start();
  game.roll(2);
  game.roll(3);
  game.choose(5);
  game.undo();
  game.redo();
  game.end();
  expect(heard).toEqual(["start", "move", "choice", "move", "undo", "redo", "finish"]);
});

it("tells of a player who joins, once they are seated", () => {
  const game = new Game({ players: ["Asha"] });
  const heard: unknown[] = [];
  game.on("join", ({ name, seat }) => heard.push([name, seat, game.players.length]));
  game.addPlayer("Ben");
  expect(heard).toEqual([["Ben", 1, 2]]);
});

it("stops telling a listener that was removed", () => {
  const game = played({});
  const listener = vi.fn();
  const remove = game.on("move", listener);
  const move = game.roll(1);
  remove();
  game.roll(2);
  expect(listener.mock.calls).toEqual([[move]]);
});

it("passes on what a listener throws, and carries on", () => {
  const game = played({});
  const [later, onError] = [vi.fn(), vi.fn()];
  game.on("move", fail);
  game.on("move", later);
  game.on("error", onError);
  expect(game.roll(3)?.to).toBe(3);
  expect(later).toHaveBeenCalledOnce();
  expect(onError.mock.calls).toEqual([[new Error("listener failed")]]);
});

it.each([false, true])("logs an error that nobody handles (an error listener throws too: %s)", (throwsToo) => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const game = played({});
  game.on("move", fail);
  if (throwsToo) game.on("error", fail);
  game.roll(3);
  expect(log).toHaveBeenCalledOnce();
  expect(game.squares).toEqual([3, 0]);
});

it("keeps the order, and a flat stack, when a listener rolls", () => {
  const game = played({ board: boardOf(10_000) });
  const heard: (number | string)[] = [];
  game.on("move", () => game.status === "in-progress" && game.roll(1));
  game.on("move", ({ index }) => heard.push(index));
  game.on("finish", ({ endedBy }) => heard.push(endedBy));
  game.roll(1);
  expect(heard).toEqual([...new Array(19_999).keys(), "win"]);
});
