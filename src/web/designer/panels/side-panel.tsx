import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Design } from "../../boards/design.js";
import { texts } from "../../lib/texts.js";
import type { Figures } from "../../odds/board-analysis.js";
import { optionsOf, Pills, Switch } from "../../ui/fields.js";
import type { EditorProps } from "../model/design.js";
import { designHistory } from "../model/history.js";
import { useAnalysis } from "../model/use-analysis.js";
import { BoardSettings } from "./board-settings.js";
import { JumpTable } from "./jump-table.js";
import { LengthChart } from "./length-chart.js";
import { Tuner } from "./tuner.js";

export interface SidePanelProps extends EditorProps {
  readonly compared: Design | null;
  readonly figures: Figures | null | undefined;
  readonly showsHeatMap: boolean;
  onShowsHeatMap(showsHeatMap: boolean): void;
}

type Panel = keyof typeof texts.designer.panels;

/** The panels beside the board: its length, its table, and its name and rules. */
export function SidePanel({
  design,
  compared,
  figures,
  showsHeatMap,
  onShowsHeatMap,
  onChange,
}: SidePanelProps): JSX.Element {
  const words = texts.designer;
  const [panel, setPanel] = useState<Panel>("odds");
  const pinned = useAnalysis(compared);
  return (
    <div class="card side-panel">
      <Pills<Panel> label={words.panel} options={optionsOf(words.panels)} value={panel} onChange={setPanel} />
      {panel === "odds" && (
        <>
          <LengthChart now={figures} compared={pinned?.figures} />
          <Switch
            label={words.compare}
            isOn={compared !== null}
            onChange={(isOn) => designHistory.compareWith(isOn ? design : null)}
          />
          <Switch label={words.heat} isOn={showsHeatMap} onChange={onShowsHeatMap} />
        </>
      )}
      {/* Hidden but still mounted, so that its minutes survive a visit to the table. */}
      <div hidden={panel !== "odds"}>
        <Tuner />
      </div>
      {panel === "jumps" && <JumpTable design={design} figures={figures} onChange={onChange} />}
      {panel === "board" && <BoardSettings design={design} onChange={onChange} />}
    </div>
  );
}
