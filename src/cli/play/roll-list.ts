import { LaddersError } from "../../engine/common/errors.js";
import { quote } from "../../engine/common/unchecked.js";
import type { Game, Strategy } from "../../engine/game/game.js";
import { playRoll } from "../../engine/record/replay.js";
import { warn } from "../output.js";

/** Plays `--rolls`. Where the list names no choice, the strategy makes it. */
export function playRollList(game: Game, list: string, strategy: Strategy): void {
  const entries = list.trim() === "" ? [] : list.split(",");
  if (game.pending && entries.length > 0) game.choose(strategy(game));
  for (const [index, entry] of entries.entries()) {
    if (game.status === "finished") {
      const left = entries.length - index;
      warn(`The game was over, so the last ${left === 1 ? "roll was" : `${left} rolls were`} ignored.`);
      return;
    }
    try {
      playEntry(game, entry);
    } catch (error) {
      if (!(error instanceof LaddersError)) throw error;
      throw new LaddersError(error.code, `Roll ${index + 1}, ${quote(entry)}: ${error.message}`);
    }
    if (game.pending) game.choose(strategy(game));
  }
}

function playEntry(game: Game, entry: string): void {
  const [faces = "", choice, ...rest] = entry.split(":").map((part) => part.trim());
  if (!/^\d+(\s*\+\s*\d+)*$/.test(faces) || rest.length > 0) {
    throw new LaddersError("bad-roll", "Write a roll as 4, as 3+4 for two dice, or as 3:25 with a square to land on.");
  }
  playRoll(game, faces.split("+").map(Number), choice !== undefined && /^\d+$/.test(choice) ? Number(choice) : choice);
}
