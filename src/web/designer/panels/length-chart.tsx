import type { JSX } from "preact";
import { formatAmount } from "../../lib/figures.js";
import { texts } from "../../lib/texts.js";
import type { Figures } from "../../odds/board-analysis.js";

const [WIDTH, HEIGHT, SIDE, BOTTOM] = [340, 130, 8, 20];
const MOST_POINTS = 120;

/** The share of games that end in each minute. */
function curveOf({ odds, minutes }: Figures, longest: number): [minute: number, share: number][] {
  const { roundDistribution, expectedRounds } = odds;
  if (!roundDistribution || !expectedRounds || !minutes) return [];
  const perRound = minutes / expectedRounds;
  const rounds = Math.floor(longest / perRound);
  const stride = Math.max(1, Math.ceil(rounds / MOST_POINTS));
  return Array.from({ length: Math.floor(rounds / stride) + 1 }, (_, step) => [
    step * stride * perRound,
    (roundDistribution[step * stride] ?? 0) / perRound,
  ]);
}

export function LengthChart({
  now,
  compared,
}: {
  now: Figures | null | undefined;
  compared: Figures | null | undefined;
}): JSX.Element {
  const words = texts.designer;
  const longest = Math.max(1, Math.ceil(1.6 * Math.max(now?.longMinutes ?? 0, compared?.longMinutes ?? 0)));
  const [currentCurve = [], comparedCurve = []] = [now, compared].map((figures) =>
    figures ? curveOf(figures, longest) : [],
  );
  const tallest = Math.max(...[...currentCurve, ...comparedCurve].map(([, share]) => share), Number.MIN_VALUE);
  const x = (minute: number): number => SIDE + (minute / longest) * (WIDTH - 2 * SIDE);
  const base = HEIGHT - BOTTOM;
  const points = (curve: typeof currentCurve): string =>
    curve.map(([minute, share]) => `${x(minute)},${base - (share / tallest) * (base - 6)}`).join(" ");
  const { unknown, average, compared: pinned } = words.chartSummary;
  const summary = [now?.minutes ? average(formatAmount(now.minutes)) : unknown];
  if (compared?.minutes) summary.push(pinned(formatAmount(compared.minutes)));
  return (
    <figure class="length-chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={words.chart}>
        {currentCurve.length > 0 && (
          <polygon points={`${points(currentCurve)} ${x(currentCurve.at(-1)?.[0] ?? 0)},${base}`} />
        )}
        <polyline points={points(comparedCurve)} />
        <path d={`M${SIDE} ${base}H${WIDTH - SIDE}`} />
        {(["start", "middle", "end"] as const).map((anchor, step) => (
          <text key={anchor} x={x((step * longest) / 2)} y={HEIGHT - 4} text-anchor={anchor}>
            {texts.start.aboutMinutes((step * longest) / 2)}
          </text>
        ))}
      </svg>
      <figcaption>{summary.join(" ")}</figcaption>
    </figure>
  );
}
