import "../styles/boards.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useObservable } from "../lib/observable.js";
import { BoardThumbnail, titleOf } from "./board-thumbnail.js";
import { myBoards } from "./my-boards.js";
import type { OwnBoard } from "./stored-board.js";

export interface BoardStripProps {
  readonly label: string;
  readonly pickedId?: string | undefined;
  onPick(board: OwnBoard): void;
}

/** My boards as a row of pictures to pick from. Someone who has none sees nothing. */
export function BoardStrip({ label, pickedId, onPick }: BoardStripProps): JSX.Element | null {
  const { items: boards } = useObservable(myBoards);
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const picked = row.current?.querySelector('[aria-pressed="true"]');
    if (!picked || !row.current) return;
    // `scrollIntoView` would scroll the page too.
    const [item, frame] = [picked.getBoundingClientRect(), row.current.getBoundingClientRect()];
    if (item.left >= frame.right || item.right <= frame.left) row.current.scrollBy(item.left - frame.left, 0);
  }, [pickedId]);
  if (boards.length === 0) return null;
  return (
    <fieldset class="board-strip">
      <legend>{label}</legend>
      <div ref={row}>
        {boards.map((board) => (
          <button
            key={board.id}
            type="button"
            aria-pressed={board.id === pickedId}
            title={titleOf(board.present)}
            onClick={() => onPick(board)}
          >
            <BoardThumbnail design={board.present} />
            <span class="board-title" dir="auto">
              {titleOf(board.present)}
            </span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
