import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask } from "../odds/ask.js";
import { texts } from "../texts.js";
import { boardOf } from "./design.js";
import type { EditorProps } from "./jump-table.js";
import { NumberField } from "./number-field.js";

const words = texts.designer;
export const MINUTES = { least: 1, most: 120 };

/** "Make it last N minutes": moves the jumps that are not pinned. */
export function Tuner({ design, onChange }: EditorProps): JSX.Element {
  const [minutes, setMinutes] = useState(5);
  const [outcome, setOutcome] = useState<{ words: string; isWorking?: boolean }>();
  const latest = useRef(design);
  latest.current = design;

  const tune = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (outcome?.isWorking) return;
    setOutcome({ words: texts.results.working, isWorking: true });
    const pinned = design.jumps.filter(({ isPinned }) => isPinned).map(({ from }) => from);
    const tuned = await ask("tune", { board: boardOf(design), players: design.players, minutes, pinned }).catch(
      () => null,
    );
    // The answer is for the board as it was. Applying it now would undo what has been drawn since.
    if (latest.current !== design) return setOutcome({ words: words.changedMeanwhile });
    if (!tuned || "code" in tuned)
      return setOutcome({
        words: !tuned ? texts.trouble.noWorker : tuned.code === "unreachable" ? words.cannotTune : tuned.message,
      });
    const moved = tuned.board.jumps.filter(
      ({ from, to }) => !design.jumps.some((old) => old.from === from && old.to === to),
    );
    onChange({
      ...design,
      jumps: tuned.board.jumps.map((jump) => ({ ...jump, isPinned: pinned.includes(jump.from) })),
    });
    setOutcome({ words: words.tuned(moved.length) });
  };

  return (
    <form class="tuner" onSubmit={tune}>
      <div class="field-row">
        <NumberField label={words.minutes} {...MINUTES} value={minutes} onChange={setMinutes} />
        <button type="submit" class="button" aria-busy={outcome?.isWorking}>
          {words.tune(minutes)}
        </button>
      </div>
      <p class="aside" aria-live="polite">
        {outcome?.words ?? words.tuneHelp}
      </p>
    </form>
  );
}
