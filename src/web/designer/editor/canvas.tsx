import type { JSX, RefObject } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { CELL, geometryOf } from "../../../art/index.js";
import { describeCursor } from "../../../text/describe-board.js";
import { boardOf, type Design } from "../../boards/design.js";
import { texts } from "../../lib/texts.js";
import type { BoardAnalysis } from "../../odds/board-analysis.js";
import { erased, jumpAt, withoutJump } from "../model/design.js";
import { applyTool, type Drag, draggedTo, dropped, type Tool } from "../model/drag.js";
import { labelAt, withLabel } from "../model/labels.js";
import type { Special } from "../model/specials.js";
import { Drawing } from "./drawing.js";
import { entersText, squareAfterKey } from "./keys.js";
import { Overlay } from "./overlay.js";

export interface CanvasProps {
  readonly design: Design;
  readonly drag: Drag | null;
  readonly tool: Tool;
  /** What the tool for special squares puts down. */
  readonly special: Special;
  /** The square that the keys act on, and that is being written on. */
  readonly cursor: number;
  readonly surface: RefObject<HTMLDivElement | null>;
  readonly analysis: BoardAnalysis | undefined;
  readonly showsHeatMap: boolean;
  onCursor(square: number): void;
  /** Asks for the focus to go to the field for the cursor's label. */
  onWrite(): void;
  onDrag(drag: Drag | null): void;
  onChange(design: Design): void;
}

/** A wider or taller board scrolls, so a finger must be free to pan it. Tapping one square and then another still draws. */
const MOST_CELLS_DRAGGED_BY_TOUCH = 14;

/** The editable board. A jump is dragged, or is picked up with one press and dropped with the next. */
export function Canvas(props: CanvasProps): JSX.Element {
  const words = texts.designer;
  const { design, drag, tool, special, cursor, surface, analysis, showsHeatMap } = props;
  const { onCursor, onWrite, onDrag, onChange } = props;
  const pressedOn = useRef<number | undefined>(undefined);
  const hasDragged = useRef(false);
  const displayed = drag?.design ?? design;

  const geometry = useMemo(() => geometryOf(boardOf(design)), [design.size, design.columns]);

  const moveTo = (square: number): void => {
    onCursor(square);
    if (drag) onDrag(draggedTo(drag, square));
  };
  const drop = (last: Drag): void => {
    onDrag(null);
    onChange(dropped(last));
  };
  const pressSquare = (square: number): void => {
    onCursor(square);
    const result = drag ? draggedTo(drag, square) : applyTool(design, tool, special, square);
    if (tool === "label") onWrite();
    else if (!("index" in result)) onChange(result);
    else if (drag) drop(result);
    else onDrag(result);
  };
  const squareUnder = ({ clientX, clientY }: PointerEvent): number | undefined => {
    const { left = 0, top = 0, width = 1 } = surface.current?.getBoundingClientRect() ?? {};
    return geometry.squareAt({
      x: ((clientX - left) * geometry.width) / width,
      y: ((clientY - top) * geometry.width) / width,
    });
  };

  const onPointerDown = (event: PointerEvent): void => {
    const square = event.button === 0 ? squareUnder(event) : undefined;
    pressedOn.current = !drag && tool === "jump" ? square : undefined;
    hasDragged.current = false;
    if (square === undefined || pressedOn.current === undefined) return;
    surface.current?.setPointerCapture(event.pointerId);
    pressSquare(square);
  };
  const onPointerMove = (event: PointerEvent): void => {
    const square = drag ? squareUnder(event) : undefined;
    if (square === undefined) return;
    hasDragged.current ||= square !== pressedOn.current;
    moveTo(square);
  };
  const onPointerUp = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const square = squareUnder(event);
    // Escape cancelled this drag, so there is nothing to drop.
    if (pressedOn.current !== undefined && !drag) return;
    if (square !== undefined) {
      if (square !== pressedOn.current || hasDragged.current) pressSquare(square);
    } else if (drag && pressedOn.current !== undefined) {
      // A drag that overshoots the edge ends on the last square that it crossed.
      drop(drag);
    } else onDrag(null);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    // As in a spreadsheet, typing or pasting begins the words. They go to the field that then has the focus.
    if (tool === "label" && entersText(event)) onWrite();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = squareAfterKey(key, cursor, design);
    if (next !== undefined) moveTo(next);
    else if (key === "Enter" || key === " ") pressSquare(cursor);
    else if (key === "Escape") onDrag(null);
    else if (key === "Delete" || key === "Backspace") {
      onDrag(null);
      if (drag) onChange(withoutJump(drag.design, drag.index));
      else onChange(tool === "label" ? withLabel(design, cursor, "") : erased(design, cursor));
    } else return;
    event.preventDefault();
  };

  const jumpAtCursor = displayed.jumps[drag?.index ?? jumpAt(displayed, cursor)?.index ?? -1];
  const specialAtCursor = displayed.squares.find(({ at }) => at === cursor);
  const fits = Math.max(design.columns, design.size / design.columns) <= MOST_CELLS_DRAGGED_BY_TOUCH;
  return (
    <div class="canvas">
      <div class="board-frame">
        <div
          ref={surface}
          class="board surface"
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application is operated by its own keys
          tabIndex={0}
          aria-label={words.canvas}
          aria-describedby="canvas-help"
          data-fits={fits}
          data-pans={!fits || tool !== "jump"}
          style={{ "--across": geometry.width / CELL, "--down": geometry.height / CELL }}
          {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
          // The press has just given the focus to the label's field, and must not take it back.
          onMouseDown={(event) => tool === "label" && event.preventDefault()}
          onPointerCancel={() => pressedOn.current !== undefined && onDrag(null)}
          onBlur={() => onDrag(null)}
        >
          <Drawing design={displayed} draggedIndex={drag?.index} />
          <Overlay
            design={displayed}
            geometry={geometry}
            analysis={analysis}
            showsHeatMap={showsHeatMap}
            cursor={cursor}
            showsCursor={drag !== null || tool === "label"}
          />
        </div>
      </div>
      <p class="visually-hidden" aria-live="polite">
        {describeCursor(
          {
            square: cursor,
            jump: jumpAtCursor,
            special: specialAtCursor,
            label: labelAt(design, cursor),
            isDragging: drag !== null,
          },
          texts,
        )}
      </p>
    </div>
  );
}
