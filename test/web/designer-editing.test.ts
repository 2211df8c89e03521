import { expect, test } from "vitest";
import { button, eventually, expectAccessible, PHONE } from "../support/browser.js";
import { designIn, drag, jumpsIn, paste, pick, pointOf, useDesigner } from "../support/designer.js";

const { design } = useDesigner();
const WALL = { size: 100, jumps: [51, 52, 53, 54, 55, 56].map((from) => ({ from, to: from - 40 })) };

test("a jump that was never put down is not saved, and none is added twice", async () => {
  const page = await design({ size: 100, jumps: [{ from: 2, to: 12 }] });
  await pick(page, "Name, rules");
  await drag(page, 33);
  const { x, y } = await pointOf(page, 70);
  await page.mouse.move(x, y);
  await page.getByLabel("Name", { exact: true }).fill("Mine");
  await eventually(async () => (await designIn(page)).name).toBe("Mine");
  expect(await jumpsIn(page)).toEqual(["2-12"]);

  await pick(page, "Table");
  await button(page, "Add jump").click();
  await page.getByText("That is on the board already.").waitFor();
  await drag(page, 5, 40);
  await drag(page, 40, 12);
  await drag(page, 5, 2);
  expect(await jumpsIn(page)).toEqual(["2-12"]);
  await paste(page, "size 30\n3 -> 22\n3 -> 22");
  await eventually(() => jumpsIn(page)).toEqual(["3-22"]);
});

test("a number is applied only when it is finished and in range", async () => {
  const page = await design({ size: 40, columns: 8, jumps: [] });
  const type = async (label: string, text: string) => {
    await page.getByLabel(label, { exact: true }).selectText();
    await page.keyboard.type(text);
  };
  await type("Minutes", "2.5");
  await button(page, "Make it last 2.5 minutes").waitFor();
  await pick(page, "Name, rules");
  for (const size of [48, 60, 100]) {
    await type("Squares", `${size}\n`);
    await eventually(() => designIn(page)).toMatchObject({ size, columns: 8 });
  }
  await type("Players", "30\n");
  await type("Players", "41");
  await page.keyboard.press("Tab");
  await page.getByText("Type a whole number from 1 to 40.").waitFor();
  expect((await designIn(page)).players).toBe(30);
  await expectAccessible(page, "a refused number");
});

test("a board with a trap prints marked and on white, and the refusal goes when it is mended", async () => {
  const page = await design(WALL, { colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  await page.locator(".sheet", { hasText: "This board cannot be won" }).waitFor();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe("light");
  await page.emulateMedia({ media: "screen" });

  await button(page, "Play").click();
  await page.getByText("Mend the faults").waitFor();
  await drag(page, 30, 70);
  expect(await page.getByText("Mend the faults").count()).toBe(0);
});

test("a phone on its side shows the whole board and its tools", async () => {
  const page = await design({ size: 140, jumps: [] }, { ...PHONE, viewport: { width: 844, height: 390 } });
  const boxOf = (part: string) => page.locator(part).evaluate((element) => element.getBoundingClientRect().toJSON());
  const [board, frame, tools] = [await boxOf(".surface"), await boxOf(".canvas"), await boxOf(".board-editor .pills")];
  expect(board.bottom).toBeLessThanOrEqual(frame.bottom);
  expect(Math.max(frame.bottom, tools.bottom)).toBeLessThanOrEqual(390);
});
