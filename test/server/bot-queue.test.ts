import { expect, test } from "vitest";
import { BotQueue } from "../../src/server/game/bot-queue.js";
import { onlineLimits } from "../../src/server/limits.js";

test("only a few games of bots are under way at once, and all are played out", async () => {
  const batchesLeft = new Map(Array.from({ length: 20 }, (_, game) => [`game ${game}`, 1 + (game % 5)]));
  const underWay = new Set();
  let most = 0;
  const queue = new BotQueue(async (game) => {
    most = Math.max(most, underWay.add(game).size);
    await new Promise(setImmediate);
    batchesLeft.set(game, batchesLeft.get(game) - 1);
    if (batchesLeft.get(game) > 0) queue.add(game);
    else underWay.delete(game);
  });
  for (const game of batchesLeft.keys()) queue.add(game);
  await expect.poll(() => [...new Set(batchesLeft.values())]).toEqual([0]);
  expect(most).toBe(onlineLimits.botGamesAtOnce);
});
