// Installs and builds whatever is missing or out of date, so that a fresh clone needs no other command.
// Usage: setup.js [--rebuild] [FOLDER...], where each folder is a further package to install.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { install, run } from "./run.js";

const args = process.argv.slice(2);

for (const folder of [".", ...args.filter((arg) => !arg.startsWith("-"))]) {
  const stamp = join(folder, "node_modules", ".installed");
  whenChanged([join(folder, "package-lock.json")], stamp, false, () => install(folder));
}

const sources = [
  "src",
  "scripts/build.js",
  "package-lock.json",
  "tsconfig.base.json",
  "tsconfig.build.json",
  "vite.config.ts",
];
whenChanged(sources, join("dist", ".built"), args.includes("--rebuild"), () => {
  console.error("Building…");
  run(process.execPath, ["scripts/build.js"]);
});

/**
 * Does a job unless its stamp shows that it was done for these very files.
 * @param {string[]} paths
 * @param {string} stamp
 * @param {boolean} always
 * @param {() => void} job
 */
function whenChanged(paths, stamp, always, job) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (!always && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  job();
  writeFileSync(stamp, digest);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
