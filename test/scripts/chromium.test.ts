import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { ensureChromium, findChromium } from "../../scripts/chromium.js";
import { scratchFolder } from "../support/cli.js";

function program(folder: string, name: string, mode = 0o755) {
  writeFileSync(join(folder, name), "", { mode });
  return join(folder, name);
}

test.each(["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"])(
  "%s is found on PATH",
  (name) => {
    const [empty, folder] = [scratchFolder(), scratchFolder()];
    const path = program(folder, name);
    expect(findChromium({ PATH: [empty, folder].join(delimiter) })).toBe(path);
  },
);

test("a folder or a plain file of that name is passed over", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "chromium"));
  program(folder, "google-chrome", 0o644);
  expect(findChromium({ PATH: folder })).toBeUndefined();
});

test("CHROMIUM_PATH comes first, and must be right", () => {
  const PATH = scratchFolder();
  program(PATH, "chromium");
  const own = program(PATH, "my-browser");
  expect(findChromium({ PATH, CHROMIUM_PATH: own })).toBe(own);
  expect(() => findChromium({ PATH, CHROMIUM_PATH: `${own}-gone` })).toThrow("not a program");
});

/** A pretended machine, which has Chromium once one installer has run. */
function machine(isRoot: boolean, worksAfter: string | undefined) {
  const ran: string[] = [];
  return {
    ran,
    isRoot,
    find: async () => (worksAfter === undefined || ran.includes(worksAfter) ? "/bin/chromium" : undefined),
    attempt: (name: string, [first]: string[]) => ran.push(name === "apt-get" ? `apt ${first}` : "playwright") > 0,
  };
}

test.each([
  [true, undefined, []],
  [true, "apt install", ["apt update", "apt install"]],
  [true, "playwright", ["apt update", "apt install", "playwright"]],
  [false, "playwright", ["playwright"]],
])("root: %s, and it takes %s", async (isRoot, worksAfter, expected) => {
  const pretended = machine(isRoot, worksAfter);
  expect(await ensureChromium(pretended)).toBe("/bin/chromium");
  expect(pretended.ran).toEqual(expected);
});

test("when nothing installs it, the error says what to do", async () => {
  await expect(ensureChromium(machine(false, "never"))).rejects.toThrow("set CHROMIUM_PATH");
});
