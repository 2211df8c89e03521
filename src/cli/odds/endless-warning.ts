import type { Warning } from "../../engine/common/errors.js";
import type { BoardData } from "../../engine/data/board-data.js";
import type { PlayerData } from "../../engine/data/player.js";
import type { Rules } from "../../engine/data/rules.js";
import { warn } from "../output.js";
import { formatNumber, formatPercent } from "./format.js";

/** Warns if captures can keep this game from ending, and returns the warning. `rules` include the board's own. */
export async function warnIfEndless(
  board: BoardData,
  rules: Partial<Rules>,
  players: readonly PlayerData[],
  accuracy?: readonly number[],
): Promise<Warning[]> {
  // Other games need not wait for the analysis to load.
  if (!rules.capture) return [];
  const risk = (await import("../../analysis/simulation/endless.js")).endlessRisk(board, { rules, players, accuracy });
  if (!risk) return [];
  const evidence = `${formatPercent(risk.share, 0)} of trial games had no winner after ${formatNumber(risk.rolls)} rolls`;
  const advice = risk.players > 2 ? "Use --no-capture, or fewer players." : "Use --no-capture.";
  const message = `With capture and ${risk.players} players this game may never end: ${evidence}. ${advice}`;
  warn(message);
  return [{ code: "endless", message }];
}
