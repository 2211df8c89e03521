import { durationOf, SECONDS_PER_QUESTION, SECONDS_PER_ROLL } from "../../analysis/common/minutes.js";
import type { Odds } from "../../analysis/odds/analyze.js";
import type { JumpOdds, SquareOdds } from "../../analysis/odds/squares.js";
import type { Board } from "../../engine/board/board.js";
import { limits } from "../../engine/common/limits.js";
import { nameOf } from "../../engine/data/board-data.js";
import { sanitize } from "../output.js";
import { wrap } from "../terminal/width.js";
import { accuracySummary } from "./accuracy.js";
import { formatChances, formatCount, formatDuration, formatNumber, formatPercent, namedFigures } from "./format.js";
import { histogram } from "./histogram.js";

export interface Report {
  readonly board: Board;
  readonly odds: Odds;
  readonly squares: SquareOdds;
  readonly names: readonly string[];
  /** By seat. Null where the rules ask no questions. */
  readonly accuracies: readonly number[] | null;
  readonly at?: readonly number[];
  readonly secondsPerRoll?: number;
}

const WIDTH = 79;
const JUMPS_SHOWN = 3;
const MOST_ROLLS_SHOWN = 20;

/** The odds in a screenful, beginning with how long a game takes. */
export function oddsReport(report: Report): string[] {
  const { board, odds, squares } = report;
  const title = `${sanitize(board.name ?? "Board")}: ${board.size} squares, ${formatCount(board.jumps.length, "jump")}`;
  const sections = [
    [title],
    paragraph(gameSummary(report)),
    report.accuracies ? paragraph(questionSummary(report, report.accuracies)) : [],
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

function gameSummary({ odds, names, accuracies, at, secondsPerRoll = SECONDS_PER_ROLL }: Report): string[] {
  const { winChances, expectedRounds, rounds90, standardErrors } = odds;
  const duration = durationOf(odds, secondsPerRoll);
  if (!winChances || !duration || expectedRounds === null || rounds90 === null) {
    const reason =
      odds.method === "simulated"
        ? `With captures, a game can run into the limit of ${formatNumber(limits.maxRollsInGame)} rolls`
        : "A game is too long to tabulate";
    return [`${reason}, so there are figures only for one piece alone.`];
  }
  const { minutes, longMinutes } = duration;
  const who = `${formatCount(winChances.length, "player")}${at ? ` on ${at.join(", ")}` : ""}`;
  const sentences = [
    `With ${who}, a game takes about ${formatDuration(minutes)}: ${formatCount(expectedRounds, "round")},`,
    `at ${formatCount(secondsPerRoll, "second")} a roll${accuracies ? ` and ${SECONDS_PER_QUESTION} more for a question` : ""}.`,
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

function questionSummary({ odds, names }: Report, accuracies: readonly number[]): string[] {
  const { expectedGameQuestions = 0, questionsBySeat } = odds;
  const assumed = accuracySummary(accuracies, names);
  if (expectedGameQuestions === null || !questionsBySeat) return [assumed];
  const bySeat = namedFigures(
    questionsBySeat.map((questions) => formatNumber(questions)),
    names,
  );
  return [
    `A game has about ${formatCount(expectedGameQuestions, "question")}${questionsBySeat.length > 1 ? `: ${bySeat}` : ""}.`,
    assumed,
  ];
}

function soloSummary(odds: Odds): string[] {
  const rolls = odds.shortestGame.map(
    ({ dice, right, choice }) =>
      dice.join("+") + (right === undefined ? "" : right ? "y" : "n") + (choice === undefined ? "" : `:${choice}`),
  );
  return [
    `A ${sanitize(odds.piece)} alone needs ${formatCount(odds.expectedTurns, "turn")} on average, give or take ${formatNumber(odds.standardDeviation)}.`,
    ...(odds.expectedQuestions ? [`It is asked ${formatCount(odds.expectedQuestions, "question")}.`] : []),
    ...(odds.medianTurns === null ? [] : [`Half of its games are over in ${odds.medianTurns}.`]),
    `The shortest takes ${formatNumber(odds.fewestTurns)}${rolls.length <= MOST_ROLLS_SHOWN ? `, by rolling ${rolls.join()}` : ""}.`,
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
