import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../../text/en/index.js";
import type { Figures } from "../odds/board-analysis.js";
import { optionsOf, Pills, Switch } from "../ui/fields.js";
import { BoardSettings } from "./board-settings.js";
import type { Design, EditorProps } from "./design.js";
import { JumpTable } from "./jump-table.js";
import { LengthChart } from "./length-chart.js";
import { Tuner } from "./tuner.js";
import { useSurvey } from "./use-survey.js";
import { workbook } from "./workbook.js";

export interface DeskProps extends EditorProps {
  readonly compared: Design | null;
  readonly figures: Figures | null | undefined;
  readonly showsHeat: boolean;
  onShowsHeat(showsHeat: boolean): void;
}

const words = texts.designer;
type Panel = keyof typeof words.panels;

/** The panels beside the board: its length, its table, and its name and rules. */
export function Desk({ design, compared, figures, showsHeat, onShowsHeat, onChange }: DeskProps): JSX.Element {
  const [panel, setPanel] = useState<Panel>("odds");
  const pinned = useSurvey(compared);
  return (
    <div class="card desk">
      <Pills<Panel> label={words.panel} options={optionsOf(words.panels)} value={panel} onChange={setPanel} />
      {panel === "odds" && (
        <>
          <LengthChart now={figures} compared={pinned?.figures} />
          <Switch
            label={words.compare}
            isOn={compared !== null}
            onChange={(isOn) => workbook.compareWith(isOn ? design : null)}
          />
          <Switch label={words.heat} isOn={showsHeat} onChange={onShowsHeat} />
        </>
      )}
      {/* Only hidden, so that the minutes wanted are still there after pinning jumps in the table. */}
      <div hidden={panel !== "odds"}>
        <Tuner />
      </div>
      {panel === "jumps" && <JumpTable design={design} figures={figures} onChange={onChange} />}
      {panel === "board" && <BoardSettings design={design} onChange={onChange} />}
    </div>
  );
}
