import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../../../text/en/index.js";
import { optionsOf, Pills } from "../../ui/fields.js";
import type { Tool } from "../model/drag.js";
import { Canvas, type CanvasProps } from "./canvas.js";

const words = texts.designer;

/** The board and the tools that work on it. */
export function BoardEditor(props: Omit<CanvasProps, "tool">): JSX.Element {
  const [tool, setTool] = useState<Tool>("jump");
  const pick = (next: Tool): void => {
    props.onDrag(null);
    setTool(next);
  };
  return (
    <div class="easel">
      <Canvas {...props} tool={tool} />
      <Pills<Tool> label={words.tool} options={optionsOf(words.tools)} value={tool} onChange={pick} />
      <p id="canvas-help" class="aside">
        {words.toolHelp[tool]} <span class="keys-help">{words.keysHelp}</span>
      </p>
    </div>
  );
}
