import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readBoard } from "../../src/formats/index.js";
import { makeLinkCode } from "../../src/formats/link/link.js";
import { boards } from "../../src/index.js";
import { button, eventually, gameStored, playToEnd } from "../support/browser.js";
import { designIn, drag, jumpsIn, paste, pick, useDesigner, waitForTurns } from "../support/designer.js";

const { visit, design } = useDesigner();

test("a pasted spreadsheet is tuned, shared by link and played to a win", { timeout: 180_000 }, async () => {
  const page = await design();
  await paste(page, "From\tTo\n3\t22\n5\t8\n11\t26\n17\t4\n19\t7\n27\t9");
  await page.locator(".notes", { hasText: "assumed" }).waitFor();
  await button(page, "Close").click();
  await pick(page, "Name, rules");
  await page.getByLabel("Squares", { exact: true }).fill("30");
  await pick(page, "Table");
  await page.getByLabel("Pin the ladder from 3 to 22").check();
  await pick(page, "Length");
  await page.getByLabel("Minutes", { exact: true }).fill("3");
  await button(page, "Make it last 3 minutes").click();
  await page.getByText(/^Done: /).waitFor();
  await eventually(() => page.locator('[data-figure="minutes"] b').textContent().then(Number)).toBeCloseTo(3, 0);
  const { jumps } = await designIn(page);
  expect(jumps).toContainEqual({ from: 3, to: 22, isPinned: true });

  await button(page, "Share or print").click();
  const url = await page.getByLabel("Link to play").inputValue();
  const friend = await visit({
    url,
    seed: "5",
    stored: { preferences: { speed: "fast", sound: false, chances: false } },
  });
  await button(friend, "Play").click();
  await playToEnd(friend);
  const { board, result } = (await gameStored(friend)).record;
  expect(board.jumps).toEqual(jumps.map(({ from, to }) => ({ from, to })));
  expect(result.squares).toContain(30);
});

test("a damaged link is explained, and a sound one leaves the work in My boards", async () => {
  const page = await design();
  await drag(page, 79, 81);
  const code = makeLinkCode({ name: "Gift", size: 20, jumps: [] });
  const open = (text: string) => page.goto(new URL(`#board=${text}`, page.url()).href);
  await open(code.replace(".", ".x"));
  await page.getByText("The link is damaged, or a part of it is missing.").waitFor();
  await page.waitForURL(/#design$/);
  await waitForTurns(page, "41.9");
  await open(code);
  await page.getByText("This is the shared board").waitFor();
  await page.waitForURL(/#design$/);
  await page.reload();
  await page.getByRole("heading", { name: "Gift" }).waitFor();
  await button(page, "My boards").click();
  await button(page, "Open Classic").click();
  await waitForTurns(page, "41.9");
});

test("a dropped file opens with its guesses shown", async () => {
  const page = await design();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["from,to\n3,22\n31,9\n"], "board.csv"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.locator(".notes", { hasText: "100 squares were assumed" }).waitFor();
  expect(await jumpsIn(page)).toEqual(["3-22", "31-9"]);
});

test("each export is what its button says", async () => {
  const page = await design();
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      document.body.dataset.savedType = blob.type;
      return create(blob);
    };
  });
  const types = { json: "application/json", csv: "text/csv;charset=utf-8", svg: "image/svg+xml", png: "image/png" };
  await button(page, "Share or print").click();
  const saved = async (label: string, name: string) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
    expect(download.suggestedFilename()).toBe(name);
    expect(await page.locator("body").getAttribute("data-saved-type")).toBe(types[name.split(".")[1]]);
    return readFileSync(await download.path());
  };
  expect(readBoard(await saved("Board as JSON", "Classic.json")).board.toJSON()).toEqual(boards.classic.toJSON());
  expect(readBoard(await saved("Board as CSV", "Classic.csv")).board.toJSON()).toEqual(boards.classic.toJSON());
  expect(String(await saved("SVG", "Classic.svg"))).toMatch(/<svg[\s\S]*>Classic</);
  expect((await saved("PNG", "Classic.png")).toString("latin1", 1, 4)).toBe("PNG");
  expect(String(await saved("Odds by turn, CSV", "Classic-turns.csv"))).toMatch(/^\ufeffturn/);
  expect(String(await saved("Odds by square, CSV", "Classic-squares.csv"))).toMatch(/^\ufeffsquare/);
});

test("the print is one page on A4 and on Letter, in colour and in ink", async () => {
  const page = await design();
  await button(page, "Share or print").click();
  const sheets = new Set<string>();
  for (const savesInk of [false, true]) {
    await page.getByLabel("Black and white").setChecked(savesInk);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type\s*\/Page\b/g), `${format}, ink: ${savesInk}`).toHaveLength(1);
      sheets.add(await page.locator(".sheet").innerHTML());
    }
  }
  expect([...sheets].map((sheet) => sheet.includes(">Classic<"))).toEqual([true, true]);
});
