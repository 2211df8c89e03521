// Makes docs/screenshot.png, from a seeded game on the classic board. Run `npm run build` first.

import { fileURLToPath } from "node:url";
import { launchChromium } from "./chromium.js";
import { hostPage } from "./static-host.js";

const ROLLS = 24;

/** @type {typeof import("../src/index.js")} */
const { Game, seededDice } = await import(new URL("../dist/index.js", import.meta.url).href);
const game = new Game({ players: ["Asha", "Ben", "Zoë"], dice: seededDice("picnic") });
game.start();
// It stops just after a ladder, so that the page has something to tell.
while (game.moves.length < ROLLS || game.moves.at(-1)?.hops.at(-1)?.type !== "ladder") game.roll();
const save = { version: 1, record: game.toRecord(), pictures: ["fox", "whale", "panda"] };

const host = await hostPage();
const browser = await launchChromium();
try {
  const localStorage = [
    { name: "snakes-and-ladders/games/1", value: JSON.stringify(save) },
    { name: "snakes-and-ladders/open-game", value: JSON.stringify({ version: 1, id: "1" }) },
  ];
  const page = await browser.newPage({
    viewport: { width: 960, height: 600 },
    reducedMotion: "reduce",
    storageState: { cookies: [], origins: [{ origin: new URL(host.url).origin, localStorage }] },
  });
  await page.goto(host.url);
  await page.locator(".chance").first().waitFor();
  await page.getByRole("button", { name: "Roll", exact: true }).blur();
  await page.screenshot({ path: fileURLToPath(new URL("../docs/screenshot.png", import.meta.url)) });
} finally {
  await browser.close();
  host.close();
}
