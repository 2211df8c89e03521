// Reads the samples, links and diagrams out of the Markdown pages, so that tests can hold them to the code.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export interface Block {
  readonly language: string;
  /** The file name in `title="name.ext"`. */
  readonly title: string | undefined;
  /** The line of the opening fence, from 1. */
  readonly line: number;
  readonly text: string;
}

export interface Page {
  /** From the repository's root. */
  readonly path: string;
  readonly blocks: readonly Block[];
  /** The text outside the blocks. */
  readonly prose: string;
}

const FENCED = /^( *)(`{3,})([^\n`]*)\n([\s\S]*?)^ *\2 *$/gm;

export function readPage(path: string, folder = root): Page {
  const markdown = readFileSync(join(folder, path), "utf8");
  const blocks = [...markdown.matchAll(FENCED)].map(({ 1: indent, 3: info = "", 4: body = "", index }) => ({
    language: info.trim().split(" ")[0] ?? "",
    title: /title="([^"]+)"/.exec(info)?.[1],
    line: markdown.slice(0, index).split("\n").length,
    text: body.replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
  return { path, blocks, prose: markdown.replace(FENCED, "") };
}

export function readPages(): Page[] {
  const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  return ["README.md", ...docs.map((name) => `docs/${name}`)]
    .filter((path) => existsSync(join(root, path)))
    .map((path) => readPage(path));
}

const STRING_OR_CUT_NUMBER = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(-?\d+(?:\.\d+)?)…/g;

/** Turns each `expression; // => value` into an assertion. The sample keeps its line numbers. */
export function withAssertions(sample: string): string {
  const lines = sample.split("\n").map((line) => {
    if (!line.includes("// =>")) return line;
    const [, expression, value] = /^(.+);\s*\/\/ => (.+)$/.exec(line) ?? [];
    if (!expression || !value) throw new Error(`Write "expression; // => value" on one line; found: ${line}`);
    const expected = value.replace(STRING_OR_CUT_NUMBER, (all, digits) => (digits ? `__digits("${digits}")` : all));
    return `__expect(${expression}).toEqual(${expected});`;
  });
  const thisFile = JSON.stringify(fileURLToPath(import.meta.url));
  return `import { expect as __expect, digits as __digits } from ${thisFile}; ${lines.join("\n")}`;
}

// Samples run from a temporary folder, where they cannot import vitest by name.
export { expect } from "vitest";

/** Matches a number that gives these digits when it is cut short or rounded. */
export function digits(shown: string): { asymmetricMatch(actual: unknown): boolean } {
  const places = shown.split(".")[1]?.length ?? 0;
  const matcher = {
    shown,
    asymmetricMatch: (actual: unknown) =>
      typeof actual === "number" &&
      (actual.toFixed(places) === shown ||
        (Math.trunc(actual * 10 ** places) / 10 ** places).toFixed(places) === shown),
  };
  return matcher;
}

export interface Command {
  readonly typed: string;
  /** The output lines under it, without blank ones and `…`. */
  readonly shown: readonly string[];
}

/** The `npx ladders` commands in a console block. Other commands are left out, with their output. */
export function commandsIn(session: string): Command[] {
  return session
    .split(/^\$ /m)
    .slice(1)
    .map((entry) => {
      const [typed = "", ...output] = entry.replaceAll("\\\n", " ").split("\n");
      return { typed, shown: output.map((line) => line.trimEnd()).filter((line) => !["", "…"].includes(line.trim())) };
    })
    .filter(({ typed }) => typed.startsWith("npx ladders"));
}

export function relativeLinksIn({ prose }: Page): string[] {
  const links = [...prose.replace(/`[^`\n]*`/g, "").matchAll(/\]\(([^)\s]+)[^)]*\)/g)];
  return links.map(([, target = ""]) => target).filter((target) => !/^[a-z]+:/.test(target));
}

/** The anchors that GitHub gives a page's headings. */
export function anchorsIn({ prose }: Page): string[] {
  return [...prose.matchAll(/^#+ (.+)$/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

export interface DrawnClass {
  readonly name: string;
  readonly isInterface: boolean;
  readonly members: readonly string[];
}

/** Every class in a Mermaid class diagram, including those that only an arrow names. */
export function classesIn(diagram: string): DrawnClass[] {
  const bodies = new Map([...diagram.matchAll(/class (\w+) \{([^}]*)\}/g)].map(([, name = "", body]) => [name, body]));
  const arrows = [...diagram.matchAll(/^ *(\w+) .*(?:--|\.\.)\S* (?:"[^"]*" )?(\w+)/gm)];
  const names = new Set([...bodies.keys(), ...arrows.flatMap((arrow) => arrow.slice(1))]);
  return [...names].map((name) => {
    const body = bodies.get(name) ?? "";
    const members = [...body.matchAll(/^ *[-+#~]?(\w+)/gm)].map(([, member = ""]) => member);
    return { name, isInterface: body.includes("<<interface>>"), members };
  });
}

/** The text of every TypeScript file in `src/`. */
export function readSources(): string {
  return readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => readFileSync(join(root, "src", path), "utf8"))
    .join("\n");
}

/** An exported type's source, followed by that of what it extends. Empty if there is no such type. */
export function declarationOf(keyword: "class" | "interface", name: string, sources: string): string {
  const declaration = new RegExp(`^export ${keyword} ${name}\\b(?: extends (\\w+))?[^]*?^}`, "m");
  const [text = "", parent] = declaration.exec(sources) ?? [];
  return parent ? `${text}\n${declarationOf(keyword, parent, sources)}` : text;
}
