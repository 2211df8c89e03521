// The element's examples, as they run from the installed core package.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { hostFiles } from "../../scripts/static-host.js";
import { button, eventually, squaresOn, useBrowser } from "../support/browser.js";
import { bundle } from "../support/bundle.js";
import { scratchFolder } from "../support/cli.js";
import { root } from "../support/doc-samples.js";
import { compileStrictly, INSTALLING_MS, install, installInto, run } from "./support.js";

const { project, tarball } = inject("core");
const { visit } = useBrowser();

/** Opens a page that has these scripts, by path, beside it. */
async function open(html: string, scripts: Record<string, string>): Promise<Page> {
  const host = await hostFiles(
    new Map([
      ["/", { type: "text/html", body: html }],
      ["/favicon.ico", { type: "image/x-icon", body: "" }],
      ...Object.entries(scripts).map(([path, body]) => [path, { type: "text/javascript", body }]),
    ]),
  );
  onTestFinished(host.close);
  return visit({ url: host.origin, reducedMotion: "no-preference" });
}

/** Sees one roll animated, and then plays the rest of the game at once, by the page's own controls. */
async function playOn(page: Page): Promise<void> {
  const board = page.locator("ladders-board");
  await eventually(() => squaresOn(page)).toEqual([0, 0]);
  await button(page, "Roll").click();
  await page.waitForFunction(() =>
    document.querySelector("ladders-board").shadowRoot.querySelector('[data-moving="true"]'),
  );
  await board.evaluate(async (element) => {
    element.pace = 0;
    await element.settled();
    while (element.game.status !== "finished") {
      (element.shadowRoot.querySelector("button") ?? document.querySelector("button")).click();
      await element.settled();
    }
  });
  expect(await squaresOn(page)).toEqual(await board.evaluate(({ game }) => game.squares));
  expect(await page.getByRole("log").textContent()).toMatch(/(Asha|Ben) wins!$/);
  await eventually(() => page.locator(":is(body, main) > p").textContent()).toMatch(/wins!$/);
}

test("the HTML page plays with no bundler, and can load a language", async () => {
  const dist = "node_modules/snakes-and-ladders-core/dist";
  const files = readdirSync(join(project, dist), { recursive: true }).filter((name) => name.endsWith(".js"));
  const scripts = files.map((name) => [`/${dist}/${name}`, readFileSync(join(project, dist, name), "utf8")]);
  const page = await open(readFileSync(join(root, "examples/board.html"), "utf8"), Object.fromEntries(scripts));
  await playOn(page);

  await page.evaluate(`import("/${dist}/text/languages/es.js").then((es) => {
    document.querySelector("ladders-board").language = es.default;
  })`);
  expect(await page.getByRole("img").getAttribute("aria-label")).toMatch(/^Un tablero de 100/);
});

test("the React example plays in strict mode, and renders on a server", { timeout: INSTALLING_MS }, async () => {
  const app = scratchFolder();
  await installInto(app, tarball);
  await install(app, "install", "react@19", "react-dom@19", "@types/react@19");
  cpSync(join(root, "examples/board.jsx"), join(app, "board.tsx"));
  const [, types] = /```tsx\n(.*?)```/s.exec(readFileSync(join(root, "docs/embedding.md"), "utf8"));
  writeFileSync(join(app, "jsx.ts"), types);
  await compileStrictly(app, ["board.tsx", "jsx.ts"], { jsx: "react-jsx" });

  const imports = 'import { createElement as h, StrictMode } from "react"; import App from "./out/board.js";';
  const onServer = `${imports} import { renderToString } from "react-dom/server"; console.log(renderToString(h(App)));`;
  expect(await run(app, process.execPath, "--input-type=module", "--eval", onServer)).toContain("<ladders-board>");

  const { code } = await bundle(
    app,
    `${imports} import { createRoot } from "react-dom/client";
    createRoot(document.querySelector("main")).render(h(StrictMode, null, h(App)));`,
  );
  await playOn(
    await open('<!doctype html><main></main><script type="module" src="app.js"></script>', { "/app.js": code }),
  );
});

test("its types compile with and without the DOM's", async () => {
  const app = scratchFolder();
  await installInto(app, tarball);
  const shared = `import { Game } from "snakes-and-ladders-core";
    import type { LaddersBoard } from "snakes-and-ladders-core/element";
    export function show(board: LaddersBoard): Promise<void> {
      board.game = new Game();
      board.addEventListener("choose", ({ detail }) => detail.square.toFixed());
      // @ts-expect-error
      board.theme = "ink";
      return board.settled();
    }`;
  writeFileSync(join(app, "shared.ts"), shared);
  writeFileSync(
    join(app, "page.ts"),
    `import { show } from "./shared.js";
    const board = document.createElement("ladders-board");
    board.addEventListener("click", ({ clientX }) => clientX + 1);
    board.addEventListener("choose", (event) => event.preventDefault());
    void show(document.body.appendChild(board));`,
  );
  await expect(compileStrictly(app, ["shared.ts"], { lib: ["es2022"] })).resolves.toBeUndefined();
  await expect(compileStrictly(app, ["page.ts"], { lib: ["es2022", "dom"] })).resolves.toBeUndefined();
});
