import { boards } from "snakes-and-ladders";
import { launchChromium } from "../scripts/chromium.js";
import { hostPage } from "../scripts/static-host.js";
import { geometryOf } from "../src/art/index.js";
import { judge, median, report } from "./measure.js";

const FRAME_MS = 16;
/** Nothing starts or ends on these, so a press there begins a new jump. */
const STARTS = [79, 33];

/**
 * Times each move from the event's own stamp, which is before it is handed to the page, until the figures have
 * changed and the page is laid out again. A move that changes no digit is not counted.
 */
const STOPWATCH = `
  window.delays = [];
  window.work = [];
  let moved, handed;
  addEventListener("pointermove", (event) => { moved = event.timeStamp; handed = performance.now(); }, true);
  addEventListener("pointerup", () => { moved = undefined; }, true);
  const figures = document.querySelector(".odds-summary");
  new MutationObserver(() => {
    if (moved === undefined || figures.getAttribute("aria-busy") === "true") return;
    figures.getBoundingClientRect();
    delays.push(performance.now() - moved);
    work.push(performance.now() - handed);
    moved = undefined;
  }).observe(figures, { subtree: true, childList: true, characterData: true, attributes: true });`;

function percentile95(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(0.95 * values.length) - 1] ?? Number.NaN;
}

export async function benchDesigner(): Promise<void> {
  console.log("Dragging a jump over every square of the classic board, in Chromium");
  const geometry = geometryOf(boards.classic);
  const host = await hostPage();
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
    await page.goto(`${host.url}#design`);
    await page.locator(".surface").waitFor();
    await page.waitForTimeout(1000);
    const box = await page.locator(".surface").boundingBox();
    if (!box) throw new Error("The board is not showing.");
    const moveTo = async (square: number): Promise<void> => {
      const { x, y } = geometry.centre(square);
      await page.mouse.move(box.x + (x * box.width) / geometry.width, box.y + (y * box.width) / geometry.width);
      // Twenty squares a second is a brisk drag.
      await page.waitForTimeout(50);
    };

    const sweep = async (): Promise<number[]> => {
      const delays: number[] = [];
      for (const start of STARTS) {
        await moveTo(start);
        await page.mouse.down();
        await page.evaluate("delays.length = 0");
        for (let square = 1; square <= boards.classic.size; square++) await moveTo(square);
        delays.push(...(await page.evaluate<number[]>("delays")));
        await page.keyboard.press("Escape");
        await page.mouse.up();
      }
      return delays;
    };

    await page.evaluate(STOPWATCH);
    const delays = await sweep();
    judge("moves that changed the figures", delays.length, { atLeast: 150 }, "");
    report("from the move to the new figures, median", median(delays), "ms");
    judge("95th percentile", percentile95(delays), { atMost: FRAME_MS }, "ms");
    report("95th percentile, from when the page is handed the move", percentile95(await page.evaluate("work")), "ms");
    await page.getByLabel("Show visits").check();
    await page.getByRole("radio", { name: "Table" }).check();
    report("95th percentile, with the heat map and each jump's worth", percentile95(await sweep()), "ms");
  } finally {
    await browser.close();
    host.close();
  }
}
