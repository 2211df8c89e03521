import "../styles/board.css";
import "../styles/designer.css";
import "../styles/designer-board.css";
import "../styles/designer-desk.css";
import "../styles/designer-print.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { texts } from "../../text/en/index.js";
import { useObservable } from "../lib/observable.js";
import type { Save } from "../lib/save.js";
import { Actions } from "./actions.js";
import { type Design, designOf } from "./design.js";
import { Desk } from "./desk.js";
import { Easel } from "./easel.js";
import { FigureBoard } from "./figures.js";
import { type Held, putDown } from "./hand.js";
import { Header } from "./header.js";
import type { Brought } from "./import.js";
import { Notes } from "./notes.js";
import { PrintedSheet } from "./sheet.js";
import { useArrivals } from "./use-arrivals.js";
import { useSurvey } from "./use-survey.js";
import { workbook } from "./workbook.js";

export interface DesignerProps {
  /** A shared board to open. */
  readonly linkCode: string | undefined;
  onPlay(save: Save): void;
}

const change = (design: Design, field?: string): void => workbook.change(design, field);

/** Holds what the parts of the screen share: the design, the jump in the hand, and their figures. */
export function Designer({ linkCode, onPlay }: DesignerProps): JSX.Element {
  const versions = useObservable(workbook);
  const { past, present, compared, isKept } = versions;
  const [held, setHeld] = useState<Held | null>(null);
  const [showsHeat, setShowsHeat] = useState(false);
  const [savesInk, setSavesInk] = useState(false);
  const [notes, setNotes] = useState<readonly string[]>([]);

  const shown = useMemo(() => (held ? putDown(held) : present), [held, present]);
  const now = useSurvey(shown);
  const before = useSurvey(held ? present : past.at(-1));
  // A later effect could come after the next press, and would drop the jump that it picked up.
  useLayoutEffect(() => setHeld(null), [present]);
  useLayoutEffect(() => {
    if (!isKept) setNotes((others) => [...others, texts.designer.notKept]);
  }, [isKept]);

  const arrive = (brought: Brought): void => {
    setNotes("board" in brought ? brought.notes : [brought.refusal]);
    if ("board" in brought) change(designOf(brought.board, present.players));
  };
  useArrivals(linkCode, arrive);

  return (
    <>
      <main class="designer">
        <Header versions={versions} />
        <FigureBoard now={now} before={before} design={present} />
        <Easel design={present} held={held} survey={now} showsHeat={showsHeat} onHold={setHeld} onChange={change} />
        <Actions
          design={present}
          survey={held ? before : now}
          savesInk={savesInk}
          onSavesInk={setSavesInk}
          onArrival={arrive}
          onNotes={setNotes}
          onPlay={onPlay}
        />
        <Notes notes={notes} onDismiss={() => setNotes([])} />
        <Desk
          design={shown}
          compared={compared}
          figures={now?.figures}
          showsHeat={showsHeat}
          onShowsHeat={setShowsHeat}
          onChange={change}
        />
      </main>
      <PrintedSheet design={present} savesInk={savesInk} />
    </>
  );
}
