import { expect, test } from "vitest";
import { PICTURES } from "../../src/art/index.js";
import { analyze } from "../../src/index.js";
import { plan } from "../../src/web/odds/plan.js";
import { button, PHONE, useBrowser, waitForStatus } from "../support/browser.js";

const { visit } = useBrowser();
const playerWith = (picture: string) => ({ name: "", picture, bot: false, piece: "pawn" });

test("a length that cannot be made gives the nearest board, and its true minutes", () => {
  const made = plan({ board: 3, rules: {}, pieces: new Array(40).fill("pawn"), seed: "class" });
  expect(made.minutes).toBeGreaterThan(4);
  expect(made.minutes).toBeCloseTo(analyze(made.board, { players: 40 }).expectedGameRolls / 10);
});

test("Short plays with rules that make every game longer, and says so", async () => {
  const rules = { dice: "2d6", enterOn: [6], enterAt: "first", finish: "exact" };
  const seven = PICTURES.slice(0, 7).map(playerWith);
  const page = await visit({ ...PHONE, stored: { setup: { players: seven, board: "short", rules } } });
  await page.getByText("That is the nearest").waitFor();
  await button(page, "Play").tap();
  await waitForStatus(page, "Fox goes first");
});

test("the fix that is offered works at once", async () => {
  const page = await visit({ stored: { setup: { board: "classic", rules: { dice: "2d6" } } } });
  await page.getByText("a piece on 99 could never finish").waitFor();
  await button(page, "Let any roll finish").click();
  await page.getByText("100 squares, about").waitFor();
});
