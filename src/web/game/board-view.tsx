import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { CELL, geometryOf } from "../../art/index.js";
import type { Board } from "../../engine/board/board.js";
import { texts } from "../../text/en/index.js";
import { prefersReducedMotion } from "../lib/preferences.js";
import { type Appearance, BoardArt } from "../ui/art.js";
import { Piece, spotsFor, transformFor } from "./piece.js";
import type { DisplayState } from "./playback.js";

export interface Target {
  readonly square: number;
  readonly label: string;
}

export interface BoardViewProps {
  readonly board: Board;
  readonly appearances: readonly Appearance[];
  readonly display: DisplayState;
  readonly targets: readonly Target[];
  /** Absent where the targets are someone else's to choose. */
  readonly onChoose: ((square: number) => void) | undefined;
}

/** The board and its pieces. Where squares would be too small to read, it scrolls, and follows the piece in play. */
export function BoardView({ board, appearances, display, targets, onChoose }: BoardViewProps): JSX.Element {
  const geometry = useMemo(() => geometryOf(board), [board]);
  const spots = spotsFor(display.squares, geometry);
  const frame = useRef<HTMLElement>(null);
  const [scrolls, setScrolls] = useState(false);
  const followed = spots[display.motion?.seat ?? display.seat ?? display.ranking[0] ?? 0];

  useEffect(() => {
    const element = frame.current;
    if (!element || !followed) return undefined;
    const observer = new ResizeObserver(() => {
      const { scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
      setScrolls(scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1);
      element.scrollTo({
        left: (followed.x / geometry.width) * scrollWidth - clientWidth / 2,
        top: (followed.y / geometry.height) * scrollHeight - clientHeight / 2,
        behavior: prefersReducedMotion() ? "instant" : "smooth",
      });
    });
    // Observing also calls it once straight away.
    observer.observe(element);
    return () => observer.disconnect();
  }, [followed?.x, followed?.y, geometry]);

  return (
    <section ref={frame} class="board-frame" aria-label={texts.game.board} tabIndex={scrolls ? 0 : undefined}>
      <div class="board" style={{ "--across": geometry.width / CELL, "--down": geometry.height / CELL }}>
        <BoardArt board={board} />
        {appearances.map((appearance, seat) => (
          <Piece
            key={seat}
            appearance={appearance}
            square={display.squares[seat] ?? 0}
            spot={spots[seat] ?? { x: 0, y: 0, scale: 0 }}
            geometry={geometry}
            motion={display.motion?.seat === seat ? display.motion : null}
            isPlaying={display.seat === seat}
          />
        ))}
        {targets.map(({ square, label }, index) => (
          <button
            key={square}
            type="button"
            class="target"
            aria-label={label}
            title={label}
            aria-keyshortcuts={`${index + 1}`}
            disabled={!onChoose}
            data-key={index + 1}
            style={{ transform: transformFor({ ...geometry.centre(square), scale: 1 }) }}
            onClick={() => onChoose?.(square)}
          />
        ))}
      </div>
    </section>
  );
}
