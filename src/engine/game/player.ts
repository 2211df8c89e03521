import { LaddersError, type Warning } from "../common/errors.js";
import { ignoredFields } from "../common/ignored-fields.js";
import { limits } from "../common/limits.js";
import { isFields, quote } from "../common/unchecked.js";
import { pawn } from "../pieces/pawn.js";

/** Someone who wants to play. A bare string is a name. */
export interface PlayerData {
  readonly name: string;
  /** The name of a piece kind. The default is `pawn`. */
  readonly piece?: string | undefined;
  /** The embedding program's own id. It is stored and given back, and no two players may share one. */
  readonly id?: string | number | undefined;
  /** Tells a screen to play for this seat. The rules treat a bot like anyone else. */
  readonly bot?: boolean | undefined;
}

export interface Player extends PlayerData {
  readonly seat: number;
  readonly piece: string;
}

/** Checks a newcomer, and gives them the seat after those already seated. */
export function seatPlayer(newcomer: string | PlayerData, seated: readonly Player[]): Player {
  refuseIfTooMany(seated.length + 1);
  const fields: unknown = typeof newcomer === "string" ? { name: newcomer } : newcomer;
  if (!isFields(fields) || typeof fields.name !== "string") throw badPlayer("needs a name", newcomer);
  const { name, piece = pawn.name, id, bot = false } = fields;
  refuseBadName(name);
  if (typeof piece !== "string") throw badPlayer("names a piece kind in text", piece);
  if (typeof bot !== "boolean") throw badPlayer('has true or false for "bot"', bot);
  if (id !== undefined && typeof id !== "string" && !(typeof id === "number" && Number.isFinite(id))) {
    throw badPlayer("has text or a number for an id", id);
  }
  if (id !== undefined && seated.some((other) => other.id === id)) throw badPlayer("needs an id of their own", id);
  return Object.freeze({ seat: seated.length, name, piece, ...(id !== undefined && { id }), ...(bot && { bot }) });
}

/** `seat` passes, so that one game's players can be given to the next. */
export function playerWarnings(newcomers: readonly (string | PlayerData)[]): Warning[] {
  return ignoredFields("A player", newcomers, ["name", "piece", "id", "bot", "seat"]);
}

export function refuseIfTooMany(players: number): void {
  if (players <= limits.maxPlayers) return;
  throw new LaddersError("limit", `At most ${limits.maxPlayers} can play; this would make ${players}.`);
}

function refuseBadName(name: string): void {
  const { maxNameLength } = limits;
  // Counted in code points, so that a letter outside the basic plane is not charged twice.
  const fits = name.length <= maxNameLength || (name.length <= 2 * maxNameLength && [...name].length <= maxNameLength);
  if (fits && name.trim() !== "") return;
  throw new LaddersError("limit", `A name has 1 to ${maxNameLength} characters; found ${quote(name)}.`);
}

function badPlayer(rule: string, found: unknown): LaddersError {
  return new LaddersError("bad-player", `A player ${rule}; found ${quote(found)}.`);
}
