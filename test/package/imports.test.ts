// Imports run one way, so that the source can be read from the bottom up. The linter's rule does not count types.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const source = fileURLToPath(new URL("../../src/", import.meta.url));

type Import = readonly [importer: string, imported: string];

/** Every relative import, export-from and dynamic import of a script, as paths within `src/`. */
function sourceImports(): Import[] {
  const files = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((file) => /\.tsx?$/.test(file));
  return files.flatMap((file) => {
    const importer = file.replaceAll("\\", "/");
    const matches = readFileSync(source + file, "utf8").matchAll(/\b(?:from |import[ (])"(\.[^"]*)\.js"/g);
    return [...matches].map(([, path]): Import => {
      const stem = posix.join(posix.dirname(importer), path);
      return [importer, existsSync(`${source}${stem}.tsx`) ? `${stem}.tsx` : `${stem}.ts`];
    });
  });
}

/** An import as the folder that holds both ends sees it: "a/b/c.ts" of "a/d.ts" becomes "a/b" of "a/d.ts". */
function betweenSiblings([importer, imported]: Import): Import {
  const [from, to] = [importer.split("/"), imported.split("/")];
  const depth = from.findIndex((part, at) => part !== to[at]) + 1;
  return [from.slice(0, depth).join("/"), to.slice(0, depth).join("/")];
}

/** Cycles among the files and sub-folders of any one folder. Every cycle of files shows as one of these. */
function cyclesIn(imports: readonly Import[]): string[] {
  const graph = new Map<string, Set<string>>();
  for (const [from, to] of imports.map(betweenSiblings)) graph.set(from, (graph.get(from) ?? new Set()).add(to));
  const cycles: string[] = [];
  const seen = new Set<string>();
  const visit = (node: string, path: string[]): void => {
    if (path.includes(node)) cycles.push([...path.slice(path.indexOf(node)), node].join(" > "));
    if (seen.has(node)) return;
    seen.add(node);
    for (const next of graph.get(node) ?? []) visit(next, [...path, node]);
  };
  for (const node of graph.keys()) visit(node, []);
  return cycles;
}

test("no files or sibling folders import each other, even through others or only for types", () => {
  const imports = sourceImports();
  expect(imports).toContainEqual(["engine/turn/step.ts", "engine/turn/state.ts"]);
  expect(cyclesIn(imports)).toEqual([]);
});

test.for([
  ["a/x.ts a/y.ts, a/y.ts a/z.ts, a/z.ts a/x.ts", ["a/x.ts > a/y.ts > a/z.ts > a/x.ts"]],
  ["a/b/x.ts a/c/x.ts, a/c/y.ts a/b/y.ts", ["a/b > a/c > a/b"]],
  ["a/x.ts a/b/x.ts, a/b/x.ts a/x.ts", ["a/x.ts > a/b > a/x.ts"]],
  ["a/x.ts a/b/x.ts, a/b/x.ts a/y.ts, a/x.ts a/y.ts", []],
] as const)("the cycles in %s are found", ([imports, cycles]) => {
  expect(cyclesIn(imports.split(", ").map((pair) => pair.split(" ")))).toEqual(cycles);
});
