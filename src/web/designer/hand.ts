// Mouse, touch and keyboard all come to the same three acts: press on a square, carry to another, and let go.

import { type Design, type End, erased, jumpAt, toggledEffect, withJump, withoutJump } from "./design.js";

export type Tool = "jump" | "skip" | "again" | "pin" | "erase";

/** One end of a jump, in the hand. `design` is how the board would be if it were put down now. */
export interface Held {
  readonly design: Design;
  readonly index: number;
  readonly end: End;
}

/** Either picks up a jump's end, a new one's if need be, or changes the design outright. */
export function press(design: Design, tool: Tool, square: number): Held | Design {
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

export function carried(held: Held, square: number): Held {
  const { design, index, end } = held;
  return design.jumps[index]?.[end] === square ? held : { ...held, design: withJump(design, index, { [end]: square }) };
}

/** A jump that ends where it starts is no jump. */
export function putDown({ design, index }: Held): Design {
  const jump = design.jumps[index];
  return jump?.from === jump?.to ? withoutJump(design, index) : design;
}
