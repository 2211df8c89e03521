import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { writeLesson } from "../../src/formats/lesson/lesson.js";
import { boards } from "../../src/index.js";
import { button, expectAccessible, gameStored, useBrowser } from "../support/browser.js";

const { visit } = useBrowser();
const HASH = readFileSync(new URL("../samples/link-v3.txt", import.meta.url), "utf8").replace(/^[^#]*|\s/g, "");

const shareButton = (page: Page) => page.getByRole("button", { name: /print/i });
const keptIn = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .flatMap((key) => /\/(board|deck)\/\w+$/.exec(key)?.[1] ?? [])
      .sort(),
  );

test("a link with a deck is kept once, printed with its cards and key, and played", async () => {
  const page = await visit({
    prepare: (opening) => opening.addInitScript("print = () => (document.title = 'Printed')"),
  });
  await page.goto(new URL(HASH, page.url()).href);
  await page.getByText("Friday").first().waitFor();
  await page.reload();
  await shareButton(page).click();
  expect(await keptIn(page)).toEqual(["board", "deck"]);
  await page.getByText("The link holds the answers").waitFor();
  await page.getByLabel("Die", { exact: true }).check();
  await expectAccessible(page, "sharing a lesson");

  await button(page, "Print").click();
  await page.waitForFunction(() => document.title === "Printed");
  expect(await page.locator(".paper-card math").count()).toBe(1);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type\s*\/Page\b/g), `the board, cards, a die and answers on ${format}`).toHaveLength(4);
  }
  const answerIn = (pages: string) => page.locator(`${pages} .paper-answer`, { hasText: "Nile" }).textContent();
  expect(await answerIn(".paper-answers")).toBe(await answerIn(".paper-cards"));

  await button(page, "Close").click();
  await button(page, "Play").click();
  await button(page, "Roll").waitFor();
  const { record, quiz } = await gameStored(page);
  expect([record.board.name, record.rules.ask, quiz.decks.length]).toEqual(["Zoë's 🐍", "jumps", 1]);
});

test("a deck that is too long for a link goes as a file, which the first screen and the designer both open", async () => {
  const questions = Array.from({ length: 700 }, (_, index) => ({ text: `${Math.sin(index)}?` }));
  const buffer = Buffer.from(writeLesson({ board: boards.classic, deck: { name: "Sines", questions } }));
  const page = await visit();
  await page
    .getByLabel("Open a game or lesson")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await page.getByText("Sines").first().waitFor();
  await shareButton(page).click();
  await page.getByText("too many for a link").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Board with questions").click()]);
  const path = await download.path();
  expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({
    board: { rules: { ask: "rolls" } },
    deck: { questions },
  });

  await button(page, "Open in the designer").click();
  await button(page, "Start from…").click();
  await page.getByLabel("Or choose a file").setInputFiles(path);
  await page.getByText("This board came with questions").waitFor();
  expect((await keptIn(page)).filter((kind) => kind === "deck")).toHaveLength(1);
});
