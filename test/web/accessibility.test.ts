import { test } from "vitest";
import { boards } from "../../src/index.js";
import { button, expectAccessible, gameAfter, PHONE, useBrowser } from "../support/browser.js";

const { visit, resume } = useBrowser();

test("the first screen, its rules, its errors and its pictures", async () => {
  const page = await visit(PHONE);
  await page.locator(".preview svg").waitFor();
  await expectAccessible(page, "first screen");
  await page.setViewportSize({ width: 1280, height: 1400 });
  await page.getByLabel("Or pick a board").selectOption("classic");
  await page.getByText("House rules").click();
  await page.getByRole("combobox", { name: "Dice" }).selectOption("2d6");
  await page.getByRole("alert").waitFor();
  await expectAccessible(page, "house rules and an error");
  await button(page, "Change the picture for Fox").click();
  await expectAccessible(page, "pictures");
});

test("a game, its choices and its dialogs", async () => {
  const game = gameAfter([4, 2, 5, 3], { players: [{ name: "Asha", piece: "knight" }, "Ben", "Cy"] });
  const page = await resume(game, { ...PHONE, stored: { preferences: { realDice: true } } });
  await page.locator(".chance").first().waitFor();
  await expectAccessible(page, "a choice");
  await button(page, "Go to 35").tap();
  await expectAccessible(page, "a game");
  await button(page, "Roll").tap();
  await expectAccessible(page, "real dice");
  await button(page, "Close").tap();
  await button(page, "Menu").tap();
  await expectAccessible(page, "menu");
  await button(page, "Moves so far").tap();
  await expectAccessible(page, "move list");
});

test("the results, the charts and the replay", async () => {
  const game = gameAfter([], { board: boards.orchard, players: ["Asha", "Ben", "Cy"], rules: { playOn: true } });
  game.playToEnd();
  const page = await resume(game);
  await expectAccessible(page, "results");
  await button(page, "Charts").click();
  await page.getByRole("img", { name: /chance was once as low as/ }).waitFor();
  await expectAccessible(page, "charts");
  await button(page, "Close").click();
  await button(page, "Watch it again").click();
  await expectAccessible(page, "replay");
});
