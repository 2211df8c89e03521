import { readFileSync, statSync } from "node:fs";
import { LaddersError } from "../engine/errors.js";
import type { Game } from "../engine/game.js";
import { type GameRecord, isRecord } from "../engine/record.js";
import { MEBIBYTE, readBytes, sourceName, writeAtomically } from "./files.js";
import { escapedJson } from "./output.js";

/** Room for the longest game with the most dice, even after someone has indented it. */
const MOST_RECORD_BYTES = 32 * MEBIBYTE;

export async function readRecord(path: string): Promise<unknown> {
  const text = new TextDecoder().decode(await readBytes(path, MOST_RECORD_BYTES));
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message;
    throw new LaddersError("bad-record", `${sourceName(path)} is not a saved game, or is cut off: ${reason}.`);
  }
}

export function writeRecord(path: string, game: Game): void {
  const lines = Object.entries(game.toRecord()).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  writeAtomically(path, escapedJson(`{\n${lines.join(",\n")}\n}\n`));
}

/** What saving to this path would replace. */
export function contentsOf(path: string): "nothing" | "unfinished game" | "finished game" | "something else" {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size === 0) return "nothing";
    if (stats.size > MOST_RECORD_BYTES) return "something else";
    const data: unknown = JSON.parse(readFileSync(path, "utf8"));
    if (!isRecord(data)) return "something else";
    const { result, rolls } = data as Partial<GameRecord>;
    if (rolls?.length === 0) return "nothing";
    return result?.endedBy ? "finished game" : "unfinished game";
  } catch (error) {
    // A path that cannot be looked at cannot be written to either, and the writing will say why.
    return error instanceof SyntaxError ? "something else" : "nothing";
  }
}
