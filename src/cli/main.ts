#!/usr/bin/env node
import { CommanderError } from "commander";
import { LaddersError } from "../engine/common/errors.js";
import { printError, printJson } from "./output.js";
import { createProgram } from "./program.js";
import { UsageError } from "./usage-error.js";

const REFUSED = 1;
const WRONG_USAGE = 2;

// A reader such as `head` may leave before we have finished, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") printError(error.message);
  process.exit(error.code === "EPIPE" ? process.exitCode : REFUSED);
});

try {
  await createProgram().parseAsync();
} catch (error) {
  report(error);
}

function report(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  const isUsage = error instanceof CommanderError || error instanceof UsageError;
  const code = error instanceof LaddersError ? error.code : isUsage ? "usage" : "internal";
  const message = (error instanceof Error ? error.message : String(error)).replace(/^error: /, "");
  const nearest = error instanceof LaddersError ? error.nearest : undefined;
  // Where no command was given, the help has just been shown, and says it all.
  const showedHelp = error instanceof CommanderError && error.code === "commander.help";
  if (!showedHelp) printError(isUsage ? `${message}\nSee "ladders --help".` : message);
  if (process.argv.includes("--json")) printJson({ error: { code, message, nearest } });
  process.exitCode = isUsage ? WRONG_USAGE : REFUSED;
}
