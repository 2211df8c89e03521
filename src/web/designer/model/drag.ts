// Mouse, touch and keyboard all come to the same three acts: press on a square, carry to another, and let go.

import type { BuiltInEffectName } from "../../../engine/effects/built-in.js";
import { type Design, erased, type JumpEnd, jumpAt, toggledEffect, withJump, withoutJump } from "./design.js";

export type Tool = "jump" | BuiltInEffectName | "pin" | "erase";

/** One end of a jump, in the hand. `design` is how the board would be if it were put down now. */
export interface Drag {
  readonly design: Design;
  readonly index: number;
  readonly end: JumpEnd;
}

/** Either picks up a jump's end, a new one's if need be, or changes the design outright. */
export function applyTool(design: Design, tool: Tool, square: number): Drag | Design {
  const found = jumpAt(design, square);
  switch (tool) {
    case "jump":
      if (found) return { design, ...found };
      return {
        design: { ...design, jumps: [...design.jumps, { from: square, to: square }] },
        index: design.jumps.length,
        end: "to",
      };
    case "pin":
      return found ? withJump(design, found.index, { isPinned: !design.jumps[found.index]?.isPinned }) : design;
    case "erase":
      return erased(design, square);
    default:
      return toggledEffect(design, square, tool);
  }
}

export function draggedTo(drag: Drag, square: number): Drag {
  const { design, index, end } = drag;
  return design.jumps[index]?.[end] === square ? drag : { ...drag, design: withJump(design, index, { [end]: square }) };
}

/** A jump that ends where it starts is no jump. */
export function dropped({ design, index }: Drag): Design {
  const jump = design.jumps[index];
  return jump?.from === jump?.to ? withoutJump(design, index) : design;
}
