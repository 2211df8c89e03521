// Steps that the browser tests of online play share.

import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { button, eventually, storedIn, useBrowser, type Visit } from "./browser.js";

export const DROPPED = /WebSocket connection|net::ERR_/;
export const QUICK = { speed: "fast", sound: false, chances: false };
export const SAM = { name: "Sam", picture: "fox", bot: false, piece: "pawn" };
export const BOT = { name: "Bo", picture: "robot", bot: true, piece: "pawn" };

export async function joinAs(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await eventually(() => rosterOf(page)).toContain(`${name}: On this screen`);
  return page;
}

export const rosterOf = (page: Page) =>
  page
    .locator(".roster .member")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((part) => part.textContent).join(": ")));

const gameOf = (page: Page) => new URL(page.url()).hash.replace("#game=", "");
export const keysOf = (page: Page) => storedIn(page, `online/${gameOf(page)}`);
export const rollsSeen = async (page: Page) => (await keysOf(page)).watched.length;
export const mayRoll = async (page: Page) => (await page.locator('.roll[aria-disabled="false"]').count()) > 0;
export const roll = (page: Page) => button(page, "Roll").click();
export const seatOn = (page: Page) =>
  page.locator(".scoreboard li").evaluateAll((rows) => rows.findIndex((row) => row.ariaCurrent === "true"));

export async function savedFrom(page: Page) {
  await button(page, "Menu").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to a file").click()]);
  await page.keyboard.press("Escape");
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

/** Starts a browser for the test file, with ways to open online games in it. */
export function useOnlinePages() {
  const { visit } = useBrowser();

  async function host(url: string, setup = {}, options: Visit = {}) {
    const stored = { preferences: QUICK, setup: { players: [SAM], board: "meadow", rules: {}, ...setup } };
    const page = await visit({ url, stored, ...options });
    await button(page, "Play online").click();
    await button(page, "Start").waitFor();
    return { page, link: await page.getByLabel("Link to this game").inputValue() };
  }

  const follow = (url: string, options: Visit = {}) => visit({ url, stored: { preferences: QUICK }, ...options });

  /** On the classic board nobody can finish within a few rolls, whatever the dice do. */
  async function gameOfTwo(url: string, options: Visit = {}, setup = {}) {
    const { page: sam, link } = await host(url, { board: "classic", ...setup }, options);
    const ben = await joinAs(await follow(link, options), "Ben");
    await button(sam, "Start").click();
    return { sam, ben, link };
  }

  return { visit, host, follow, gameOfTwo };
}
