import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../../engine/board/board.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { makeLinkCode } from "../../formats/link/link.js";
import { texts } from "../../text/en/index.js";
import { designOf } from "../boards/design.js";
import { boardHash } from "../lib/links.js";
import { goToHash } from "../lib/route.js";
import { Button } from "../ui/fields.js";
import { ShareDialog } from "./share-dialog.js";
import { PrintedSheet } from "./sheet.js";

/** Share or print, for the board on the first screen. It also leads to the designer. */
export function StartShareDialog({ board: data, onClose }: { board: BoardData; onClose(): void }): JSX.Element {
  const [savesInk, setSavesInk] = useState(false);
  const board = useMemo(() => Board.from(data), [data]);
  return (
    <>
      <ShareDialog board={board} figures={null} savesInk={savesInk} onSavesInk={setSavesInk} onClose={onClose}>
        <Button onClick={() => goToHash(boardHash(makeLinkCode(board)))}>{texts.start.openInDesigner}</Button>
      </ShareDialog>
      <PrintedSheet design={designOf(board, 1)} savesInk={savesInk} />
    </>
  );
}
