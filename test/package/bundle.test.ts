import { mkdirSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { bundle } from "../support/bundle.js";
import { scratchFolder } from "../support/cli.js";
import { root } from "../support/doc-samples.js";

/** Bundles what is imported, and names the folders and packages that its code came from. */
async function importing(names: string, from = "snakes-and-ladders") {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules/snakes-and-ladders"), "junction");
  const { gzippedBytes, moduleIds } = await bundle(
    folder,
    `import * as all from "${from}"; globalThis.used = ${names};`,
  );
  const paths = moduleIds.filter((id) => !id.startsWith("\0")).map((id) => relative(root, id).replaceAll("\\", "/"));
  const sources = paths.flatMap((path) => /^(?:dist|node_modules)\/((?:@[^/]+\/)?[^/]+)\//.exec(path)?.[1] ?? []);
  return { gzippedBytes, paths, sources: [...new Set(sources)].sort() };
}

test.for([
  ["Game", "all.Game", 17_300, ["@noble/hashes", "engine"]],
  ["Game with seeded dice", "[all.Game, all.seededDice]", 20_000, ["@noble/hashes", "engine"]],
  ["the whole root export", "all", 39_500, ["@noble/hashes", "analysis", "engine"]],
])(
  "%s is small, and brings nothing of the server, commands or readers",
  async ([, names, most, from], { annotate }) => {
    const { gzippedBytes, sources } = await importing(names);
    await annotate(`${gzippedBytes} bytes`);
    expect(sources).toEqual(from);
    expect(gzippedBytes).toBeLessThan(most);
  },
);

test("the readers bring only the engine, decks, their parsers and the words of files", async ({ annotate }) => {
  const { gzippedBytes, paths, sources } = await importing("all", "snakes-and-ladders/formats");
  await annotate(`${gzippedBytes} bytes`);
  expect(sources).toEqual(["engine", "entities", "formats", "papaparse", "questions", "text", "yaml"]);
  expect(paths.filter((path) => path.startsWith("dist/text/"))).toEqual([
    "dist/text/en/effect-spellings.js",
    "dist/text/en/files.js",
  ]);
});
