// The package as its users get it: from a tarball and from git, into a project outside the checkout.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { button, useBrowser, waitForStatus } from "../support/browser.js";
import { bundle } from "../support/bundle.js";
import { root } from "../support/doc-samples.js";

const INSTALLING_MS = 600_000;
const APP_PRINTS = { winningSquare: 30, isProven: true, climberIsFavourite: true };
/** An install from git has to run our build, and newer versions of npm rightly say so. Any other script fails this. */
const OUR_BUILD_NOTICE = /^npm warn install-scripts\s*($|1 package |snakes-and-ladders@|Run )/;
const scratch = mkdtempSync(join(tmpdir(), "ladders-install-"));
const { visit } = useBrowser();
afterAll(() => rmSync(scratch, { recursive: true, force: true }), INSTALLING_MS);

function execute(cwd: string, program: string, args: string[]): Promise<{ stdout: string; stderr: string }> {
  // npm tells the scripts that it runs where this checkout is, and a nested npm would believe it.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_config_local_prefix|NODE_ENV)$/.test(name)),
  );
  return promisify(execFile)(program, args, { cwd, env });
}

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await execute(cwd, program, args)).stdout;
}

/** Installs, and returns the warnings that npm printed, such as for an unsupported Node or a deprecated package. */
async function install(cwd: string, ...args: string[]): Promise<string[]> {
  const flags = ["--no-audit", "--no-fund", "--prefer-offline", "--loglevel=warn"];
  const { stderr } = await execute(cwd, "npm", [...args, ...flags]);
  return stderr.split("\n").filter((line) => /warn|deprecat/i.test(line));
}

/** The working tree as a clone would have it, so that changes are checked before they are committed. */
async function copyOfSource(name: string): Promise<string> {
  const copy = join(scratch, name);
  const listed = await run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listed.split("\0").filter((file) => file && existsSync(join(root, file)))) {
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    cpSync(join(root, file), join(copy, file));
  }
  return copy;
}

async function tarball(): Promise<string> {
  const copy = await copyOfSource("packed");
  await run(copy, "npm", "pack");
  // Packing takes `prepare` out of package.json for a moment.
  expect(readFileSync(join(copy, "package.json"), "utf8")).toBe(readFileSync(join(root, "package.json"), "utf8"));
  return join(
    copy,
    readdirSync(copy).find((name) => name.endsWith(".tgz")),
  );
}

async function gitUrl(): Promise<string> {
  const copy = await copyOfSource("repository");
  await run(copy, "git", "init", "--quiet");
  await run(copy, "git", "add", "--all");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  await run(copy, "git", ...author, "commit", "--quiet", "--message", "All of it");
  return `git+${pathToFileURL(copy)}`;
}

test("a clone installs with no warning", { timeout: INSTALLING_MS }, async () => {
  expect(await install(await copyOfSource("clone"), "ci")).toEqual([]);
});

describe.each([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])("installed from %s", (_, source) => {
  const project = mkdtempSync(join(scratch, "project-"));
  const bin = join(project, "node_modules/.bin/ladders");
  const ladders = async (line: string) => JSON.parse(await run(project, bin, ...line.split(" "), "--json"));
  let warnings: string[];

  beforeAll(async () => {
    writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
    warnings = await install(project, "install", await source());
    cpSync(join(root, "test/install/app.ts"), join(project, "app.ts"));
  }, INSTALLING_MS);

  test("it installs with no warning", () => {
    expect(source === gitUrl ? warnings.filter((line) => !OUR_BUILD_NOTICE.test(line)) : warnings).toEqual([]);
  });

  test("it plays, analyses, and simulates on threads", async () => {
    expect(await ladders("play --auto --seed picnic")).toMatchObject({ endedBy: "win" });
    const { expectedTurns, expectedRounds } = await ladders("analyze");
    expect(expectedTurns).toBeCloseTo(39.2251, 4);
    // Enough games for several batches, so that both threads get some.
    const { meanRounds, standardError } = await ladders("simulate --games 2e6 --threads 2 --seed picnic");
    expect(Math.abs(meanRounds - expectedRounds)).toBeLessThan(5 * standardError);
  });

  test("it serves a page that plays, and stores an online game", async () => {
    const server = spawn(bin, ["serve", "--port", "0", "--database", "games.sqlite", "--json"], { cwd: project });
    onTestFinished(() => void server.kill("SIGKILL"));
    const { address } = JSON.parse(String((await once(server.stdout, "data"))[0]));
    const page = await visit({ url: address });
    await button(page, "Play").click();
    await button(page, "Roll").click();
    await waitForStatus(page, "rolled");
    expect((await fetch(new URL("/api/games", address), { method: "POST", body: "{}" })).status).toBe(201);
  });

  test("a strict TypeScript program compiles, and runs in Node and from a browser bundle", async () => {
    const compilerOptions = {
      strict: true,
      exactOptionalPropertyTypes: true,
      noUncheckedIndexedAccess: true,
      skipLibCheck: false,
      module: "nodenext",
      target: "es2022",
      types: [],
      outDir: "out",
    };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["app.ts"] }));
    await run(project, process.execPath, join(root, "node_modules/typescript/bin/tsc"));
    expect(JSON.parse(await run(project, process.execPath, "out/app.js"))).toEqual(APP_PRINTS);

    const { code } = await bundle(project, readFileSync(join(project, "out/app.js"), "utf8"));
    const page = await visit({ url: "about:blank" });
    const [printed] = await Promise.all([
      page.waitForEvent("console"),
      page.addScriptTag({ content: code, type: "module" }),
    ]);
    expect(JSON.parse(printed.text())).toEqual(APP_PRINTS);
  });
});
