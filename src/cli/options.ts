import { type Command, InvalidArgumentError, Option } from "commander";
import { boards } from "../engine/board/built-in.js";
import { isRuleName, type RuleSetName, type Rules, ruleChoices, ruleSets } from "../engine/data/rules.js";

/** The flags of every command that takes a board. */
export interface BoardFlags {
  readonly json?: boolean;
  readonly size?: number;
  readonly rules?: RuleSetName;
}

export function addBoardOptions(command: Command): Command {
  const builtIn = Object.keys(boards).join(", ");
  command
    .argument("[board]", `${builtIn}, a file, or - for standard input (default: classic)`)
    .option("--size <squares>", "the size of a board whose file states none", wholeNumber);
  return addRuleOptions(command);
}

/** Values are passed on as they were typed, so that only the engine validates them. */
export function addRuleOptions(command: Command): Command {
  const oneOf = (name: keyof typeof ruleChoices): string => `<${ruleChoices[name].join("|")}>`;
  command
    .optionsGroup("Rules:")
    .addOption(new Option("--rules <set>", "start from a named set of rules").choices(Object.keys(ruleSets)))
    .option(`--start ${oneOf("start")}`, "begin off the board, or on square 1", numberOrText)
    .option("--dice <NdS>", "the dice, such as 2d6", (text) => text.toLowerCase())
    .option(`--finish ${oneOf("finish")}`, "what a roll past the last square does")
    .option("--enter-on <totals>", "the totals that leave the start, such as 1,6 (or: any)", totals)
    .option(`--enter-at ${oneOf("enterAt")}`, "enter by the roll, or onto the first square")
    .option(`--roll-again ${oneOf("rollAgain")}`, "which rolls earn another")
    .option("--max-rolls <count>", "the most rolls in one turn", numberOrText)
    .option("--penalty <penalty>", `for a turn of only bonus rolls: ${ruleChoices.penalty.join(", ")}`)
    .option(`--ask ${oneOf("ask")}`, "ask a question for every move, or at snakes and ladders");
  const switches = {
    chain: "take a jump that starts where the last one ended",
    capture: "landing on other pieces sends them to the start",
    "play-on": "after the winner, the rest play for places",
  };
  for (const [flag, description] of Object.entries(switches)) {
    command.option(`--${flag}`, `${description} (undone by --no-${flag})`);
    command.addOption(new Option(`--no-${flag}`).hideHelp());
  }
  return command.optionsGroup("Options:");
}

export function playersOption(): Option {
  return new Option("--players <who>", "a count, or names with optional pieces: Asha,Ben:knight (default: 2)");
}

export function pieceOption(): Option {
  return new Option("--piece <kind>", "pawn, knight or bishop, for each seat with no kind of its own");
}

/** The library checks the range of the figures, and their number. */
export function accuracyOption(): Option {
  const description = "with --ask, the chance of a right answer, for all or for each player: 0.9,0.6 (default: 0.75)";
  return new Option("--accuracy <chances>", description).argParser((text) =>
    text.split(",").map((figure) => {
      if (/^\s*-?(\d+\.?\d*|\.\d+)(e-?\d+)?\s*$/.test(figure)) return Number(figure);
      throw new InvalidArgumentError("It must be a chance such as 0.9, or one for each player, such as 0.9,0.6.");
    }),
  );
}

const SLOWEST_PACE = 7 * 24 * 60 * 60;

export function paceOption(): Option {
  return new Option("--seconds-per-roll <seconds>", "the pace of play (default: 6)").argParser((text) => {
    if (positiveNumber(text) <= SLOWEST_PACE) return Number(text);
    throw new InvalidArgumentError(`It must be at most ${SLOWEST_PACE}, which is a roll a week.`);
  });
}

/** The rules that the flags ask for, over those of a named set. */
export function rulesFrom(flags: BoardFlags): Partial<Rules> {
  const given = Object.entries(flags).filter(([name]) => isRuleName(name));
  return { ...(flags.rules && ruleSets[flags.rules]), ...Object.fromEntries(given) };
}

export function wholeNumber(text: string): number {
  if (/^\s*\d+((\.\d+)?e\d+)?\s*$/.test(text) && Math.floor(Number(text)) === Number(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

export function wholeNumbers(text: string): number[] {
  return text.split(",").map(wholeNumber);
}

export function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

function numberOrText(text: string): number | string {
  return /^\s*-?\d+\s*$/.test(text) ? Number(text) : text;
}

function totals(text: string): (number | string)[] {
  return text === "any" || text === "" ? [] : text.split(",").map(numberOrText);
}
