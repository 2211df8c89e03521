import "../styles/board.css";
import "../styles/designer.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../engine/board.js";
import { defaultRules } from "../../engine/rules.js";
import { goHome } from "../lib/route.js";
import type { Save } from "../lib/save.js";
import { useStore } from "../lib/store.js";
import { openLobby, saveFor } from "../start/launch.js";
import { type Entrant, loadSetup, newcomer } from "../start/setup.js";
import { texts } from "../texts.js";
import { Button, optionsOf, Pills, Switch } from "../ui/fields.js";
import { IconButton } from "../ui/icon.js";
import { BoardSettings } from "./board-settings.js";
import { Canvas } from "./canvas.js";
import { boardOf, type Design, designOf } from "./design.js";
import { FigureBoard } from "./figures.js";
import { type Held, putDown, type Tool } from "./hand.js";
import type { Brought } from "./import.js";
import { JumpTable } from "./jump-table.js";
import { LengthChart } from "./length-chart.js";
import { Share } from "./share.js";
import { PrintedSheet } from "./sheet.js";
import { StartFrom } from "./start-from.js";
import { Tuner } from "./tuner.js";
import { useArrivals } from "./use-arrivals.js";
import { useSurvey } from "./use-survey.js";
import { Workbook } from "./workbook.js";

export interface DesignerProps {
  /** A shared board to open. */
  readonly linkCode: string | undefined;
  onPlay(save: Save): void;
}

const words = texts.designer;
/** It outlives the screen, so that going off to play loses no undo history, nor the design if storage is blocked. */
const workbook = new Workbook();

export function Designer({ linkCode, onPlay }: DesignerProps): JSX.Element {
  const { past, present, future, compared, isKept } = useStore(workbook);
  const [held, setHeld] = useState<Held | null>(null);
  const [tool, setTool] = useState<Tool>("jump");
  const [panel, setPanel] = useState<keyof typeof words.panels>("odds");
  const [dialog, setDialog] = useState<"start" | "share">();
  const [showsHeat, setShowsHeat] = useState(false);
  const [savesInk, setSavesInk] = useState(false);
  const [notes, setNotes] = useState<readonly string[]>([]);

  const now = useSurvey(useMemo(() => (held ? putDown(held) : present), [held, present]));
  const before = useSurvey(held ? present : past.at(-1));
  const pinned = useSurvey(compared);
  const change = (design: Design, field?: string): void => workbook.change(design, field);
  useEffect(() => setHeld(null), [present]);
  useUndoKeys();

  const arrive = (brought: Brought): void => {
    if ("board" in brought) change(designOf(brought.board, present.players));
    setNotes("board" in brought ? brought.notes : [brought.refusal]);
    setDialog(undefined);
  };
  useArrivals(linkCode, arrive);

  /** Playing and sharing need a board without faults. One that is only too costly to analyse will do. */
  const withSoundBoard = (use: (board: Board) => void) => (): void => {
    if (!now) setNotes([words.stillChecking]);
    else if (now.faults.some(({ code }) => code !== "limit")) setNotes([words.mendFirst]);
    else {
      setNotes([]);
      use(Board.from(boardOf(present)));
    }
  };
  const rules = { ...defaultRules, ...present.rules };
  const playHere = withSoundBoard((board) => onPlay(saveFor(board.toJSON(), rules, entrantsFor(present.players))));
  const playOnline = withSoundBoard(async (board) => {
    const fault = await openLobby(board.toJSON(), rules, entrantsFor(present.players));
    if (fault) setNotes([fault]);
  });

  return (
    <>
      <main class="designer">
        <header>
          <IconButton icon="back" label={texts.online.home} onClick={goHome} />
          <h1 class="name">{present.name || words.title}</h1>
          <IconButton icon="undo" label={texts.game.undo} isOff={past.length === 0} onClick={() => workbook.undo()} />
          <IconButton icon="redo" label={words.redo} isOff={future.length === 0} onClick={() => workbook.redo()} />
        </header>
        <div class="actions">
          <Button onClick={() => setDialog("start")}>{words.startFrom.title}</Button>
          <Button onClick={withSoundBoard(() => setDialog("share"))}>{words.share.title}</Button>
          <Button onClick={playOnline}>{texts.online.play}</Button>
          <Button kind="primary" onClick={playHere}>
            {texts.start.play}
          </Button>
        </div>
        <div class="notes" role="alert">
          {(notes.length > 0 || !isKept) && (
            <div class="trouble">
              <ul>
                {[...notes, ...(isKept ? [] : [words.notKept])].map((note) => (
                  <li key={note}>{note}</li>
                ))}
              </ul>
              {notes.length > 0 && <IconButton icon="close" label={texts.close} onClick={() => setNotes([])} />}
            </div>
          )}
        </div>
        <div class="easel">
          <Pills<Tool>
            label={words.tool}
            options={optionsOf(words.tools)}
            value={tool}
            onChange={(next) => {
              setHeld(null);
              setTool(next);
            }}
          />
          <Canvas
            design={present}
            held={held}
            tool={tool}
            survey={now}
            showsHeat={showsHeat}
            onHold={setHeld}
            onChange={change}
          />
          <p id="canvas-help" class="aside">
            {words.toolHelp[tool]} <span class="keys-help">{words.keysHelp}</span>
          </p>
        </div>
        <div class="card desk">
          <FigureBoard now={now} before={before} />
          <Pills<typeof panel>
            label={words.panel}
            options={optionsOf(words.panels)}
            value={panel}
            onChange={setPanel}
          />
          {panel === "odds" && (
            <>
              <LengthChart now={now?.figures} compared={pinned?.figures} />
              <Switch
                label={words.compare}
                isOn={compared !== null}
                onChange={(isOn) => workbook.compareWith(isOn ? present : null)}
              />
              <Switch label={words.heat} isOn={showsHeat} onChange={setShowsHeat} />
              <Tuner design={present} onChange={change} />
            </>
          )}
          {panel === "jumps" && (
            <JumpTable design={held ? putDown(held) : present} figures={now?.figures} onChange={change} />
          )}
          {panel === "board" && <BoardSettings design={present} onChange={change} />}
        </div>
        {dialog === "start" && (
          <StartFrom
            design={present}
            onBoard={(board, guesses) => arrive({ board, notes: guesses })}
            onClose={() => setDialog(undefined)}
          />
        )}
        {dialog === "share" && (
          <Share
            board={Board.from(boardOf(present))}
            figures={now?.figures}
            savesInk={savesInk}
            onSavesInk={setSavesInk}
            onClose={() => setDialog(undefined)}
          />
        )}
      </main>
      <PrintedSheet board={boardOf(present)} savesInk={savesInk} />
    </>
  );
}

/** The people from the first screen, as pawns, since the figures are for pawns. */
function entrantsFor(count: number): Entrant[] {
  const entrants = loadSetup()
    .players.slice(0, count)
    .map((player): Entrant => ({ ...player, piece: "pawn" }));
  while (entrants.length < count) entrants.push(newcomer(entrants));
  return entrants;
}

function useUndoKeys(): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || document.querySelector("dialog")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) workbook.redo();
      else workbook.undo();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
