import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { builtInEffectNames, isBuiltInEffectName } from "../../../engine/effects/built-in.js";
import { texts } from "../../../text/en/index.js";
import { Pills } from "../../ui/fields.js";
import type { Tool } from "../model/drag.js";
import { Canvas, type CanvasProps } from "./canvas.js";

const words = texts.designer;
const TOOLS: readonly Tool[] = ["jump", ...builtInEffectNames, "pin", "erase"];

/** The board and the tools that work on it. */
export function BoardEditor(props: Omit<CanvasProps, "tool">): JSX.Element {
  const [tool, setTool] = useState<Tool>("jump");
  const pick = (next: Tool): void => {
    props.onDrag(null);
    setTool(next);
  };
  return (
    <div class="board-editor">
      <Canvas {...props} tool={tool} />
      <Pills<Tool> label={words.tool} options={TOOLS.map(toolOption)} value={tool} onChange={pick} />
      <p id="canvas-help" class="hint">
        {toolHelp(tool)} <span class="keys-help">{words.keysHelp}</span>
      </p>
    </div>
  );
}

function toolOption(tool: Tool): { value: Tool; label: string } {
  return { value: tool, label: isBuiltInEffectName(tool) ? texts.effects[tool].name : words.tools[tool] };
}

function toolHelp(tool: Tool): string {
  return isBuiltInEffectName(tool) ? texts.effects[tool].toolHelp : words.toolHelp[tool];
}
