import { expect, test } from "vitest";
import { BotQueue } from "../../src/server/game/bot-queue.js";
import { onlineLimits } from "../../src/server/limits.js";

/** Plays games of so many batches each. `onBatch` hears how many have been played in all, and may add a game. */
async function playOut(lengths, onBatch = () => {}) {
  const batchesLeft = new Map();
  const order = [];
  let [playing, mostAtOnce] = [0, 0];
  const queue = new BotQueue(async (game) => {
    mostAtOnce = Math.max(mostAtOnce, ++playing);
    order.push(game);
    onBatch(order.length, add);
    await new Promise(setImmediate);
    playing--;
    batchesLeft.set(game, batchesLeft.get(game) - 1);
    if (batchesLeft.get(game) > 0) queue.add(game);
  });
  function add(game, batches) {
    batchesLeft.set(game, batches);
    queue.add(game);
  }
  for (const [game, batches] of lengths.entries()) add(`game ${game}`, batches);
  await expect.poll(() => [...new Set(batchesLeft.values())]).toEqual([0]);
  return { order, mostAtOnce };
}

test("only a few games of bots play at once, and all are played out", async () => {
  const { mostAtOnce } = await playOut(Array.from({ length: 20 }, (_, game) => 1 + (game % 5)));
  expect(mostAtOnce).toBe(onlineLimits.botGamesAtOnce);
});

test("a short game that arrives among 40 long ones goes next, and does not wait for them to end", async () => {
  const { order } = await playOut(Array(40).fill(100), (played, add) => played === 400 && add("family", 3));
  expect(order.indexOf("family")).toBe(400);
  expect(order.lastIndexOf("family")).toBeLessThanOrEqual(400 + 3 * onlineLimits.botGamesAtOnce);
});

test("long games all move on, each in a few runs of batches", async () => {
  const { order } = await playOut(Array(40).fill(100));
  expect(new Set(order.slice(0, 40)).size).toBe(40);
  const isAfterBreak = (game, turn) => !order.slice(Math.max(0, turn - 8), turn).includes(game);
  expect(order.filter((game, turn) => game === "game 20" && isAfterBreak(game, turn))).toHaveLength(7);
});
