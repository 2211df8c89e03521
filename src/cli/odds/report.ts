import { longMinutesOf, minutesOf, SECONDS_PER_ROLL } from "../../analysis/common/minutes.js";
import type { Odds } from "../../analysis/odds/analyze.js";
import type { JumpOdds, SquareOdds } from "../../analysis/odds/squares.js";
import type { Board } from "../../engine/board/board.js";
import { limits } from "../../engine/common/limits.js";
import { nameOf } from "../../engine/data/board-data.js";
import { sanitize } from "../output.js";
import { wrap } from "../terminal/width.js";
import { formatChances, formatCount, formatDuration, formatNumber, formatPercent } from "./format.js";

export interface Report {
  readonly board: Board;
  readonly odds: Odds;
  readonly squares: SquareOdds;
  readonly names: readonly string[];
  readonly at?: readonly number[];
  readonly secondsPerRoll?: number;
}

const WIDTH = 79;
const BARS = 10;
const LONGEST_BAR = 44;
const JUMPS_SHOWN = 3;
const MOST_ROLLS_SHOWN = 20;

/** The odds in a screenful, beginning with how long a game takes. */
export function oddsReport(report: Report): string[] {
  const { board, odds, squares } = report;
  const title = `${sanitize(board.name ?? "Board")}: ${board.size} squares, ${formatCount(board.jumps.length, "jump")}`;
  const sections = [
    [title],
    paragraph(gameSummary(report)),
    odds.roundDistribution ? histogram(odds.roundDistribution) : [],
    paragraph(soloSummary(odds)),
    odds.expectedTurnsFraction ? [`Exactly ${odds.expectedTurnsFraction} turns.`] : [],
    jumpSummary(squares.jumps),
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}

function paragraph(sentences: readonly string[]): string[] {
  return wrap(sentences.join(" "), WIDTH);
}

function gameSummary({ odds, names, at, secondsPerRoll = SECONDS_PER_ROLL }: Report): string[] {
  const { winChances, expectedRounds, expectedGameRolls, rounds90, standardErrors } = odds;
  if (!winChances || expectedRounds === null || expectedGameRolls === null || rounds90 === null) {
    const reason =
      odds.method === "simulated"
        ? `With captures, a game can run into the limit of ${formatNumber(limits.maxRollsInGame)} rolls`
        : "A game is too long to tabulate";
    return [`${reason}, so there are figures only for one piece alone.`];
  }
  const minutes = minutesOf(expectedGameRolls, secondsPerRoll);
  const longMinutes = longMinutesOf({ expectedGameRolls, expectedRounds, rounds90 }, secondsPerRoll);
  const who = `${formatCount(winChances.length, "player")}${at ? ` on ${at.join(", ")}` : ""}`;
  const sentences = [
    `With ${who}, a game takes about ${formatDuration(minutes)}: ${formatCount(expectedRounds, "round")},`,
    `at ${formatCount(secondsPerRoll, "second")} a roll.`,
    `One game in ten runs past ${formatCount(rounds90, "round")}, or about ${formatDuration(longMinutes)}.`,
  ];
  if (winChances.length > 1) sentences.push(`Chances of winning: ${formatChances(winChances, names)}.`);
  if (standardErrors) {
    sentences.push(
      `Because of captures, these come from ${formatNumber(standardErrors.games)} simulated games, with standard errors of`,
      `${formatNumber(standardErrors.expectedRounds, 2)} rounds and ${formatPercent(Math.max(...standardErrors.winChances), 2)}.`,
    );
  }
  return sentences;
}

function soloSummary(odds: Odds): string[] {
  const rolls = odds.shortestGame.map(
    ({ dice, choice }) => dice.join("+") + (choice === undefined ? "" : `:${choice}`),
  );
  return [
    `A ${sanitize(odds.piece)} alone needs ${formatCount(odds.expectedTurns, "turn")} on average, give or take ${formatNumber(odds.standardDeviation)}.`,
    ...(odds.medianTurns === null ? [] : [`Half of its games are over in ${odds.medianTurns}.`]),
    `The shortest takes ${formatNumber(odds.fewestTurns)}${rolls.length <= MOST_ROLLS_SHOWN ? `, by rolling ${rolls.join()}` : ""}.`,
  ];
}

/**
 * A histogram of a game's rounds. Each bar spans the same round number of them, up to where nearly all games
 * have ended.
 */
function histogram(chances: readonly number[]): string[] {
  const roundBy = (share: number): number => {
    let ended = 0;
    return chances.findIndex((chance) => {
      ended += chance;
      return ended >= share;
    });
  };
  const first = roundBy(0.001);
  const rough = (roundBy(0.99) - first + 1) / BARS;
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(rough)));
  const width = magnitude * ([1, 2, 5].find((step) => step * magnitude >= rough) ?? 10);

  const sum = (from: number, to?: number): number =>
    chances.slice(from, to).reduce((total, chance) => total + chance, 0);
  const bars: { label: string; chance: number }[] = [];
  let from = Math.floor((first - 1) / width) * width + 1;
  for (; sum(from) > 0.01; from += width) {
    bars.push({ label: width === 1 ? `${from}` : `${from}-${from + width - 1}`, chance: sum(from, from + width) });
  }
  if (sum(from) >= 0.0005) bars.push({ label: `${from}+`, chance: sum(from) });

  const labelWidth = Math.max("Rounds".length, ...bars.map(({ label }) => label.length));
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return [
    `${"Rounds".padStart(labelWidth)}  Games`,
    ...bars.map(({ label, chance }) =>
      `${label.padStart(labelWidth)} ${formatPercent(chance).padStart(6)} ${"█".repeat(Math.round((LONGEST_BAR * chance) / tallest))}`.trimEnd(),
    ),
  ];
}

function jumpSummary(jumps: readonly JumpOdds[]): string[] {
  const weight = ({ turnsAdded }: JumpOdds): number => Math.abs(turnsAdded ?? 0);
  const mostImportant = jumps.filter((jump) => weight(jump) >= 0.05).sort((one, other) => weight(other) - weight(one));
  const lines = mostImportant.slice(0, JUMPS_SHOWN).map((jump) => {
    const effect = `${(jump.turnsAdded ?? 0) > 0 ? "adds" : "saves"} ${formatCount(weight(jump), "turn")}`;
    return `  The ${nameOf(jump)} ${effect}, and is taken ${formatNumber(jump.uses, 2)} times a game.`;
  });
  return lines.length > 0 ? ["The jumps that matter most:", ...lines] : [];
}
