import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Board } from "../../engine/board/board.js";
import { LaddersError } from "../../engine/common/errors.js";
import { rulesInForce } from "../../engine/data/rules.js";
import { checkBoard } from "../../engine/validation/check-board.js";
import { texts } from "../../text/en/index.js";
import type { SavedGame } from "../lib/saved-game.js";
import type { BoardAnalysis } from "../odds/board-analysis.js";
import { runJob } from "../odds/run-job.js";
import { openLobby, saveFor } from "../start/launch.js";
import { loadSetup, newPlayer, type PlayerSetup } from "../start/setup.js";
import { Button } from "../ui/fields.js";
import { ShareDialog } from "./export/share-dialog.js";
import type { ImportResult } from "./import/import-board.js";
import { StartFromDialog } from "./import/start-from-dialog.js";
import { boardOf, type Design } from "./model/design.js";

export interface ActionsProps {
  readonly design: Design;
  readonly analysis: BoardAnalysis | undefined;
  readonly savesInk: boolean;
  onSavesInk(savesInk: boolean): void;
  onImport(result: ImportResult): void;
  onNotes(notes: readonly string[]): void;
  onPlay(save: SavedGame): void;
}

const words = texts.designer;

/** What is done with a whole board: start another, share it, or play it. */
export function Actions(props: ActionsProps): JSX.Element {
  const { design, analysis, savesInk, onSavesInk, onImport, onNotes, onPlay } = props;
  const [isStarting, setStarting] = useState(false);
  const [shared, setShared] = useState<Board>();
  const [isOpeningLobby, setOpeningLobby] = useState(false);
  const close = (): void => {
    setStarting(false);
    setShared(undefined);
  };
  // A file may be dropped while a dialog is open.
  useLayoutEffect(close, [design]);

  /** A board that is too costly to analyse, or is still being analysed, will do. */
  const withValidBoard = (use: (board: Board) => void) => (): void => {
    const board = analysis?.faults.some(({ code }) => code !== "limit") ? undefined : checked(design);
    onNotes(board ? [] : [words.mendFirst]);
    if (board) use(board);
  };
  const rules = rulesInForce(design.rules);
  /** Play may be pressed before the figures are ready, and so before their warning could be seen. */
  const unlessWarned =
    (play: (board: Board) => void) =>
    async (board: Board): Promise<void> => {
      const mayBeEndless = !analysis && rules.capture;
      const subject = { board: board.toJSON(), players: design.players };
      const risk = mayBeEndless && (await runJob("endless", subject).catch(() => null));
      if (risk) onNotes([texts.trouble.endless(risk)]);
      else play(board);
    };
  const playHere = (board: Board): void => onPlay(saveFor(board.toJSON(), rules, playersFor(design.players)));
  const playOnline = async (board: Board): Promise<void> => {
    if (isOpeningLobby) return;
    setOpeningLobby(true);
    const fault = await openLobby(board.toJSON(), rules, playersFor(design.players));
    setOpeningLobby(false);
    if (fault) onNotes([fault]);
  };

  return (
    <>
      <div class="actions">
        <Button onClick={() => setStarting(true)}>{words.startFrom.title}</Button>
        <Button onClick={withValidBoard(setShared)}>{words.share.title}</Button>
        <Button isWaiting={isOpeningLobby} onClick={withValidBoard(unlessWarned(playOnline))}>
          {texts.online.play}
        </Button>
        <Button kind="primary" onClick={withValidBoard(unlessWarned(playHere))}>
          {texts.start.play}
        </Button>
      </div>
      {isStarting && (
        <StartFromDialog
          design={design}
          onBoard={(board, notes) => {
            close();
            onImport({ board, notes });
          }}
          onClose={close}
        />
      )}
      {shared && (
        <ShareDialog
          board={shared}
          figures={analysis?.figures}
          savesInk={savesInk}
          onSavesInk={onSavesInk}
          onClose={close}
        />
      )}
    </>
  );
}

function checked(design: Design): Board | undefined {
  try {
    return checkBoard(boardOf(design));
  } catch (error) {
    if (error instanceof LaddersError) return undefined;
    throw error;
  }
}

/** The people from the first screen, as pawns, since the figures are for pawns. */
function playersFor(count: number): PlayerSetup[] {
  const players = loadSetup()
    .players.slice(0, count)
    .map((player): PlayerSetup => ({ ...player, piece: "pawn" }));
  while (players.length < count) players.push(newPlayer(players));
  return players;
}
