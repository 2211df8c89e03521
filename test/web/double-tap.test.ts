import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, eventually, gameAfter, PHONE, rollsStored, useBrowser, waitForStatus } from "../support/browser.js";

const { visit, resume } = useBrowser();
const prepare = (blank: Page) => blank.clock.install();

describe.each(["touch", "mouse"])("by %s", (pointer) => {
  /** Two presses, 150 ms apart by the page's clock, however slow the machine is. */
  async function doubleTap(control: Locator) {
    const page = control.page();
    await control.click({ trial: true });
    const box = await control.boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
    for (const drift of [0, 5]) {
      await (pointer === "touch" ? page.touchscreen.tap(x + drift, y) : page.mouse.click(x + drift, y));
      await page.clock.runFor(150);
    }
    await page.clock.runFor(500);
    await page.clock.resume();
  }

  test("a double tap removes one person, turns a switch once, and opens or closes a dialog", async () => {
    const players = ["fox", "owl", "bee"].map((picture) => ({ name: "", picture, bot: false, piece: "pawn" }));
    const page = await visit({ ...PHONE, prepare, stored: { setup: { players, board: "meadow" } } });
    await doubleTap(button(page, "Remove Fox"));
    expect(await page.locator(".player-row").count()).toBe(2);
    await doubleTap(page.locator(".toggle").first());
    expect(await page.getByLabel("Owl is a bot").isChecked()).toBe(true);
    await doubleTap(button(page, "Change the picture for Owl"));
    expect(await page.getByRole("dialog").count()).toBe(1);
    await doubleTap(button(page, "Fox"));
    expect(await page.getByRole("dialog").count()).toBe(0);
    expect(await page.getByLabel("Fox is a bot").isChecked()).toBe(true);
  });

  test("real dice stay open and take one face, and Undo takes back one roll", async () => {
    const game = gameAfter([[1, 2]], { rules: { dice: "2d6", finish: "reach" } });
    const page = await resume(game, { ...PHONE, prepare, stored: { preferences: { realDice: true } } });
    await doubleTap(button(page, "Roll"));
    await doubleTap(button(page, "4"));
    await button(page, "5").click();
    await waitForStatus(page, "Ben rolled 4 and 5");
    await doubleTap(button(page, "Undo"));
    await eventually(() => rollsStored(page)).toBe(1);
  });
});
