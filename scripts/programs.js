// Finds and installs the programs that the tests need.

import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The path of the first of these names that is on `PATH`.
 * @param {string[]} names
 */
export function findProgram(names, PATH = process.env.PATH ?? "") {
  const folders = PATH.split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/**
 * Runs a program, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 */
export function runInstaller(program, args) {
  console.error(`Installing: ${program} ${args.join(" ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, args, { env, stdio: ["ignore", 2, 2] }).status === 0;
}

/** @param {string[]} packages */
export function aptInstall(packages, attempt = runInstaller) {
  // One unreachable source fails the update, but need not stop the install.
  attempt("apt-get", ["update"]);
  attempt("apt-get", ["install", "--yes", "--no-install-recommends", ...packages]);
}
