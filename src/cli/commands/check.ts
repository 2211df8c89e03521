import type { Board } from "../../engine/board.js";
import { jumpKind } from "../../engine/board-data.js";
import { checkBoard } from "../../engine/check.js";
import { writeBoard } from "../../formats/write.js";
import { writeAtomically } from "../files.js";
import { loadBoard } from "../load-board.js";
import { type BoardFlags, rulesFrom } from "../options.js";
import { escapedJson, harmless, harmlessLines, note, print, printJson } from "../output.js";
import { wrap } from "../terminal/text.js";

export interface CheckFlags extends BoardFlags {
  readonly strict?: boolean;
  readonly format?: "json" | "csv";
  readonly out?: string;
}

export async function check(source: string | undefined, flags: CheckFlags): Promise<void> {
  const { board: read, players, warnings } = await loadBoard(source, flags);
  const format = flags.format ?? (flags.out?.toLowerCase().endsWith(".csv") ? "csv" : "json");
  const writesToOutput = flags.format !== undefined && flags.out === undefined;
  // Shown before the rules are tried on it, so that a fault can be seen beside what was read.
  if (!flags.json && !writesToOutput) print(...summary(read, players));

  const rules = { ...read.rules, ...rulesFrom(flags) };
  const board = checkBoard({ ...read.toJSON(), rules }, { strict: flags.strict });
  const text = writeBoard(board, format);
  // A spreadsheet takes a file for UTF-8 only if it starts with a byte order mark.
  if (flags.out !== undefined) writeAtomically(flags.out, format === "csv" ? `\ufeff${text}` : text);

  if (flags.json) printJson({ board, players, warnings });
  else if (writesToOutput) print((format === "json" ? escapedJson : harmlessLines)(text.trimEnd()));
  else print("", "No faults.");
  if (flags.out !== undefined) note(`Written to ${flags.out}.`);
}

const LABEL_WIDTH = 12;

function summary(board: Board, players: readonly string[]): string[] {
  const jumps = (kind: string): string[] =>
    board.jumps.filter((jump) => jumpKind(jump) === kind).map(({ from, to }) => `${from}→${to}`);
  const lists = {
    Ladders: jumps("ladder"),
    Snakes: jumps("snake"),
    Squares: board.squares.map(({ at, effect }) => `${at}:${effect}`),
    Rules: Object.entries(board.rules).map(([name, value]) => `${name}=${value}`),
    Players: players,
  };
  const lines = Object.entries(lists).flatMap(([title, items]) =>
    items.length === 0
      ? []
      : wrap(harmless(items.join(", ")), 80 - LABEL_WIDTH).map(
          (line, index) => `${(index === 0 ? `${title} ${items.length}` : "").padEnd(LABEL_WIDTH - 1)} ${line}`,
        ),
  );
  const title = board.name === undefined ? "" : `${harmless(board.name)}: `;
  return [`${title}${board.size} squares, in rows of ${board.columns}`, ...lines];
}
