#!/usr/bin/env node
import { printError } from "./output.js";
import { EXIT_STATUS, run } from "./run.js";

// A reader such as `head` may leave before we have finished, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") printError(error.message);
  process.exit(error.code === "EPIPE" ? process.exitCode : EXIT_STATUS.refused);
});

process.exitCode = await run(process.argv.slice(2));
