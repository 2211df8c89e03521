import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { satisfies } from "semver";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/cli.js";
import { root } from "../support/doc-samples.js";

interface Locked {
  readonly dev?: boolean;
  readonly optional?: boolean;
  readonly resolved?: string;
  readonly engines?: { readonly node?: string };
}

const read = (name: string) => JSON.parse(readFileSync(join(root, name), "utf8"));
const { engines, devEngines } = read("package.json");
const { "": _ours, ...locked }: Record<string, Locked> = read("package-lock.json").packages;
const required = Object.values(locked).filter(({ optional }) => !optional);
const allows = (packages: readonly Locked[], version: string): boolean =>
  packages.every(({ engines }) => satisfies(version, engines?.node ?? "*"));

describe("the stated versions of Node", () => {
  const versions = Array.from({ length: 12 * 30 }, (_, index) => `${18 + Math.floor(index / 30)}.${index % 30}.0`);
  const within = (range: string): string[] => versions.filter((version) => satisfies(version, range));

  test("for the package are those that its dependencies allow", () => {
    const used = required.filter(({ dev }) => !dev);
    expect(within(engines.node)).toEqual(versions.filter((version) => allows(used, version)));
    expect(within(engines.node)).toContain("20.19.0");
  });

  test("for a clone are those that its tools allow too", () => {
    expect(within(devEngines.runtime.version)).toEqual(versions.filter((version) => allows(required, version)));
  });
});

test("the lock file names no registry", () => {
  expect(Object.values(locked).filter(({ resolved }) => resolved)).toEqual([]);
});

/** A project with our set-up scripts, an empty build, and an npm that only makes `node_modules`. */
function project() {
  const cwd = scratchFolder();
  cpSync(join(root, "scripts"), join(cwd, "scripts"), { recursive: true });
  for (const folder of ["src", "dist", "bin"]) mkdirSync(join(cwd, folder));
  const empty = [
    "scripts/build.js",
    "package-lock.json",
    "tsconfig.base.json",
    "tsconfig.build.json",
    "vite.config.ts",
  ];
  for (const file of empty) writeFileSync(join(cwd, file), "");
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  writeFileSync(join(cwd, "bin/npm"), "#!/bin/sh\nmkdir -p node_modules\n", { mode: 0o755 });

  return function setUp({ node = "22.12.0", platform = "linux", arch = "x64" } = {}) {
    const facts = JSON.stringify({ version: `v${node}`, versions: { ...process.versions, node }, platform, arch });
    const pretence = `for (const [name, value] of Object.entries(${facts})) Object.defineProperty(process, name, { value });`;
    writeFileSync(join(cwd, "pretend.cjs"), pretence);
    const env = { ...process.env, PATH: `${join(cwd, "bin")}${delimiter}${process.env.PATH}` };
    const args = ["--require", "./pretend.cjs", "scripts/setup.js"];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
    return { status, stderr, hasInstalled: stderr.includes("Installing") };
  };
}

describe.skipIf(process.platform === "win32")("set-up", () => {
  test.each(["18.20.8", "20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "23.0.0", "24.0.0"])(
    "on Node %s installs only if the bundler can run",
    (node) => {
      const refusal = { status: 1, hasInstalled: false, stderr: expect.stringMatching(`${node}[^]*20.19.*22.12`) };
      const canBuild = allows([locked["node_modules/vite"]], node);
      expect(project()({ node })).toMatchObject(canBuild ? { status: 0, hasInstalled: true } : refusal);
    },
  );

  test.each([{ node: "22.13.0" }, { platform: "darwin" }, { arch: "arm64" }])("installs again for %j", (change) => {
    const setUp = project();
    const runs = [setUp(), setUp(), setUp(change), setUp(change)];
    expect(runs.map(({ hasInstalled }) => hasInstalled)).toEqual([true, false, true, false]);
  });
});
