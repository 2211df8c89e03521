// Finds a Chromium for the browser tests, the page's benchmark and the screenshot, and installs one if there is none.

import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { aptInstall, findProgram, isProgram, runInstaller } from "./programs.js";

/** The headless shell comes first, since it opens a new profile in a fraction of the time. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/**
 * The program that `CHROMIUM_PATH` names, or else the first on `PATH`.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined}
 */
export function findChromium({ CHROMIUM_PATH, PATH = "" } = process.env) {
  if (CHROMIUM_PATH) {
    if (isProgram(CHROMIUM_PATH)) return CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH is "${CHROMIUM_PATH}", which is not a program. Correct it, or unset it.`);
  }
  return findProgram(NAMES, PATH);
}

/**
 * @typedef {object} Machine
 * @property {() => Promise<string | undefined>} find
 * @property {boolean} isRoot
 * @property {(program: string, args: string[]) => boolean} attempt Runs a program, and says whether it succeeded.
 */

/** @type {Machine} */
const thisMachine = {
  find: async () => findChromium() ?? [(await import("playwright-core")).chromium.executablePath()].find(isProgram),
  isRoot: process.getuid?.() === 0,
  attempt: runInstaller,
};

/**
 * The path of a Chromium, which is installed first if need be: by apt-get for root, or else by Playwright.
 * @param {Machine} machine
 * @returns {Promise<string>}
 */
export async function ensureChromium({ find, isRoot, attempt } = thisMachine) {
  let path = await find();
  if (!path && isRoot) {
    aptInstall(["chromium-headless-shell"], attempt);
    path = await find();
  }
  if (!path) {
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    attempt(process.execPath, [join(playwright, "cli.js"), "install", "--no-shell", "chromium"]);
    path = await find();
  }
  if (path) return path;
  throw new Error("Chromium could not be installed. Put it on PATH, or set CHROMIUM_PATH to it.");
}

/** @param {string[]} args */
export async function launchChromium(args = []) {
  const { chromium } = await import("playwright-core");
  // On a machine with no graphics card, emulating one is far slower than drawing without.
  return chromium.launch({ executablePath: await ensureChromium(), args: ["--disable-gpu", ...args] });
}
