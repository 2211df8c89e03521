import { expect, test } from "vitest";
import { eventually } from "../support/browser.js";
import { designIn, pick, useDesigner } from "../support/designer.js";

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
