import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { hostFiles } from "../../scripts/static-host.js";
import { button, eventually, expectAccessible, focusOf, squaresOn, useBrowser } from "../support/browser.js";

const { visit } = useBrowser();

const POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types snakes-and-ladders";
const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Two boards</title>
  <meta http-equiv="Content-Security-Policy" content="${POLICY}">
  <link rel="icon" href="app.js"><link rel="stylesheet" href="page.css">
  <main><h1>Two boards</h1><button>Roll</button><ladders-board id="one"></ladders-board>
  <ladders-board id="two" theme="dark"></ladders-board><p class="target">The page's own</p></main>
  <script type="module" src="app.js"></script>`;
const CSS =
  "#one { width: 300px; --ladders-frame: rgb(1, 2, 3) } #two { width: 500px; height: 250px } .target { display: none }";
// The games come from one copy of the package. A second copy is loaded too, as when two libraries bring it.
const APP = `
  const boards = [...document.querySelectorAll("ladders-board")];
  for (const board of boards) board.pace = 0.2;
  await import("./standalone.js");
  const { Game } = await import("./standalone.js?again");
  for (const board of boards) {
    board.game = new Game({ players: [{ name: "Asha", piece: "knight", startAt: 5 }] });
    board.game.start();
  }
  document.querySelector("button").onclick = () => boards.forEach(({ game }) => game.roll(3));
  document.documentElement.dataset.theme = "light";
  matchMedia("(prefers-color-scheme: dark)").onchange = ({ matches }) => {
    document.documentElement.dataset.theme = matches ? "dark" : "light";
  };`;

test("two boards share a page under a strict policy, and neither disturbs the other", async () => {
  const script = (body: string | Buffer) => ({ type: "text/javascript", body });
  const host = await hostFiles(
    new Map([
      ["/", { type: "text/html", body: PAGE }],
      ["/page.css", { type: "text/css", body: CSS }],
      ["/app.js", script(APP)],
      ["/standalone.js", script(readFileSync("dist/standalone.js"))],
    ]),
  );
  onTestFinished(host.close);
  const page = await visit({ url: host.origin, reducedMotion: "no-preference" });
  const [one, two] = [page.locator("#one"), page.locator("#two")];
  const squares = () => squaresOn(page);
  await eventually(squares).toEqual([5, 5]);

  expect((await one.locator(".board").boundingBox()).width).toBeCloseTo(299, 0);
  expect((await two.locator(".board").boundingBox()).height).toBeCloseTo(249, 0);
  const frames = await page
    .locator(".board-drawing svg > :first-child")
    .evaluateAll((parts) => parts.map((part) => getComputedStyle(part).fill));
  expect(frames.map((fill) => fill === "rgb(1, 2, 3)")).toEqual([true, false]);
  expect(await page.locator("p.target").evaluate((own) => getComputedStyle(own).position)).toBe("static");

  await button(page, "Roll").press("Enter");
  await two.getByRole("button").first().waitFor();
  await expectAccessible(page, "two boards, each with a choice");
  const [, second] = await one.evaluate(({ game }) => game.pending.targets);
  const rest = await one.evaluate(({ game }, square) => game.preview(square).to, second);
  for (const key of ["Tab", "2"]) await page.keyboard.press(key);
  await one.evaluate((board) => board.settled());
  expect(await squares()).toEqual([rest, 5]);
  expect(await focusOf(page)).toBe("Roll");
  expect(await one.getByRole("log").textContent()).toContain(`${second}`);

  await one.evaluate(({ game }) => game.undo());
  expect(await squares()).toEqual([5, 5]);

  await one.evaluate((board) => {
    board.game.roll(6);
    const settled = board.settled();
    board.remove();
    return settled;
  });
  await two.getByRole("button").nth(1).press("Enter");
  await eventually(squares).toEqual([rest]);
});
