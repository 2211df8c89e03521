// Compiles src/ into dist/, and bundles the page into dist/web/.

import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { install, run } from "./run.js";

// `npm pack` in a fresh clone comes straight here.
if (!existsSync("node_modules/typescript")) install(".");

rmSync("dist", { recursive: true, force: true });
run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json"]);
run(process.execPath, ["scripts/build-languages.js"]);
chmodSync("dist/cli/main.js", 0o755);
run(process.execPath, ["node_modules/vite/bin/vite.js", "build"]);

// The server sends these in place of the plain files.
for (const name of readdirSync("dist/web", { recursive: true, encoding: "utf8" })) {
  const file = join("dist/web", name);
  if (/\.(html|js|css)$/.test(name)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}
