import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { CELL, type Geometry } from "../../../art/index.js";
import { isWhole } from "../../../engine/common/unchecked.js";
import type { Design } from "../../boards/design.js";
import { formatVisits } from "../../lib/figures.js";
import { texts } from "../../lib/texts.js";
import type { BoardAnalysis } from "../../odds/board-analysis.js";

export interface OverlayProps {
  readonly design: Design;
  readonly geometry: Geometry;
  readonly analysis: BoardAnalysis | undefined;
  readonly showsHeatMap: boolean;
  readonly cursor: number;
  /** Otherwise it shows only while the board has the keyboard's focus. */
  readonly showsCursor: boolean;
}

const TILE = { x: -CELL / 2 + 3, y: -CELL / 2 + 3, width: CELL - 6, height: CELL - 6, rx: 14 };
/**
 * The board must not move under a pressed pointer. Nor is one that fits scrolled while writing, since on a phone that
 * could hide the field behind the keyboard.
 */
const FOLLOWS_CURSOR = ':focus-visible:not(:active), .board-editor:has(.label-input:focus) [data-fits="false"]';
const MOST_MARKS = 500;
/** On a larger board the figures could not be read anyway. */
const MOST_HEAT_LABELS = 400;

/** What the designer draws over the board: the heat map, fault markers, pins and the cursor. */
export function Overlay({ design, geometry, analysis, showsHeatMap, cursor, showsCursor }: OverlayProps): JSX.Element {
  const at = (square: number): string => `translate(${geometry.centre(square).x} ${geometry.centre(square).y})`;
  const exists = (square: number): boolean => isWhole(square, 1, design.size);
  const visits = showsHeatMap ? analysis?.figures?.squares.visits : undefined;
  const heat = useMemo(() => {
    if (!visits) return null;
    const mostVisits = visits.reduce((most, times) => Math.max(most, times), 0);
    return (
      <g>
        {visits.map(
          (times, square) =>
            times > 0 && (
              <g key={square} transform={at(square)}>
                <rect {...TILE} class="heat" fill-opacity={(0.72 * times) / mostVisits} />
                {design.size <= MOST_HEAT_LABELS && <text y={36}>{formatVisits(times)}</text>}
              </g>
            ),
        )}
      </g>
    );
  }, [visits, geometry]);
  const faults = new Map(
    analysis?.faults.flatMap(({ code, squares }) => squares.filter(exists).map((square) => [square, code])),
  );
  const marker = useRef<SVGRectElement>(null);
  useEffect(() => {
    if (marker.current?.closest(FOLLOWS_CURSOR)) marker.current.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor]);

  return (
    <svg class="layer overlay" viewBox={`0 0 ${geometry.width} ${geometry.height}`} aria-hidden="true">
      {heat}
      {[...faults].slice(-MOST_MARKS).map(([square, code]) => (
        <g key={`fault ${square}`} class="fault" transform={at(square)}>
          <rect {...TILE} />
          <text y={36}>{texts.designer.faultWords[code] ?? texts.designer.fault}</text>
        </g>
      ))}
      {design.jumps.map(
        ({ from, isPinned }, index) =>
          isPinned &&
          exists(from) && (
            <g key={`pin ${index}`} class="pin" transform={at(from)}>
              <path d="M30-28L16-8" />
              <circle cx={32} cy={-31} r={13} />
            </g>
          ),
      )}
      <rect ref={marker} {...TILE} class="cursor" data-shown={showsCursor} transform={at(cursor)} />
    </svg>
  );
}
