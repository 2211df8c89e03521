// Packs and installs as a user would, in temporary folders outside the checkout.

import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { promisify } from "node:util";
import { publint } from "publint";
import { anchorsIn, readPage, relativeLinksIn, root } from "../support/doc-samples.js";

function execute(cwd: string, program: string, args: string[]): Promise<{ stdout: string; stderr: string }> {
  // npm tells the scripts that it runs where this checkout is, and a nested npm would believe it.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_config_local_prefix|NODE_ENV)$/.test(name)),
  );
  return promisify(execFile)(program, args, { cwd, env });
}

export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await execute(cwd, program, args)).stdout;
}

/** Installs, and returns the warnings that npm printed, such as for an unsupported Node or a deprecated package. */
export async function install(cwd: string, ...args: string[]): Promise<string[]> {
  const flags = ["--no-audit", "--no-fund", "--prefer-offline", "--loglevel=warn"];
  const { stderr } = await execute(cwd, "npm", [...args, ...flags]);
  return stderr.split("\n").filter((line) => /warn|deprecat/i.test(line));
}

/** The working tree as a clone would have it, so that changes are checked before they are committed. */
export async function sourceFiles(): Promise<string[]> {
  const listed = await run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  return listed.split("\0").filter((file) => file && existsSync(join(root, file)));
}

export async function copyOfSource(copy: string): Promise<string> {
  for (const file of await sourceFiles()) cpSync(join(root, file), join(copy, file));
  return copy;
}

/** Makes a new project with one package in it, and returns npm's warnings. */
export function installInto(project: string, source: string): Promise<string[]> {
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  return install(project, "install", source);
}

/** Compiles some of a project's files into its `out/`, as strictly as can be, and checks the packages' types too. */
export async function compileStrictly(project: string, files: string[], options: object = {}): Promise<void> {
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: false,
    module: "nodenext",
    target: "es2022",
    types: [],
    rootDir: ".",
    outDir: "out",
    ...options,
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  await run(project, process.execPath, join(root, "node_modules/typescript/bin/tsc")).catch(({ stdout }) => {
    throw new Error(stdout);
  });
}

/** What publint has against an installed package, but for its suggestions. */
export async function lintPackage(pkgDir: string): Promise<unknown[]> {
  return (await publint({ pkgDir, pack: false, strict: true, level: "warning" })).messages;
}

/** Follows every relative link from an installed package's README, through the pages that it reaches. */
export function followLinks(installed: string): { reached: string[]; broken: string[] } {
  const reached = new Set(["README.md"]);
  const broken: string[] = [];
  for (const page of reached) {
    if (!page.endsWith(".md")) continue;
    for (const link of relativeLinksIn(readPage(page, installed))) {
      const [file, anchor] = link.split("#");
      const path = file ? posix.join(posix.dirname(page), file) : page;
      const isThere = existsSync(join(installed, path));
      if (isThere && (!anchor || anchorsIn(readPage(path, installed)).includes(anchor))) reached.add(path);
      else broken.push(anchor ? `${path}#${anchor}` : path);
    }
  }
  return { reached: [...reached], broken };
}
