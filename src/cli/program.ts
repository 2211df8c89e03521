import { createRequire } from "node:module";
import { Command, Option } from "commander";
import { addBoardOptions, playersOption, wholeNumber } from "./options.js";
import { harmlessLines } from "./output.js";

const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };

/** Declares the commands. Each one's code is loaded only when it is run. */
export function createProgram(): Command {
  const program = new Command("ladders")
    .description("Snakes and Ladders, with every common house rule.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: () => {}, writeErr: (text) => process.stderr.write(harmlessLines(text)) });
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).option("--json", "print one JSON value");

  addBoardOptions(command("play", "play a game"))
    .addOption(playersOption())
    .option("--bots <count>", "add players that the computer plays", wholeNumber)
    .option("--auto", "play every seat to the end, and print the moves")
    .option("--seed <text>", "make the dice repeatable")
    .option("--rolls <list>", "play just these rolls: 4,6,3:25 (3:25 rolls 3 and lands on 25; 3+4 is two dice)")
    .option("--save <file>", "keep the game in this file")
    .option("--resume <file>", "go on with a saved game")
    .action(async (board, flags) => (await import("./commands/play.js")).play(board, flags));

  command("replay", "check a saved game and print its moves")
    .argument("<file>", "a record, or - for standard input")
    .action(async (file, flags) => (await import("./commands/replay.js")).replay(file, flags));

  addBoardOptions(command("check", "read a board, show what was read, and find its faults"))
    .option("--strict", "also refuse jumps that touch square 1, the last square or another jump's start")
    .addOption(new Option("--format <format>", "print the board in the canonical form").choices(["json", "csv"]))
    .option("--out <file>", "write the canonical form to a file: CSV if it ends in .csv, else JSON")
    .action(async (board, flags) => (await import("./commands/check.js")).check(board, flags));

  return program;
}
