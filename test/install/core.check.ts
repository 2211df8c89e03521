// The core package as its users get it.

import { cpSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, inject, test } from "vitest";
import { bundle } from "../support/bundle.js";
import { root } from "../support/doc-samples.js";
import { compileStrictly, followLinks, lintPackage, run, sourceFiles } from "./support.js";

const { project, checkout, tarball, warnings } = inject("core");
const installed = join(project, "node_modules/snakes-and-ladders-core");
const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

test("packing leaves the checkout as it was", async () => {
  expect(basename(tarball)).toBe(`snakes-and-ladders-core-${manifestIn(root).version}.tgz`);
  const files = await sourceFiles();
  const topLevel = new Set([...files.map((file) => file.split("/")[0]), "node_modules"]);
  expect(readdirSync(checkout).sort()).toEqual([...topLevel].sort());
  const changed = files.filter((file) => !readFileSync(join(checkout, file)).equals(readFileSync(join(root, file))));
  expect(changed).toEqual([]);
});

test("it installs as 2 packages and under 3 MB, with no script or warning", async ({ annotate }) => {
  const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
  expect(Object.keys(packages)).toEqual(["", "node_modules/@noble/hashes", "node_modules/snakes-and-ladders-core"]);
  expect(manifestIn(installed).scripts).toBeUndefined();
  expect(warnings).toEqual([]);

  const modules = join(project, "node_modules");
  const sizes = readdirSync(modules, { recursive: true }).map((path) => lstatSync(join(modules, path)).size);
  // As a disk holds them, in whole blocks.
  const bytes = sizes.reduce((sum, size) => sum + 4096 * Math.ceil(size / 4096), 0);
  await annotate(`${bytes} bytes`);
  expect(bytes).toBeLessThan(3_000_000);
});

test("it has the full package's exports but for the readers, and passes publint", async () => {
  const { "./formats": _, ...others } = manifestIn(root).exports;
  expect(manifestIn(installed).exports).toEqual(others);
  expect(await lintPackage(installed)).toEqual([]);
});

test("every link in its docs leads somewhere", () => {
  const { reached, broken } = followLinks(installed);
  expect(reached).toEqual(expect.arrayContaining(["docs/embedding.md", "examples/chat-bot.ts"]));
  expect(broken).toEqual([]);
});

describe("strict TypeScript", async () => {
  cpSync(join(root, "test/install/core-app.ts"), join(project, "core-app.ts"));
  cpSync(join(root, "examples/chat-bot.ts"), join(project, "chat-bot.ts"));
  await compileStrictly(project, ["core-app.ts", "chat-bot.ts"]);

  test("a program uses every part", async () => {
    expect(JSON.parse(await run(project, process.execPath, "out/core-app.js"))).toEqual({
      move: "Asha rolled 3. On to 3. Up the ladder to 12!",
      picture: "<svg",
      firstRule: "Alle beginnen am Start.",
    });
  });

  test("a bundle takes only what it uses of the joined scripts", async () => {
    const script = 'import { Game } from "snakes-and-ladders-core"; globalThis.Game = Game;';
    expect((await bundle(project, script)).gzippedBytes).toBeLessThan(18_000);
  });

  test("the chat bot plays a whole game, with only JSON between its messages", async () => {
    const { answer } = await import(pathToFileURL(join(project, "out/chat-bot.js")).href);
    expect(answer("roll")).toEqual({ text: expect.stringContaining('Say "new"'), saved: undefined });
    let reply = answer("new Asha Ben");
    expect(reply.text).toBe("Asha goes first.");
    expect(answer("rules", reply.saved).text).toMatch(/^Begin on Start\. .* wins\./);
    expect(answer("new", reply.saved)).toEqual({ text: expect.stringContaining("player"), saved: reply.saved });

    for (let rolls = 0; !reply.text.endsWith("wins!"); rolls++) {
      reply = answer("roll", reply.saved);
      expect(reply.text).toMatch(rolls % 2 === 0 ? /^Asha rolled [1-6]\./ : /^Ben rolled [1-6]\./);
      expect(JSON.parse(reply.saved).rolls).toHaveLength(rolls + 1);
    }
    expect(answer("roll", reply.saved)).toEqual({ text: expect.stringMatching(/over|ended/), saved: reply.saved });
  });
});
