import "../../styles/my-boards.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { texts } from "../../../text/en/index.js";
import { myBoards } from "../../boards/my-boards.js";
import type { OwnBoard } from "../../boards/stored-board.js";
import { newestFirst } from "../../lib/collection.js";
import { useObservable } from "../../lib/observable.js";
import { Dialog } from "../../ui/dialog.js";
import { Button, FileButton } from "../../ui/fields.js";
import { designHistory } from "../model/history.js";
import { downloadBackup, readBackup } from "./backup-file.js";
import { BoardCard, DeletedBoardCard } from "./board-card.js";
import { restoreBoards } from "./restore.js";

const words = texts.myBoards;
const scrollIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

export function MyBoardsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { items: boards, deleted, isSaved } = useObservable(myBoards);
  const openId = useObservable(designHistory).id;
  // A board that was just deleted keeps its place, so that no other board's Delete slides under the finger.
  const [justDeleted, setJustDeleted] = useState<readonly string[]>([]);
  const [outcome, setOutcome] = useState<{ message: string; isRefusal: boolean; boards: readonly OwnBoard[] }>();
  const listed = [...boards, ...deleted.filter(({ id }) => justDeleted.includes(id))].sort(newestFirst);
  useLayoutEffect(
    () => () => {
      if (designHistory.value.isDeleted) designHistory.openLatest();
    },
    [],
  );

  const open = (board: OwnBoard): void => {
    if (board.id !== openId) designHistory.open(board);
    onClose();
  };
  const deleteBoard = (board: OwnBoard): void => {
    setJustDeleted([...justDeleted, myBoards.save(board, { isDeleted: true }).id]);
  };
  const restore = async (file: File): Promise<void> => {
    const backup = (await readBackup(file)) ?? { refusal: words.refusals.otherFile };
    const message = "refusal" in backup ? backup.refusal : restoreBoards(backup.designs);
    setOutcome({ message, isRefusal: "refusal" in backup, boards: myBoards.value.items });
  };

  return (
    <Dialog title={texts.start.myBoards} onClose={onClose}>
      {!isSaved && <p class="error-box">{words.notKept}</p>}
      {listed.length === 0 && <p>{words.none}</p>}
      <ul class="board-cards">
        {listed.map((board) =>
          board.isDeleted ? (
            <DeletedBoardCard key={board.id} board={board} takesFocus />
          ) : (
            <BoardCard
              key={board.id}
              board={board}
              isOpen={board.id === openId}
              onOpen={() => open(board)}
              onDelete={() => deleteBoard(board)}
            />
          ),
        )}
      </ul>
      {deleted.length > 0 && <DeletedBoards boards={deleted} />}
      <p class="hint">{words.backupHelp}</p>
      <div class="button-row">
        {boards.length > 0 && (
          <Button onClick={() => downloadBackup(boards.map(({ present }) => present))}>{words.saveAll}</Button>
        )}
        <FileButton label={words.restore} onFile={restore} />
      </div>
      {outcome?.boards === boards && (
        <p class={outcome.isRefusal ? "error-box" : ""} role="alert" key={outcome.message} ref={scrollIntoView}>
          {outcome.message}
        </p>
      )}
    </Dialog>
  );
}

function DeletedBoards({ boards }: { boards: readonly OwnBoard[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [isConfirming, setConfirming] = useState(false);
  return (
    <details class="deleted-boards" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{words.deleted(boards.length)}</summary>
      <ul class="board-cards">{isOpen && boards.map((board) => <DeletedBoardCard key={board.id} board={board} />)}</ul>
      <Button kind="quiet" onClick={() => setConfirming(true)}>
        {words.empty}
      </Button>
      {isConfirming && (
        <Dialog title={words.empty} onClose={() => setConfirming(false)}>
          <p>{words.emptyWarning(boards.length)}</p>
          <div class="button-row">
            <Button onClick={() => setConfirming(false)}>{words.keep}</Button>
            <Button onClick={() => myBoards.removeDeleted()}>{words.confirmEmpty}</Button>
          </div>
        </Dialog>
      )}
    </details>
  );
}
