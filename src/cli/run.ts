import { CommanderError } from "commander";
import { LaddersError } from "../engine/common/errors.js";
import { printError, printJson } from "./output.js";
import { createProgram } from "./program.js";
import { UsageError } from "./usage-error.js";

export const EXIT_STATUS = { success: 0, refused: 1, wrongUsage: 2 } as const;

/** Runs the command that the arguments name, reports any error, and returns the exit status. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
    return EXIT_STATUS.success;
  } catch (error) {
    // Commander also throws after it has printed the help or the version.
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT_STATUS.success;
    return report(error, args.includes("--json"));
  }
}

function report(error: unknown, asJson: boolean): number {
  const isUsage = error instanceof CommanderError || error instanceof UsageError;
  const code = error instanceof LaddersError ? error.code : isUsage ? "usage" : "internal";
  const message = (error instanceof Error ? error.message : String(error)).replace(/^error: /, "");
  const nearest = error instanceof LaddersError ? error.nearest : undefined;
  // Where no command was given, the help has just been shown, and says it all.
  const showedHelp = error instanceof CommanderError && error.code === "commander.help";
  if (!showedHelp) printError(isUsage ? `${message}\nSee "ladders --help".` : message);
  if (asJson) printJson({ error: { code, message, nearest } });
  return isUsage ? EXIT_STATUS.wrongUsage : EXIT_STATUS.refused;
}
