import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { boards } from "../../src/index.js";
import { button, eventually, expectAccessible, focusOf, PHONE } from "../support/browser.js";
import {
  designIn,
  drag,
  dragAndHold,
  jumpsIn,
  pick,
  pointOf,
  turnsOn,
  useDesigner,
  waitForTurns,
} from "../support/designer.js";

const { visit, design } = useDesigner();
/** They load with its code. A script of that name may hold only its words, which other screens share. */
const DESIGNER_STYLES = /designer-[\w-]+\.css/;
const WITH_79_81 = "41.9+2.7";

test("the first screen does not load the designer", async () => {
  const asked: string[] = [];
  const page = await visit({ prepare: async (fresh) => fresh.on("request", (request) => asked.push(request.url())) });
  await page.getByText(/squares, about/).waitFor();
  expect(asked.join()).not.toMatch(DESIGNER_STYLES);
  await page.getByText("Design a board").click();
  await page.locator(".surface").waitFor();
  expect(asked.join()).toMatch(DESIGNER_STYLES);
});

test("the figures follow a drag, and the work survives a reload with its undo", async () => {
  const page = await design();
  await dragAndHold(page, 79, 62, 81);
  await waitForTurns(page, WITH_79_81);
  await page.mouse.up();
  await page.reload();
  await waitForTurns(page, WITH_79_81);
  await button(page, "Undo").click();
  await waitForTurns(page, "39.2");
  await page.keyboard.press("Control+y");
  await waitForTurns(page, WITH_79_81);
});

test("the same edit by keyboard alone", async () => {
  const page = await design();
  while ((await focusOf(page)) !== "The board to edit") await page.keyboard.press("Tab");
  for (const key of "End ArrowDown ArrowDown ArrowRight Enter ArrowUp ArrowLeft Enter".split(" "))
    await page.keyboard.press(key);
  await waitForTurns(page, WITH_79_81);
  expect(await jumpsIn(page)).toContain("79-81");
  await page.keyboard.press("Delete");
  await waitForTurns(page, "39.2");
});

test("the same edit by touch, dragged or tapped, with the figures and the board on one phone screen", async () => {
  const page = await design(undefined, PHONE);
  const [from, to] = [await pointOf(page, 79), await pointOf(page, 81)];
  const finger = await page.context().newCDPSession(page);
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await waitForTurns(page, WITH_79_81);
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  for (const part of [".odds-summary", ".surface"]) {
    const { top, bottom } = await page.locator(part).evaluate((element) => element.getBoundingClientRect().toJSON());
    expect(top >= 0 && bottom <= PHONE.viewport.height, part).toBe(true);
  }
  await eventually(() => jumpsIn(page)).toContain("79-81");
  await page.keyboard.press("Control+z");
  await waitForTurns(page, "39.2");
  for (const { x, y } of [from, to]) await page.touchscreen.tap(x, y);
  await eventually(() => jumpsIn(page)).toContain("79-81");
});

test("each tool does its job, and a drag can be called off", async () => {
  const page = await design({ size: 100, jumps: [{ from: 3, to: 22 }] });
  await drag(page, 22, 45);
  await drag(page, 3, 5, 3);
  await dragAndHold(page, 50, 70);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await drag(page, 60, 12);
  await pick(page, "Special square");
  for (const [tool, square] of Object.entries({ "Miss a go": 7, "Go again": 8, "Go back": 9, Pin: 3, Erase: 12 })) {
    await pick(page, tool);
    await drag(page, square);
  }
  expect(await designIn(page)).toMatchObject({
    jumps: [{ from: 3, to: 45, isPinned: true }],
    squares: [
      { at: 7, effect: "skip" },
      { at: 8, effect: "again" },
      { at: 9, effect: "back", count: 3 },
    ],
  });
});

test("typing in the table keeps the focus, and is one step of undo", async () => {
  const page = await design();
  await pick(page, "Table");
  await page.getByLabel("To, row 2", { exact: true }).selectText();
  await page.keyboard.type("25\n");
  expect(await jumpsIn(page)).toContain("4-25");
  await button(page, "Undo").click();
  expect(await jumpsIn(page)).toContain("4-14");
});

test("a wall of snakes is marked as a trap, without moving the board or blocking the editing", async () => {
  const page = await design({ size: 100, jumps: [51, 52, 53, 54, 55].map((from) => ({ from, to: from - 40 })) }, PHONE);
  const placeOfBoard = () => page.locator(".surface").evaluate((board) => board.getBoundingClientRect().top + scrollY);
  const place = await placeOfBoard();
  await drag(page, 56, 16);
  await page.locator(".fault", { hasText: "trap" }).first().waitFor();
  await page.locator(".odds-summary .error-box").waitFor();
  await button(page, "Play").click();
  await page.getByText("Mend the faults").waitFor();
  expect(await placeOfBoard()).toBe(place);
  await expectAccessible(page, "faults");
  await drag(page, 30, 70);
  await waitForTurns(page, /^\d/);
  expect(await page.locator(".fault").count()).toBe(0);
});

test("while the worker is busy, no old figure shows and editing goes on", async () => {
  const holdWorker = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      Promise.resolve(globalThis.gate).then(() => post.call(this, message));
    };
  };
  const page = await design(
    { ...boards.classic.toJSON(), rules: { capture: true } },
    { prepare: (fresh) => fresh.addInitScript(holdWorker) },
  );
  await waitForTurns(page, "39.2");
  await page.evaluate("void (gate = new Promise((resolve) => { window.release = resolve; }))");
  await drag(page, 79, 82);
  await drag(page, 82, 81);
  expect(await jumpsIn(page)).toContain("79-81");
  expect(await turnsOn(page)).toBe("…");
  await page.evaluate("release()");
  await waitForTurns(page, "41.9");
});

test("a stored version 1 design opens, and no panel or dialog has an axe violation", { timeout: 180_000 }, async () => {
  const stored = JSON.parse(readFileSync(new URL("../samples/browser-design-v1.json", import.meta.url), "utf8"));
  const page = await design(undefined, { stored: { design: stored } });
  expect(await page.locator("h1").textContent()).toBe("Zoë's 🐍");
  expect(await page.locator(".overlay .pin").count()).toBe(1);
  await page.getByText("Dashed: the pinned version").waitFor();
  await page.getByLabel("Show visits").check();
  for (const panel of ["Length", "Table", "Name, rules"]) {
    await pick(page, panel);
    await expectAccessible(page, panel);
  }
  for (const dialog of ["Start from…", "Share or print"]) {
    await button(page, dialog).click();
    await expectAccessible(page, dialog);
    await page.keyboard.press("Escape");
  }
});
