import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

const RELATIVE_IMPORT = /\b(?:from |import[ (])"(\.[^"]+)\.js"/g;

/**
 * The files that a package's exports name under one condition.
 * @param {Record<string, Record<string, string>>} exports
 * @param {"types" | "default"} condition
 * @param {string} folder
 */
export function exportedFiles(exports, condition, folder) {
  const targets = Object.values(exports).flatMap((conditions) => conditions[condition] ?? []);
  return targets.flatMap((target) => {
    const [path = "", ending] = posix.normalize(target).split("*");
    if (ending === undefined) return path;
    return readdirSync(join(folder, path)).flatMap((name) => (name.endsWith(ending) ? path + name : []));
  });
}

/**
 * Some declaration files, and all that they lead to.
 * @param {string[]} entries
 * @param {string} folder
 */
export function typesBehind(entries, folder) {
  const files = new Set(entries);
  // A loop over a set also visits what is added on the way.
  for (const file of files) {
    for (const [, path] of readFileSync(join(folder, file), "utf8").matchAll(RELATIVE_IMPORT)) {
      files.add(posix.join(posix.dirname(file), `${path}.d.ts`));
    }
  }
  return files;
}
