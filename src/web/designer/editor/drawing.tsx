import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { drawJump } from "../../../art/index.js";
import { isWhole } from "../../../engine/common/unchecked.js";
import type { BoardData, Jump } from "../../../engine/data/board-data.js";
import type { Design } from "../../boards/design.js";
import { useScene } from "../../lib/page-scene.js";
import { useTheme } from "../../lib/preferences.js";
import { texts } from "../../lib/texts.js";
import { BoardArt } from "../../ui/board-art.js";
import { MOST_SQUARES_REDRAWN, useDrawnLabels } from "../model/use-drawn-labels.js";

/** On a board that is too large to redraw for every edit, the newest jumps get layers of their own. */
const MOST_LAYERED_JUMPS = 200;

/** The board as the game draws it. The dragged jump has its own layer, so that a drag redraws nothing else. */
export function Drawing({ design, draggedIndex }: { design: Design; draggedIndex: number | undefined }): JSX.Element {
  const { size, columns, jumps, squares } = design;
  const labels = useDrawnLabels(design);
  const firstLayered =
    size > MOST_SQUARES_REDRAWN ? jumps.length - (jumps.length % MOST_LAYERED_JUMPS) : Number.POSITIVE_INFINITY;
  const hasOwnLayer = (index: number): boolean => index === draggedIndex || index >= firstLayered;
  const fixed = jumps.filter((_, index) => !hasOwnLayer(index)).map(({ from, to }) => ({ from, to }));
  const key = JSON.stringify({ size, columns, jumps: fixed, squares });
  const board = useMemo((): BoardData => ({ ...JSON.parse(key), labels }), [key, labels]);
  const art = useMemo(() => <BoardArt board={board} />, [board, texts]);
  const isOnBoard = ({ from, to }: Jump): boolean => [from, to].every((end) => isWhole(end, 1, size));
  return (
    <>
      {art}
      {jumps.map(
        (jump, index) => hasOwnLayer(index) && isOnBoard(jump) && <JumpLayer key={index} board={board} jump={jump} />,
      )}
    </>
  );
}

function JumpLayer({ board, jump }: { board: BoardData; jump: Jump }): JSX.Element {
  const theme = useTheme();
  const scene = useScene();
  const markup = useMemo(() => ({ __html: drawJump(board, jump, theme, scene) }), [board, jump, theme, scene]);
  return <div class="layer" aria-hidden="true" dangerouslySetInnerHTML={markup} />;
}
