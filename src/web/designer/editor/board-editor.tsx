import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { texts } from "../../lib/texts.js";
import { optionsOf, Pills } from "../../ui/fields.js";
import type { Tool } from "../model/drag.js";
import { type Special, usualSpecial } from "../model/specials.js";
import { Canvas, type CanvasProps } from "./canvas.js";
import { LabelBar } from "./label-bar.js";
import { SpecialPicker } from "./special-picker.js";

export interface BoardEditorProps extends Omit<CanvasProps, "special" | "surface" | "onWrite"> {
  onTool(tool: Tool): void;
  onPasteList(): void;
}

/** The board and the tools that work on it. A tool's own controls show only while it is in use. */
export function BoardEditor({ onTool, onPasteList, ...props }: BoardEditorProps): JSX.Element {
  const words = texts.designer;
  const { design, tool, cursor, onCursor, onChange } = props;
  const [special, setSpecial] = useState<Special>(usualSpecial("skip"));
  const surface = useRef<HTMLDivElement>(null);
  const labelField = useRef<HTMLInputElement>(null);
  const pick = (next: Tool): void => {
    props.onDrag(null);
    onTool(next);
  };
  const startWriting = (): void => {
    labelField.current?.focus();
    labelField.current?.select();
  };
  return (
    <div class="board-editor">
      <Canvas {...props} special={special} surface={surface} onWrite={startWriting} />
      <div class="editor-tools">
        <Pills<Tool> label={words.tool} options={optionsOf(words.tools)} value={tool} onChange={pick} />
        {tool === "label" && (
          <LabelBar
            {...{ design, cursor, onCursor, onChange, onPasteList }}
            field={labelField}
            onEscape={() => surface.current?.focus()}
          />
        )}
        {tool === "special" && <SpecialPicker special={special} onChange={setSpecial} />}
        <p id="canvas-help" class="hint">
          {tool === "special" ? texts.effects[special.effect].toolHelp : words.toolHelp[tool]}{" "}
          <span class="keys-help">{words.keysHelp[tool]}</span>
        </p>
      </div>
    </div>
  );
}
