import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { keyedLabels } from "../../../art/index.js";
import { boardOf, type Design } from "../../boards/design.js";
import { texts } from "../../lib/texts.js";
import { labelsPastTheEnd } from "../model/labels.js";
import { useDrawnLabels } from "../model/use-drawn-labels.js";

/** What the board cannot show of its labels: the whole of those that are too long, and that some lie past its end. */
export function LabelNotes({ design }: { design: Design }): JSX.Element | null {
  const words = texts.labels;
  const { size, columns, jumps, squares } = design;
  const labels = useDrawnLabels(design);
  return useMemo(() => {
    const keyed = keyedLabels(boardOf({ ...design, labels }));
    const pastTheEnd = labelsPastTheEnd({ ...design, labels }).length;
    if (keyed.length === 0 && pastTheEnd === 0) return null;
    return (
      <div class="card label-notes">
        {pastTheEnd > 0 && <p class="error-box">{words.pastTheEnd(pastTheEnd)}</p>}
        {keyed.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls
          <section aria-labelledby="label-key" tabIndex={0}>
            <h2 id="label-key">{words.key}</h2>
            <dl>
              {keyed.map(({ at, text }) => (
                <div key={at}>
                  <dt>{at}</dt>
                  <dd dir="auto">{text}</dd>
                </div>
              ))}
            </dl>
          </section>
        )}
      </div>
    );
  }, [size, columns, jumps, squares, labels, words]);
}
