import { LaddersError } from "../common/errors.js";
import { quote } from "../common/unchecked.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import type { Ruleset } from "../turn/ruleset.js";
import { isBuiltInPiece } from "./kinds.js";

/** Asks a program's own kind, before play, everything that play could ask it. */
export function refuseIfFaulty({ board, rollClasses }: Ruleset, kind: PieceKind): void {
  if (isBuiltInPiece(kind)) return;
  for (let square = 1; square < board.size; square++) {
    for (const { total } of rollClasses) {
      const leaps = kind.leaps({ board, square, total });
      if (Array.isArray(leaps)) continue;
      const said = `On square ${square} and a total of ${total}, ${quote(kind.name)} answers ${quote(leaps)}.`;
      throw new LaddersError("bad-kind", `${said} It must answer with a list of squares, which may be empty.`);
    }
  }
}
