import { execFileSync } from "node:child_process";

/** Tests run the compiled source, so it is brought up to date first. Without the type check that takes a second. */
export function setup() {
  const flags = ["--project", "tsconfig.build.json", "--noCheck", "--declaration", "false"];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
  execFileSync(process.execPath, ["scripts/build-languages.js"], { stdio: "inherit" });
}
