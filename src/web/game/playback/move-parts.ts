import type { Board } from "../../../engine/board/board.js";
import type { Label } from "../../../engine/data/board-data.js";
import { type Hop, isJump, type Move } from "../../../engine/turn/move.js";

/** Some hops of a move, and the label on which they end. */
export interface MovePart {
  readonly hops: readonly Hop[];
  readonly label: Label | null;
}

/**
 * A piece lands on its target, and again wherever a jump from there leaves it. A move is split at a target that has a
 * label, so that the words at a ladder's foot can be read before the climb.
 */
export function splitAtLabels({ hops, target, to }: Move, board: Board): MovePart[] {
  if (target === null) return [{ hops, label: null }];
  const labelAt = (at: number): Label | null => {
    const text = board.labelAt(at);
    return text === undefined ? null : { at, text };
  };
  const [firstJump, onTarget] = [hops.findIndex(isJump), labelAt(target)];
  if (firstJump < 0 || !onTarget) return [{ hops, label: labelAt(to) }];
  return [
    { hops: hops.slice(0, firstJump), label: onTarget },
    { hops: hops.slice(firstJump), label: labelAt(to) },
  ];
}
