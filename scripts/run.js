import { spawnSync } from "node:child_process";

/**
 * Runs a program, and exits if it fails. Its output goes to standard error, which keeps `--json` output clean.
 * @param {string} program
 * @param {string[]} args
 * @param {string} [cwd]
 */
export function run(program, args, cwd) {
  // On Windows, npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && program === "npm";
  const { status, error } = spawnSync(program, args, { cwd, shell, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`"${program} ${args.join(" ")}" failed. ${error?.message ?? ""}`);
  process.exit(status ?? 1);
}

/**
 * Installs a package's dependencies as its lock file has them.
 * @param {string} folder
 */
export function install(folder) {
  console.error("Installing dependencies…");
  // An npm that is running this script passes its own flags down.
  const undone = ["--include=dev", "--global=false", "--dry-run=false"];
  run("npm", ["ci", ...undone, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"], folder);
}
