import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { CELL, geometryOf } from "../../art/index.js";
import { Grid, type Offset } from "../../engine/board/grid.js";
import { texts } from "../../text/en/index.js";
import type { BoardAnalysis } from "../odds/board-analysis.js";
import { boardOf, type Design, erased, jumpAt, withoutJump } from "./design.js";
import { Drawing } from "./drawing.js";
import { carried, type Held, press, putDown, type Tool } from "./hand.js";
import { Overlay } from "./overlay.js";

export interface CanvasProps {
  readonly design: Design;
  readonly held: Held | null;
  readonly tool: Tool;
  readonly survey: BoardAnalysis | undefined;
  readonly showsHeat: boolean;
  onHold(held: Held | null): void;
  onChange(design: Design): void;
}

const words = texts.designer;
const ARROWS: Readonly<Record<string, Offset>> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** A wider or taller board scrolls, so a finger must be free to pan it. Tapping one square and then another still draws. */
const MOST_CELLS_DRAGGED_BY_TOUCH = 14;

/** The board, to be drawn on. A jump is dragged, or is picked up with one press and put down with the next. */
export function Canvas({ design, held, tool, survey, showsHeat, onHold, onChange }: CanvasProps): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const pressedOn = useRef<number | undefined>(undefined);
  const hasDragged = useRef(false);
  const [wantedCursor, setCursor] = useState(1);
  const cursor = Math.min(wantedCursor, design.size);
  const shown = held?.design ?? design;

  const geometry = useMemo(() => geometryOf(boardOf(design)), [design.size, design.columns]);

  const moveTo = (square: number): void => {
    setCursor(square);
    if (held) onHold(carried(held, square));
  };
  const letGo = (last: Held): void => {
    onHold(null);
    onChange(putDown(last));
  };
  const act = (square: number): void => {
    setCursor(square);
    const result = held ? carried(held, square) : press(design, tool, square);
    if (!("index" in result)) onChange(result);
    else if (held) letGo(result);
    else onHold(result);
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
    pressedOn.current = !held && tool === "jump" ? square : undefined;
    hasDragged.current = false;
    if (square === undefined || pressedOn.current === undefined) return;
    surface.current?.setPointerCapture(event.pointerId);
    act(square);
  };
  const onPointerMove = (event: PointerEvent): void => {
    const square = held ? squareUnder(event) : undefined;
    if (square === undefined) return;
    hasDragged.current ||= square !== pressedOn.current;
    moveTo(square);
  };
  const onPointerUp = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const square = squareUnder(event);
    // A drag that was called off with Escape has nothing left to put down.
    if (pressedOn.current !== undefined && !held) return;
    if (square === undefined && held) letGo(held);
    else if (square !== undefined && (square !== pressedOn.current || hasDragged.current)) act(square);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const offset = ARROWS[key];
    if (offset) moveTo(new Grid(design.size, design.columns).squaresAround(cursor, [offset])[0] ?? cursor);
    else if (key === "Home" || key === "End") moveTo(key === "Home" ? 1 : design.size);
    else if (key === "Enter" || key === " ") act(cursor);
    else if (key === "Escape") onHold(null);
    else if (key === "Delete" || key === "Backspace") {
      onHold(null);
      onChange(held ? withoutJump(held.design, held.index) : erased(design, cursor));
    } else return;
    event.preventDefault();
  };

  const touching = shown.jumps[held?.index ?? jumpAt(shown, cursor)?.index ?? -1];
  const effect = shown.squares.find(({ at }) => at === cursor)?.effect;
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
          data-pans={
            Math.max(design.columns, design.size / design.columns) > MOST_CELLS_DRAGGED_BY_TOUCH || tool !== "jump"
          }
          style={{ "--across": geometry.width / CELL, "--down": geometry.height / CELL }}
          {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
          onPointerCancel={() => pressedOn.current !== undefined && onHold(null)}
        >
          <Drawing design={shown} inHand={held?.index} />
          <Overlay
            design={shown}
            geometry={geometry}
            survey={survey}
            showsHeat={showsHeat}
            cursor={cursor}
            isHolding={held !== null}
          />
        </div>
      </div>
      <p class="unseen" aria-live="polite">
        {words.underCursor(cursor, touching, effect, held !== null)}
      </p>
    </div>
  );
}
