// Editing, apart from the input device. Mouse, touch and keyboard all use `applyTool`, `draggedTo` and `dropped`.

import { type Design, withoutRepeats } from "../../boards/design.js";
import { erased, type JumpEnd, jumpAt, withJump, withoutJump } from "./design.js";
import { type Special, toggledSpecial } from "./specials.js";

export type Tool = "jump" | "label" | "special" | "pin" | "erase";

/** One end of a jump that is being dragged. `design` has that end at its current square. */
export interface Drag {
  readonly design: Design;
  readonly index: number;
  readonly end: JumpEnd;
}

/**
 * Presses a square with a tool. The jump tool starts a drag, of a new jump if none is there, and the label tool only
 * picks the square to write on. Others edit at once.
 */
export function applyTool(design: Design, tool: Tool, special: Special, square: number): Drag | Design {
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
    case "special":
      return toggledSpecial(design, square, special);
    case "label":
      return design;
  }
}

export function draggedTo(drag: Drag, square: number): Drag {
  const { design, index, end } = drag;
  return design.jumps[index]?.[end] === square ? drag : { ...drag, design: withJump(design, index, { [end]: square }) };
}

/** The design after a drag. A jump that now ends where it starts is removed, and one that lies on its twin is merged with it. */
export function dropped({ design, index }: Drag): Design {
  const jump = design.jumps[index];
  return jump?.from === jump?.to ? withoutJump(design, index) : withoutRepeats(design);
}
