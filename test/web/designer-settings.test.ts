import { expect, test } from "vitest";
import { eventually } from "../support/browser.js";
import { designIn, paste, pick, useDesigner } from "../support/designer.js";

const { design } = useDesigner();

test("uncommon rules are shown as they are, and a change to one leaves the rest", async () => {
  const rules = { dice: "3d8", enterOn: [3, 24], rollAgain: "doubles", maxRolls: 5, finish: "reach" } as const;
  const page = await design({ size: 100, jumps: [], rules });
  await pick(page, "Name, rules");
  const shown = await page
    .locator(".house-rules select")
    .evaluateAll((all) => all.map((one) => [one.previousSibling.textContent, one.selectedOptions[0]?.textContent]));
  expect(Object.fromEntries(shown)).toMatchObject({
    Dice: "3 dice with 8 sides",
    "To start": "Roll 3 or 24",
    "Roll again": "On doubles",
    "5 of those in a row": "Just ends your turn",
    "Most rolls in a turn": "5",
  });
  await page.getByLabel("Most rolls in a turn").selectOption("2");
  await page.getByLabel("To start").selectOption("Roll 6");
  await eventually(async () => (await designIn(page)).rules).toEqual({ ...rules, maxRolls: 2, enterOn: [6] });
});

test("a guessed size is mended where the note says, and the columns follow unless they were chosen", async () => {
  const page = await design();
  await paste(page, "Our board,,\nType,From,To\nLadder,3,11\nSnake,29,21");
  await page.getByText(/100 squares were assumed.* choose “Name, rules”/).waitFor();
  await pick(page, "Name, rules");
  await page.getByLabel("Squares", { exact: true }).fill("30");
  await page.keyboard.press("Enter");
  await eventually(() => designIn(page)).toMatchObject({ size: 30, columns: 6 });
  await page.getByLabel("Columns").fill("10");
  await page.keyboard.press("Enter");
  await page.getByLabel("Squares", { exact: true }).fill("40");
  await page.keyboard.press("Enter");
  await eventually(() => designIn(page)).toMatchObject({ size: 40, columns: 10 });
});
