import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PICTURES } from "../../src/art/index.js";
import { boards } from "../../src/index.js";
import { button, expectAccessible, PHONE, storedIn } from "../support/browser.js";
import { useDesigner } from "../support/designer.js";
import { serveInProcess } from "../support/page-servers.js";

const { visit, design } = useDesigner();
const ONE_WAY_IN = { capture: true, enterOn: [1, 6], enterAt: "first" };
const TWELVE = PICTURES.map((picture) => ({ name: "", picture, bot: false, piece: "pawn" }));
/** The first screen seats only twelve, and it takes a die of two sides to keep so few from finishing. */
const ENDLESS_SETUP = { players: TWELVE, board: "meadow", rules: { capture: true, dice: "1d2" } };

const warningOn = (page: Page) => page.getByRole("alert").getByText("may never end");

/** Keeps the worker from loading until it is released. */
function heldWorker() {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const prepare = (page: Page) => page.route(/worker/, (route) => released.then(() => route.continue()));
  return { prepare, release };
}

test("the first screen warns, and offers to turn captures off", async () => {
  const page = await visit({ ...PHONE, stored: { setup: ENDLESS_SETUP } });
  await warningOn(page).waitFor();
  await expectAccessible(page, "the warning");
  await button(page, "Send nobody back").click();
  await page.getByText("20 squares, about").waitFor();
  expect(await warningOn(page).count()).toBe(0);
});

test("Play, pressed before the warning could be seen, waits for a second press", async () => {
  const { prepare, release } = heldWorker();
  const page = await visit({ stored: { setup: ENDLESS_SETUP }, prepare });
  await button(page, "Play").click();
  release();
  await warningOn(page).waitFor();
  expect(await storedIn(page, "open-game")).toBeNull();
  await button(page, "Play").click();
  await button(page, "Roll").waitFor();
});

test("the designer warns, even if Play online is pressed before its figures are ready", async () => {
  const { prepare, release } = heldWorker();
  const page = await design({ ...boards.classic.toJSON(), rules: ONE_WAY_IN, players: 30 }, { ...PHONE, prepare });
  await button(page, "Play online").click();
  release();
  await page.locator(".notes").getByText("30 players").waitFor();
  await page.locator(".odds-summary").getByText("may never end").waitFor();
});

test("a lobby warns once too many have joined", async () => {
  const { url } = await serveInProcess();
  const setup = { players: TWELVE.slice(0, 1), board: "classic", rules: ONE_WAY_IN };
  const page = await visit({ ...PHONE, url, stored: { setup } });
  await button(page, "Play online").click();
  await button(page, "Start").waitFor();
  expect(await warningOn(page).count()).toBe(0);
  const players = new URL(`/api/games/${new URL(page.url()).hash.replace("#game=", "")}/players`, url);
  for (let guest = 1; guest < 30; guest++) await fetch(players, { method: "POST", body: `{"name": "Guest ${guest}"}` });
  await warningOn(page).filter({ hasText: "30 players" }).waitFor();
});
