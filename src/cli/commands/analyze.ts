import { loneKind } from "../../analysis/common/options.js";
import { analyze as analyzeBoard } from "../../analysis/odds/analyze.js";
import { distributionCsv, squaresCsv } from "../../analysis/odds/csv.js";
import { analyzeSquares } from "../../analysis/odds/squares.js";
import { files } from "../../text/en/files.js";
import { loadBoard } from "../files/load-board.js";
import { type AccuracyFlags, accuraciesInForce } from "../odds/accuracy.js";
import { oddsReport } from "../odds/report.js";
import { type BoardFlags, rulesFrom } from "../options.js";
import { print, printJson } from "../output.js";
import { seatsFrom } from "../players.js";
import { UsageError } from "../usage-error.js";

export interface AnalyzeFlags extends BoardFlags, AccuracyFlags {
  readonly players?: string;
  readonly piece?: string;
  readonly at?: readonly number[];
  readonly fraction?: boolean;
  readonly csv?: "turns" | "squares";
  readonly secondsPerRoll?: number;
}

export async function analyze(source: string | undefined, flags: AnalyzeFlags): Promise<void> {
  if (flags.csv && flags.json) throw new UsageError("Ask for --csv or for --json, not both.");
  const { board, players: named } = await loadBoard(source, flags);
  const players = seatsFrom(flags.players, named, flags.at?.length ?? 2);
  const rules = rulesFrom(flags);
  const { piece, at, accuracy, fraction, csv } = flags;
  const accuracies = accuraciesInForce(flags, at?.length ?? players.length, rules, board.rules);
  if (csv) {
    // Both CSV tables are about one piece alone, so skip the odds among all the players, which can take far longer.
    const lone = { rules, piece: loneKind({ players, piece }), players: 1, accuracy: accuracy?.[0] };
    return print(
      csv === "turns"
        ? distributionCsv(analyzeBoard(board, lone), files.oddsColumns)
        : squaresCsv(board, analyzeSquares(board, lone), files.oddsColumns),
    );
  }
  const odds = analyzeBoard(board, { rules, players, piece, at, accuracy, fraction });
  const squares = analyzeSquares(board, { rules, piece: odds.piece, accuracy });
  if (flags.json) printJson({ ...odds, ...squares });
  else print(...oddsReport({ board, odds, squares, names: players.map(({ name }) => name), accuracies, ...flags }));
}
