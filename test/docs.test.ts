import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { createProgram } from "../src/cli/program.js";
import { ladders } from "./support/cli.js";
import {
  anchorsIn,
  type Command,
  classesIn,
  commandsIn,
  declarationOf,
  digits,
  readPage,
  readPages,
  readSources,
  relativeLinksIn,
  root,
  withAssertions,
} from "./support/doc-samples.js";
import { newSqlite, serverOn } from "./support/server.js";

const pages = readPages();
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "ladders-docs-")));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function write(name: string, text: string): string {
  const path = join(scratch, name);
  writeFileSync(path, text);
  return path;
}

const USUAL_SERVER = "http://127.0.0.1:8080";

async function runSample(name: string, sample: string): Promise<void> {
  const server = sample.includes(USUAL_SERVER) && (await serverOn(await newSqlite()));
  const text = server ? sample.replaceAll(USUAL_SERVER, new URL(server.url).origin) : sample;
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await import(write(`${name}.run.ts`, withAssertions(text))).finally(() => log.mockRestore());
}

describe("TypeScript samples", () => {
  const samples = [...pages, readPage("scripts/core/README.md")].flatMap(({ path, blocks }) =>
    blocks
      .filter(({ language }) => language === "ts")
      .map(({ line, text }) => ({ where: `${path}:${line}`, name: `${path.replace(/\W/g, "-")}-${line}`, text })),
  );

  for (const { where, name, text } of samples) test(`${where} runs as shown`, () => runSample(name, text));

  test("they type-check", () => {
    write("package.json", JSON.stringify({ type: "module" }));
    mkdirSync(join(scratch, "node_modules"));
    for (const name of ["snakes-and-ladders", "snakes-and-ladders-core"]) {
      symlinkSync(root, join(scratch, "node_modules", name), "junction");
    }
    const project = {
      extends: join(root, "tsconfig.base.json"),
      compilerOptions: {
        types: ["node"],
        typeRoots: [join(root, "node_modules/@types")],
      },
      files: samples.map(({ name, text }) => write(`${name}.ts`, text)),
    };
    const tsc = [
      join(root, "node_modules/typescript/bin/tsc"),
      "--project",
      write("types.json", JSON.stringify(project)),
    ];
    const { status, stdout, stderr } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
    expect(status, stdout + stderr).toBe(0);
  });

  test("a wrong value fails", async () => {
    await runSample("right", '[2 / 3, 2 / 3, "1…"]; // => [0.66…, 0.67…, "1…"]');
    await expect(runSample("wrong", "1 + 1; // => 3")).rejects.toThrow("to deeply equal 3");
    expect(2 / 3).not.toEqual(digits("0.65"));
  });
});

function runInShell(typed: string, cwd: string) {
  const { FORCE_COLOR, ...env } = process.env;
  return spawnSync("sh", ["-c", typed.replaceAll("npx ladders", '"$NODE" "$MAIN"')], {
    cwd,
    env: { ...env, NO_COLOR: "1", NODE: process.execPath, MAIN: join(root, "dist/cli/main.js") },
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    timeout: 30_000,
  });
}

async function expectAsShown({ typed, shown }: Command, cwd: string): Promise<void> {
  const isPlainWords = /^[\w .,:-]+$/.test(typed);
  const { status, stdout, stderr } = isPlainWords
    ? await ladders(typed.trim().split(/ +/).slice(2), { cwd })
    : runInShell(typed, cwd);
  const output = stdout + stderr;
  const allowed = shown[0]?.startsWith("Error:") ? [1, 2] : [0];
  expect(allowed, `The exit status of: ${typed}\n${output}`).toContain(status);
  for (const line of shown) expect(output, typed).toContain(line);
}

describe.each(pages)("$path", (page) => {
  // One test for the whole page, because a command may read a file that an earlier one wrote.
  if (page.blocks.some(({ language }) => language === "console")) {
    test("its commands print what it shows", async () => {
      const folder = mkdtempSync(join(scratch, "page-"));
      for (const { language, title, text } of page.blocks) {
        if (title) writeFileSync(join(folder, title), text);
        if (language === "console") for (const command of commandsIn(text)) await expectAsShown(command, folder);
      }
    });
  }

  test("its relative links lead somewhere", () => {
    const broken = relativeLinksIn(page).filter((link) => {
      const [file, anchor] = link.split("#");
      const path = file ? join(dirname(page.path), file) : page.path;
      if (!existsSync(join(root, path))) return true;
      return anchor !== undefined && path.endsWith(".md") && !anchorsIn(readPage(path)).includes(anchor);
    });
    expect(broken).toEqual([]);
  });
});

describe("shell samples, which serve or wait for a person", () => {
  const lines = pages
    .flatMap(({ blocks }) => blocks.filter(({ language }) => language === "sh"))
    .flatMap(({ text }) => text.split("\n"))
    .map((line) => line.replace(/\s+[#&].*/, "").replace(/^npm start( --)?/, "npx ladders serve"))
    .filter((line) => line.startsWith("npx ladders "));

  function parse(line: string): void {
    const program = createProgram();
    for (const command of program.commands) command.action(() => {});
    program.parse(line.split(/ +/).slice(2), { from: "user" });
  }

  test.each([...new Set(lines)])("%s is understood", (line) => expect(() => parse(line)).not.toThrow());

  test("a wrong flag fails", () => expect(() => parse("npx ladders serve --hots 0.0.0.0")).toThrow("--hots"));
});

describe("the class diagram", () => {
  const sources = readSources();
  const diagrams = pages.flatMap(({ blocks }) => blocks).filter(({ text }) => text.startsWith("classDiagram"));

  test.each(diagrams.flatMap(({ text }) => classesIn(text)))("$name is in src/", ({ name, isInterface, members }) => {
    const body = declarationOf(isInterface ? "interface" : "class", name, sources);
    expect(body, `The declaration of ${name}`).not.toBe("");
    for (const member of members) {
      expect(body).toMatch(new RegExp(`^  (?:(?:static|readonly|get) )*${member}[?:(<]`, "m"));
    }
  });
});
