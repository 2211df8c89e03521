// These tables hold only numbers and our own words, so nothing in them needs quoting.

import type { Board } from "../../engine/board/board.js";
import { LaddersError } from "../../engine/common/errors.js";
import { jumpKind } from "../../engine/data/board-data.js";
import { messages } from "../common/messages.js";
import type { Odds } from "./analyze.js";
import type { SquareOdds } from "./squares.js";

export function distributionCsv({ distribution }: Odds): string {
  if (!distribution) throw new LaddersError("limit", messages.tooLongToTabulate());
  let soFar = 0;
  const rows = distribution.slice(1).map((chance, index) => {
    soFar += chance;
    return `${index + 1},${chance},${Math.min(1, soFar)}`;
  });
  return ["turn,chance,chance by then", ...rows].join("\n");
}

export function squaresCsv(board: Board, { landings, visits, jumps }: SquareOdds): string {
  const jumpFrom = new Map(jumps.map((jump) => [jump.from, jump]));
  const rows = Array.from({ length: board.size }, (_, index) => {
    const square = index + 1;
    const jump = jumpFrom.get(square);
    return [
      square,
      landings[square],
      visits[square],
      jump && jumpKind(jump),
      jump?.to,
      jump?.uses,
      jump?.turnsAdded,
    ].join();
  });
  return ["square,landings,visits,jump,to,uses,turns added", ...rows].join("\n");
}
