// These tables hold only numbers and our own words, none of which has a comma, so nothing in them needs quoting.

import type { Board } from "../../engine/board/board.js";
import { LaddersError } from "../../engine/common/errors.js";
import { jumpKind } from "../../engine/data/board-data.js";
import { messages } from "../common/messages.js";
import type { Odds } from "./analyze.js";
import type { SquareOdds } from "./squares.js";

export type CsvWords = Readonly<
  Record<(typeof TURN_COLUMNS | typeof SQUARE_COLUMNS)[number] | "snake" | "ladder", string>
>;

const TURN_COLUMNS = ["turn", "chance", "chanceByThen"] as const;
const SQUARE_COLUMNS = ["square", "landings", "visits", "jump", "to", "uses", "turnsAdded"] as const;

export function distributionCsv({ distribution }: Odds, words: CsvWords): string {
  if (!distribution) throw new LaddersError("limit", messages.tooLongToTabulate());
  let soFar = 0;
  const rows = distribution.slice(1).map((chance, index) => {
    soFar += chance;
    return `${index + 1},${chance},${Math.min(1, soFar)}`;
  });
  return [TURN_COLUMNS.map((column) => words[column]).join(), ...rows].join("\n");
}

export function squaresCsv(board: Board, { landings, visits, jumps }: SquareOdds, words: CsvWords): string {
  const jumpFrom = new Map(jumps.map((jump) => [jump.from, jump]));
  const rows = Array.from({ length: board.size }, (_, index) => {
    const square = index + 1;
    const jump = jumpFrom.get(square);
    return [
      square,
      landings[square],
      visits[square],
      jump && words[jumpKind(jump)],
      jump?.to,
      jump?.uses,
      jump?.turnsAdded,
    ].join();
  });
  return [SQUARE_COLUMNS.map((column) => words[column]).join(), ...rows].join("\n");
}
