import type { JSX } from "preact";
import { asksQuestions } from "../../../engine/data/rules.js";
import type { Design } from "../../boards/design.js";
import { describeFault } from "../../lib/describe-fault.js";
import { formatAmount, formatChange } from "../../lib/figures.js";
import { texts } from "../../lib/texts.js";
import type { BoardAnalysis, Figures } from "../../odds/board-analysis.js";

const MOST_FAULTS_LISTED = 5;
const MOST_SEAT_LINES = 3;
const QUESTION_LINES = 3;

export interface OddsSummaryProps {
  readonly now: BoardAnalysis | undefined;
  readonly before: BoardAnalysis | undefined;
  readonly design: Design;
}

/** The board's odds and how far the last edit changed them, or else the faults that prevent analysis. */
export function OddsSummary({ now, before, design }: OddsSummaryProps): JSX.Element {
  const words = texts.designer;
  const tile = (name: keyof typeof words.figures, read: (figures: Figures) => number | null): JSX.Element => {
    const [value, earlier] = [now, before].map((analysis) => (analysis?.figures ? read(analysis.figures) : null));
    return (
      <div data-figure={name}>
        <dt>{words.figures[name]}</dt>
        <dd>
          <b>{typeof value === "number" ? formatAmount(value) : now ? "–" : "…"}</b>
          <small dir="ltr">
            {typeof value === "number" && typeof earlier === "number" ? formatChange(value - earlier) : ""}
          </small>
        </dd>
      </div>
    );
  };
  const odds = now?.figures?.odds;
  const earlierChances = before?.figures?.odds.winChances;
  const faults = now?.faults ?? [];
  const endless = now?.figures?.endless;
  // Captures add a sentence, which says that the figures are estimates.
  const seatLines = Math.min(Math.ceil(design.players / 2), MOST_SEAT_LINES) + (design.rules.capture ? 1 : 0);
  const lines = seatLines + (asksQuestions(design.rules) ? QUESTION_LINES : 0);
  const { perPlayer, knowing } = now?.figures?.questions ?? {};

  // On a phone it is above the board, so its height depends on nothing that a drag can change.
  return (
    <section
      class="card odds-summary"
      aria-label={words.odds}
      aria-busy={!now}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list of faults scrolls
      tabIndex={0}
      style={{ "--lines": lines }}
    >
      <div role="alert">
        {faults.length > 0 && (
          <ul class="error-box">
            {faults
              .slice(0, MOST_FAULTS_LISTED)
              .map(describeFault)
              .map((message) => (
                <li key={message}>{message}</li>
              ))}
            {faults.length > MOST_FAULTS_LISTED && <li>{words.moreFaults(faults.length - MOST_FAULTS_LISTED)}</li>}
          </ul>
        )}
        {endless && <p class="error-box">{texts.trouble.endless(endless)}</p>}
      </div>
      <div hidden={faults.length > 0}>
        <dl aria-live="polite">
          {tile("minutes", ({ minutes }) => minutes)}
          {tile("turns", (figures) => figures.odds.expectedTurns)}
          {tile("tail", ({ longMinutes }) => longMinutes)}
        </dl>
        <p class="seat-chances">
          {!now && texts.results.working}
          {odds && !odds.winChances && !endless && words.tooLong}
          {odds?.winChances &&
            odds.winChances.length > 1 &&
            describeSeatChances(
              odds.winChances,
              earlierChances?.length === odds.winChances.length ? earlierChances : undefined,
            )}
          {odds?.method === "simulated" && ` ${texts.results.estimated}`}
        </p>
        <p class="question-figures">
          {typeof perPlayer === "number" && words.questionsEach(perPlayer)}{" "}
          {knowing && words.knowing(...knowing.accuracies, knowing.winChance)}
        </p>
      </div>
    </section>
  );
}

function describeSeatChances(chances: readonly number[], before: readonly number[] | undefined): string {
  const words = texts.designer;
  const seats = chances.map((chance, seat) => {
    const change = formatChange(100 * (chance - (before?.[seat] ?? chance)));
    return change ? words.changedSeatChance(seat + 1, chance, change) : words.seatChance(seat + 1, chance);
  });
  return words.seatChances(seats);
}
