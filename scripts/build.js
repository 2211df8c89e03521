// Compiles src/ into dist/.

import { chmodSync, rmSync } from "node:fs";
import { run } from "./run.js";

rmSync("dist", { recursive: true, force: true });
run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json"]);
chmodSync("dist/cli/main.js", 0o755);
