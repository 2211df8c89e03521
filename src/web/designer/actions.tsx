import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Board } from "../../engine/board/board.js";
import { rulesInForce } from "../../engine/board/rules.js";
import { LaddersError } from "../../engine/common/errors.js";
import { checkBoard } from "../../engine/validation/check-board.js";
import { texts } from "../../text/en/index.js";
import type { Save } from "../lib/save.js";
import type { BoardAnalysis } from "../odds/board-analysis.js";
import { runJob } from "../odds/run-job.js";
import { openLobby, saveFor } from "../start/launch.js";
import { type Entrant, loadSetup, newcomer } from "../start/setup.js";
import { Button } from "../ui/fields.js";
import { boardOf, type Design } from "./design.js";
import type { Brought } from "./import.js";
import { Share } from "./share.js";
import { StartFrom } from "./start-from.js";

export interface ActionsProps {
  readonly design: Design;
  readonly survey: BoardAnalysis | undefined;
  readonly savesInk: boolean;
  onSavesInk(savesInk: boolean): void;
  onArrival(brought: Brought): void;
  onNotes(notes: readonly string[]): void;
  onPlay(save: Save): void;
}

const words = texts.designer;

/** What is done with a whole board: start another, share it, or play it. */
export function Actions(props: ActionsProps): JSX.Element {
  const { design, survey, savesInk, onSavesInk, onArrival, onNotes, onPlay } = props;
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
  const withSoundBoard = (use: (board: Board) => void) => (): void => {
    const board = survey?.faults.some(({ code }) => code !== "limit") ? undefined : checked(design);
    onNotes(board ? [] : [words.mendFirst]);
    if (board) use(board);
  };
  const rules = rulesInForce(design.rules);
  /** Play may be pressed before the figures are ready, and so before their warning could be seen. */
  const unlessWarned =
    (play: (board: Board) => void) =>
    async (board: Board): Promise<void> => {
      const mayBeEndless = !survey && rules.capture;
      const subject = { board: board.toJSON(), players: design.players };
      const risk = mayBeEndless && (await runJob("endless", subject).catch(() => null));
      if (risk) onNotes([texts.trouble.endless(risk)]);
      else play(board);
    };
  const playHere = (board: Board): void => onPlay(saveFor(board.toJSON(), rules, entrantsFor(design.players)));
  const playOnline = async (board: Board): Promise<void> => {
    if (isOpeningLobby) return;
    setOpeningLobby(true);
    const fault = await openLobby(board.toJSON(), rules, entrantsFor(design.players));
    setOpeningLobby(false);
    if (fault) onNotes([fault]);
  };

  return (
    <>
      <div class="actions">
        <Button onClick={() => setStarting(true)}>{words.startFrom.title}</Button>
        <Button onClick={withSoundBoard(setShared)}>{words.share.title}</Button>
        <Button isWaiting={isOpeningLobby} onClick={withSoundBoard(unlessWarned(playOnline))}>
          {texts.online.play}
        </Button>
        <Button kind="primary" onClick={withSoundBoard(unlessWarned(playHere))}>
          {texts.start.play}
        </Button>
      </div>
      {isStarting && (
        <StartFrom
          design={design}
          onBoard={(board, notes) => {
            close();
            onArrival({ board, notes });
          }}
          onClose={close}
        />
      )}
      {shared && (
        <Share board={shared} figures={survey?.figures} savesInk={savesInk} onSavesInk={onSavesInk} onClose={close} />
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
function entrantsFor(count: number): Entrant[] {
  const entrants = loadSetup()
    .players.slice(0, count)
    .map((player): Entrant => ({ ...player, piece: "pawn" }));
  while (entrants.length < count) entrants.push(newcomer(entrants));
  return entrants;
}
