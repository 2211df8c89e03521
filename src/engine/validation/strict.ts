import { Board } from "../board/board.js";
import { type BoardData, jumpKind, nameOf } from "../board/board-data.js";
import { type Fault, fault } from "../common/errors.js";

/** Breaches of the tidiness that some courses and publishers ask for. The classic board has two. */
export function strictFaults(data: BoardData): Fault[] {
  const { jumps, size } = Board.from(data);
  const starts = new Map(jumps.map((jump) => [jump.from, jump]));
  return jumps.flatMap((jump) => {
    const next = starts.get(jump.to);
    const breaches = [
      jump.from === 1 && "starts on square 1",
      jump.to === 1 && jumpKind(jump) === "snake" && "ends on square 1",
      jump.to === size && "ends on the last square",
      next && `ends where the ${nameOf(next)} starts`,
    ];
    return breaches
      .filter((breach) => typeof breach === "string")
      .map((breach) =>
        fault("strict", `The ${nameOf(jump)} ${breach}. Move that end, or check without strict.`, jump.from, jump.to),
      );
  });
}
