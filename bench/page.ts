import type { Page } from "playwright-core";
import { Game, seededDice } from "snakes-and-ladders";
import { launchChromium } from "../scripts/chromium.js";
import { hostPage } from "../scripts/static-host.js";
import { benchFirstScreen } from "./first-screen.js";
import { judge, report } from "./measure.js";

/** A browser reports a task only if it takes this long. */
const LONG_TASK_MS = 50;

/** Makes the page's dice show these faces, and starts noting long tasks. */
const preparation = (faces: readonly number[]): string => `
  const faces = ${JSON.stringify(faces)};
  crypto.getRandomValues = (bytes) => bytes.fill(faces.shift() - 1);
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });`;

/** The faces of a game of about 30 rolls that has both snakes and ladders in it. */
function facesOfAGame(): number[] {
  for (let seed = 0; ; seed++) {
    const game = new Game({ players: ["Asha", "Ben"], dice: seededDice(seed) });
    game.playToEnd();
    const snakes = game.moves.filter(({ hops }) => hops.some(({ type }) => type === "snake"));
    if (game.moves.length <= 32 && snakes.length >= 2) return game.moves.flatMap(({ dice }) => dice);
  }
}

const takeLongTasks = (page: Page): Promise<number[]> => page.evaluate("longTasks.splice(0)");

export async function benchPage(): Promise<void> {
  const faces = facesOfAGame();
  const host = await hostPage();
  const browser = await launchChromium();
  try {
    await benchFirstScreen(browser);
    console.log("A whole game on the classic board in Chromium, with animation and sound");
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(preparation(faces));
    await page.goto(host.url);
    await page.getByLabel("Or pick a board").selectOption("classic");
    await page.getByText("100 squares, about").waitFor();
    await page.locator(".primary").focus();
    await page.waitForTimeout(1000);
    await takeLongTasks(page);

    // Playwright's own queries run on the page's thread, so from here on it only presses keys and looks for one element.
    await page.keyboard.press("Enter");
    await page.waitForTimeout(1500);
    const opening = await takeLongTasks(page);
    let rolls = 0;
    for (; ; rolls++) {
      await page.waitForFunction(`document.querySelector('.results, .roll[aria-disabled="false"]') !== null`, null, {
        polling: 100,
      });
      if (await page.evaluate(`document.querySelector(".results") !== null`)) break;
      await page.keyboard.press("Enter");
    }
    await page.waitForTimeout(3000);
    const playing = await takeLongTasks(page);

    report("rolls played", rolls, "");
    judge(`tasks over ${LONG_TASK_MS} ms, from Play to the board`, opening.length, { atMost: 0 }, "");
    judge(`tasks over ${LONG_TASK_MS} ms, from there to the confetti`, playing.length, { atMost: 0 }, "");
    for (const duration of [...opening, ...playing]) report("a long task", duration, "ms");
  } finally {
    await browser.close();
    host.close();
  }
}
