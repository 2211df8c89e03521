import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, eventually, expectAccessible, PHONE, storedIn } from "../support/browser.js";
import { boardsIn, designIn, jumpsIn, pick, pointOf, useDesigner } from "../support/designer.js";

const { design } = useDesigner();
const SIGHT_WORDS = "the of and to in is you that it he was for on are as with his they at be".split(" ");

const samplePath = (name: string) => new URL(`../samples/${name}-v2.json`, import.meta.url);
const labelsIn = async (page: Page) => (await designIn(page))?.labels?.map(({ at, text }) => `${at}:${text}`);

/** Pastes wherever the focus is. */
const pasteText = (page: Page, text: string) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.activeElement?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

test("twenty sight words become a printed board", async () => {
  const page = await design();
  await pasteText(page, SIGHT_WORDS.join("\n"));
  await pick(page, "Change the board to 20 squares");
  await expectAccessible(page, "a pasted list");
  await button(page, "Write it").click();
  await eventually(() => labelsIn(page)).toEqual(SIGHT_WORDS.map((word, index) => `${index + 1}:${word}`));
  expect((await jumpsIn(page)).length).toBeGreaterThan(1);

  await page.emulateMedia({ media: "print" });
  const printed = () => page.locator(".sheet text").allTextContents();
  await eventually(printed).toEqual(expect.arrayContaining([...SIGHT_WORDS, "20"]));
  expect((await printed()).join()).not.toMatch(/\b21\b|cannot be/);
  await page.emulateMedia({ media: "screen" });

  expect((await boardsIn(page))[0].version).toBe(2);
  await button(page, "Undo").click();
  expect((await boardsIn(page))[0]).toMatchObject({ version: 1, present: { size: 100 } });
  await pick(page, "Name, rules");
  await page.getByLabel("Questions").selectOption("rolls");
  await page.getByText("90% right beats one who is 60% right in 68% of games").waitFor();
});

test("words are written by touch and by keys, and while writing, 9-2 is a label and a board is still a board", async () => {
  const page = await design(undefined, PHONE);
  await pick(page, "Words");
  const { x, y } = await pointOf(page, 45);
  await page.touchscreen.tap(x, y);
  await page.keyboard.type("ice cream\ngone\n\nlast");
  await page.keyboard.press("Control+z");
  for (const key of "Escape ArrowLeft ArrowLeft Delete Home o k Enter".split(" ")) await page.keyboard.press(key);
  await pasteText(page, "9-2\n8-3");
  await button(page, "Write it").click();
  await eventually(() => labelsIn(page)).toEqual(["1:ok", "2:9-2", "3:8-3", "45:ice cream"]);

  await pasteText(page, "size 30\nSnake 9-2");
  await eventually(() => jumpsIn(page)).toEqual(["9-2"]);
});

test("a version 2 board and a file of them open whole, and the table edits what is new", async () => {
  const stored = JSON.parse(readFileSync(samplePath("browser-board"), "utf8"));
  const page = await design(undefined, { stored: { "board/1": stored } });
  await page.getByRole("region", { name: "Too long" }).getByText("the longest of them aloud").waitFor();
  await page.getByText("1 label lies past the last square").waitFor();
  await button(page, "My boards").click();
  await page.getByLabel("Restore from a file").setInputFiles(samplePath("boards").pathname);
  await eventually(async () => (await boardsIn(page)).map(({ version }) => version)).toEqual([1, 2]);
  expect(await storedIn(page, "board/1")).toEqual(stored);
  await page.keyboard.press("Escape");

  await pick(page, "Table");
  await page.getByLabel("Squares, row 3").fill("5");
  await page.getByLabel("Words on square 2", { exact: true }).fill("");
  await page.keyboard.type("7 × 8");
  await button(page, "Remove the words on square 5").click();
  const { squares, labels } = await designIn(page);
  expect(squares[0]).toEqual({ at: 8, effect: "back", count: 5 });
  expect(labels).toEqual(stored.present.labels.toSpliced(1, 2, { at: 2, text: "7 × 8" }));
  await pick(page, "Special square");
  await expectAccessible(page, "labels and counts");
});
