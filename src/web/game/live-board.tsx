import "../../board-view/board-view.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Settings } from "../../board-view/config.js";
import type { Board } from "../../engine/board/board.js";
import { describeBoard } from "../../text/describe-board.js";
import { useScene } from "../lib/page-scene.js";
import { usePace, useReducedMotion } from "../lib/preferences.js";
import { texts } from "../lib/texts.js";
import { useBoardDrawing } from "../ui/board-art.js";
import type { Playback } from "./playback/playback.js";

export interface LiveBoardProps extends Pick<Settings, "pieces" | "followedSeat" | "targets" | "onChoose"> {
  readonly board: Board;
  readonly playback: Playback;
}

/** Puts a playback's board view on the page, and gives it the page's words and preferences. */
export function LiveBoard({ board, playback, ...settings }: LiveBoardProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const drawing = useBoardDrawing(board);
  const drawingLabel = useMemo(() => describeBoard(board, texts), [board, texts]);
  const scene = useScene();
  const pace = usePace();
  const reducedMotion = useReducedMotion();

  useLayoutEffect(() => host.current?.replaceChildren(playback.boardElement), [playback]);
  useLayoutEffect(() => {
    const label = texts.game.board;
    playback.boardView.set({ drawing, scene, label, drawingLabel, pace, reducedMotion, ...settings });
  });
  return <div ref={host} />;
}
