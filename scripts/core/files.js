import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

/** The compiler writes each import and re-export on one line. A type may also be imported in the middle of one. */
const IMPORT = /^(?:import|export)\b[^"\n]*\bfrom "([^"]+)";$|^import "([^"]+)";$|\bimport\("([^"]+)"\)/gm;

/**
 * The files that a package's exports lead to, scripts and types alike. Throws if one needs a package that is not listed.
 * @param {{ exports: Record<string, string | Record<string, string>>, dependencies: Record<string, string> }} manifest
 * @param {string} folder
 */
export function filesBehind({ exports, dependencies }, folder) {
  const targets = Object.values(exports).flatMap((target) =>
    typeof target === "string" ? target : Object.values(target),
  );
  const files = new Set(targets.flatMap((target) => matchesOf(posix.normalize(target), folder)));
  // A loop over a set also visits what is added on the way.
  for (const file of files) {
    for (const [, ...paths] of readFileSync(join(folder, file), "utf8").matchAll(IMPORT)) {
      const path = paths.join("");
      if (path.startsWith(".")) {
        const script = posix.join(posix.dirname(file), path);
        files.add(file.endsWith(".d.ts") ? script.replace(/\.js$/, ".d.ts") : script);
      } else if (!Object.keys(dependencies).some((name) => `${path}/`.startsWith(`${name}/`))) {
        throw new Error(`${file} imports "${path}", on which the core package does not depend.`);
      }
    }
  }
  return files;
}

/**
 * @param {string} target A file, or a pattern such as "dist/text/languages/*.js".
 * @param {string} folder
 */
function matchesOf(target, folder) {
  const [parent = "", ending] = target.split("*");
  if (ending === undefined) return [target];
  return readdirSync(join(folder, parent)).flatMap((name) => (name.endsWith(ending) ? parent + name : []));
}
