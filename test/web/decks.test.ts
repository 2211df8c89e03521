import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  eventually,
  expectAccessible,
  focusOf,
  gameStored,
  isInSight,
  PHONE,
  useBrowser,
  waitForStatus,
} from "../support/browser.js";
import { workbook } from "../support/workbooks.js";

const { visit } = useBrowser();

const openQuestions = (page: Page) => page.getByText("Questions", { exact: true }).click();
const listed = (page: Page) => page.locator(".question-top > p").allTextContents();

test("a times-tables game starts in three presses, and one press turns questions off", async () => {
  const page = await visit(PHONE);
  await page.getByText("Questions", { exact: true }).tap();
  await page.getByLabel("Times tables").tap();
  await button(page, "Play").tap();
  await button(page, "Roll").tap();
  expect(await page.locator(".question-text").innerText()).toMatch(/^\d+ × \d+$/);

  await page.goBack();
  const note = page.locator(".questions-note");
  await eventually(() => note.innerText()).toMatch(/About \d+ questions each\s+Times tables: 2, 5 and 10/);
  expect(await isInSight(note)).toBe(true);
  await button(page, "Turn off").tap();
  await button(page, "Play").tap();
  await waitForStatus(page, "goes first");
  expect(await gameStored(page)).not.toHaveProperty("quiz");
});

test("a Kahoot sheet becomes a game that is won, once its wrong key is fixed", async () => {
  const headers = [1, 2, 3, 4].map((number) => `Answer ${number} - max 75 characters`);
  const sheet = workbook({
    Sheet1: [
      ["", "Quiz template"],
      ...new Array(6).fill([]),
      ["", "Question - max 120 characters", ...headers, "Time limit (sec)", "Correct answer(s) - choose at least one"],
      [1, "Which city is in Peru?", "Quito", "Lima", "Bogotá", "La Paz", 20, 1],
      [2, "Which city is on the coast?", "Madrid", "Delhi", "Lima", "Nairobi", 20, 3],
      [3, "Which city has no key?", "Oslo", "Rome", "", "", 20, 7],
      [4],
    ],
  });
  const board = { name: "Tiny", size: 4, columns: 2, jumps: [], squares: [], rules: { finish: "reach" }, players: 2 };
  const page = await visit({ stored: { "board/1": { present: board }, "picked-board": { id: "1" } } });
  await openQuestions(page);
  await button(page, "Bring questions").click();
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "Cities.xlsx", mimeType: "", buffer: Buffer.from(sheet) });

  const keys = page.getByRole("group", { name: "Right answers to question 1" });
  await keys.getByLabel("Lima").check();
  await keys.getByLabel("Quito").uncheck();
  expect(await page.locator(".question-keys :checked + span").allTextContents()).toEqual(["Lima", "Lima"]);
  expect(await page.locator(".deck-warnings").innerText()).toContain("Which city has no key?");
  await expectAccessible(page, "the preview");
  await button(page, "Done").click();
  await page.getByText("Make it fair").click();
  await page.getByLabel("Head start").first().selectOption("3");
  await expectAccessible(page, "the picker");

  await button(page, "Play").click();
  for (const name of ["Roll", "Lima", "Continue"]) await button(page, name).click();
  await waitForStatus(page, "wins");
  expect(await page.locator(".places").innerText()).toMatch(/Fox.*1 of 1 right/s);
});

test("questions are typed, reordered and undone by keyboard, outlive a reload half-written, and are exported", async () => {
  const page = await visit();
  await openQuestions(page);
  await button(page, "Write questions").click();
  await eventually(() => focusOf(page)).toBe("Question");
  await page.keyboard.type("cat\ngato\n\ndog\nperro\n\nhorse\ncaballo");
  await button(page, "Move up").press("Enter");
  await page.keyboard.press("Enter");
  await button(page, "Delete question 2").press("Enter");
  expect(await listed(page)).toEqual(["horse", "dog"]);
  await page.keyboard.press("Control+z");
  await button(page, "Add one").press("Enter");
  await page.keyboard.type("\npez");
  await page.reload();

  await openQuestions(page);
  await button(page, "Edit horse…").click();
  await eventually(() => listed(page)).toEqual(["horse", "cat", "dog", ""]);
  expect(await page.getByLabel("pez").isChecked()).toBe(true);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as JSON").click()]);
  const { questions } = JSON.parse(await readFile(await file.path(), "utf8"));
  expect(questions.map(({ right }) => right)).toEqual([["caballo"], ["gato"], ["perro"]]);
});
