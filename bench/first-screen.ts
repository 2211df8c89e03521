// A first visit on a slow phone: how soon there is a board, and how soon a game.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { judge, median, report } from "./measure.js";
import { startNode } from "./online-ours.js";

const VISITS = 7;
const GOAL = { atMost: 1500 };
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** In milliseconds. The first is from the request, and the others are from the page's arrival. */
interface Times {
  readonly arrival: number;
  readonly board: number;
  readonly game: number;
}

/** Runs in the page, so that no time is lost in asking it. It presses Play in the moment after the board is painted. */
const VISITOR = `
  const painted = (selector) => new Promise(function look(resolve) {
    requestAnimationFrame(() => (document.querySelector(selector) ? setTimeout(resolve) : look(resolve)));
  });
  window.times = (async () => {
    await painted(".preview svg");
    const board = performance.now();
    document.querySelector(".play-buttons .primary").click();
    await painted('.game-layout:has(.board svg) .roll[aria-disabled="false"]');
    const arrival = performance.getEntriesByType("navigation")[0].responseEnd;
    return { arrival, board: board - arrival, game: performance.now() - arrival };
  })();`;

export async function benchFirstScreen(browser: Browser): Promise<void> {
  console.log(
    `A first visit to \`ladders serve\` on slow 4G, with the processor slowed four times: median of ${VISITS}`,
  );
  const folder = mkdtempSync(join(tmpdir(), "ladders-bench-"));
  const server = await startNode(join(folder, "games.sqlite"));
  try {
    const visits: Times[] = [];
    while (visits.length < VISITS) visits.push(await visit(browser, server.url));
    const typical = (name: keyof Times): number => median(visits.map((times) => times[name]));
    report("from the request until the page arrives", typical("arrival"), "ms");
    judge("from its arrival until a board shows, and Play is pressed", typical("board"), GOAL, "ms");
    judge("from its arrival until that game shows, ready to roll", typical("game"), GOAL, "ms");
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

/** Each visit has a new profile, and so an empty cache. */
async function visit(browser: Browser, url: string): Promise<Times> {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_4G);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(VISITOR);
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate<Times>("times");
  await page.close();
  return times;
}
