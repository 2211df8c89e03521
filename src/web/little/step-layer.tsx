import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Geometry, geometryOf } from "../../art/index.js";
import { transformFor } from "../../board-view/placement.js";
import type { Board } from "../../engine/board/board.js";
import { useObservable } from "../lib/observable.js";
import { texts } from "../lib/texts.js";
import { type Counter, nextSquareOf } from "./counter.js";

const STEP_KEYS = ["Enter", " "];
const HAND =
  "M34 10a8 8 0 0116 0v26a7.5 7.5 0 0114 3 7.5 7.5 0 0113 4 7 7 0 0113 4v19c0 18-11 29-29 29-14 0-21-5-28-15L15 57c-5-9 5-16 12-8l7 8z";

/** Lies over the board while a walk is counted. It marks the next square, and passes taps and keys to the counter. */
export function StepLayer({ board, counter }: { board: Board; counter: Counter }): JSX.Element | null {
  const { count } = useObservable(counter);
  const geometry = useMemo(() => geometryOf(board), [board]);
  const layer = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    // A tap counts as the finger comes down. A small child's often lingers or slides, and so never becomes a click.
    const onPointerDown = (event: PointerEvent): void => {
      const isOnBoard = layer.current?.contains(event.target as Node);
      counter.tap(layer.current && isOnBoard ? squareUnder(event, layer.current, geometry) : undefined);
    };
    // Roll keeps the focus, so the key that rolled goes on to step.
    const onKeyDown = (event: KeyboardEvent): void => {
      const isOurs = STEP_KEYS.includes(event.key) && (event.target as Element).matches("body, .roll, .next-square");
      if (!isOurs || !(counter.value.count || event.repeat)) return;
      event.preventDefault();
      if (!event.repeat) counter.step();
    };
    addEventListener("pointerdown", onPointerDown);
    addEventListener("keydown", onKeyDown);
    return () => {
      removeEventListener("pointerdown", onPointerDown);
      removeEventListener("keydown", onKeyDown);
    };
  }, [counter, geometry]);

  if (!count) return null;
  const next = nextSquareOf(count);
  // Otherwise a press would also take the focus from Roll, and end in a click that is guarded against double taps.
  const preventDefault = (event: Event): void => event.preventDefault();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its button does the same for keys and screen readers
    <div ref={layer} class="step-layer" onMouseDown={preventDefault} onTouchStart={preventDefault}>
      {next !== undefined && (
        <button
          type="button"
          class="next-square"
          aria-label={texts.little.stepTo(next)}
          style={{ transform: transformFor({ ...geometry.centre(next), scale: 1 }) }}
          // Only a screen reader's click comes with no press of a pointer or key before it.
          onClick={({ detail }) => detail === 0 && counter.step()}
        >
          {count.isHinting && (
            <svg class="hand" viewBox="0 0 100 100" aria-hidden="true">
              <path d={HAND} />
            </svg>
          )}
        </button>
      )}
    </div>
  );
}

/** The start strip counts as square 0. */
function squareUnder({ clientX, clientY }: PointerEvent, layer: Element, geometry: Geometry): number | undefined {
  const { left, top, width } = layer.getBoundingClientRect();
  const scale = geometry.width / width;
  const point = { x: (clientX - left) * scale, y: (clientY - top) * scale };
  return point.y > geometry.stripTop ? 0 : geometry.squareAt(point);
}
