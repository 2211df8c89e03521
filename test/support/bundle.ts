import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";

/** Bundles a script for a browser, as an app in this folder would, into one minified file. */
export async function bundle(folder: string, script: string) {
  const input = join(folder, "app.js");
  writeFileSync(input, script);
  const { output } = await build({
    root: folder,
    configFile: false,
    logLevel: "silent",
    build: { write: false, modulePreload: false, rolldownOptions: { input } },
  });
  const [{ code, moduleIds }] = output;
  return { code, moduleIds, gzippedBytes: gzipSync(code, { level: 9 }).length };
}
