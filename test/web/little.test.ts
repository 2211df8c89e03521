import { expect, test } from "vitest";
import {
  button,
  eventually,
  expectAccessible,
  gameStored,
  PHONE,
  squaresOn,
  useBrowser,
  waitForStatus,
} from "../support/browser.js";
import { spokenIn, standInForSpeech } from "../support/speech.js";

const { visit } = useBrowser();

test("a little ones' game is won by taps alone, and every step is said", async () => {
  const setup = { players: [{ name: "Asha", picture: "fox", bot: false, piece: "pawn" }], board: "short", rules: {} };
  const page = await visit({
    ...PHONE,
    seed: "little 104",
    stored: { setup },
    prepare: (blank) => blank.addInitScript(standInForSpeech, {}),
  });
  const stepTo = async (...squares: number[]) => {
    for (const square of squares) await button(page, `Step to ${square}`).tap();
  };
  await button(page, "Little ones").tap();
  expect(await page.evaluate("speechSynthesis.hasBeenUnlocked")).toBe(true);

  await button(page, "Roll").tap();
  await waitForStatus(page, "Asha rolled 2. Tap the glowing square.");
  expect((await gameStored(page)).record.result.squares).toEqual([8]);
  const board = await page.locator(".board").boundingBox();
  await page.touchscreen.tap(board.x + board.width / 2, board.y + board.height / 3);
  await page.locator(".hand").waitFor();
  expect(await squaresOn(page)).toEqual([0]);
  await stepTo(1, 2);

  // Three quick taps on the piece.
  await button(page, "Roll").tap();
  await button(page, "Step to 9").waitFor();
  const piece = await page.locator(".piece").boundingBox();
  await Promise.all([1, 2, 3].map(() => page.touchscreen.tap(piece.x + piece.width / 2, piece.y + piece.height / 2)));
  await eventually(() => squaresOn(page)).toEqual([11]);

  await button(page, "Roll").tap();
  await stepTo(12, 13);
  await button(page, "Roll").tap();
  await stepTo(14);
  // Only after the last roll, since axe draws on the seeded randomness too.
  await expectAccessible(page, "a count");
  await stepTo(15, 16);
  await page.getByRole("heading", { name: "Asha wins!" }).waitFor();
  await waitForStatus(page, "wins");
  expect(await page.locator("main").textContent()).not.toContain("%");
  // The hint is said after a pause, which a busy computer may make.
  expect((await spokenIn(page)).filter((words) => !words.startsWith("Tap the"))).toEqual([
    ...["Asha’s turn", "Asha rolled 2.", "1", "2", "Up the ladder to 8!"],
    ...["Asha’s turn", "Asha rolled 3.", "9", "10", "11"],
    ...["Asha’s turn", "Asha rolled 2.", "12", "13"],
    ...["Asha’s turn", "Asha rolled 3.", "14", "15", "16", "Asha wins!"],
  ]);

  await button(page, "Menu").tap({ trial: true });
  await button(page, "Rematch").tap();
  await waitForStatus(page, "Asha goes first.");
  expect(await gameStored(page)).toMatchObject({ version: 3, isLittle: true, record: { rolls: [] } });
});
