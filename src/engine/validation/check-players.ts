import { LaddersError, type Warning } from "../common/errors.js";
import { ignoredFields } from "../common/ignored-fields.js";
import { limits } from "../common/limits.js";
import type { Message } from "../common/messages.js";
import { frozenJsonCopy } from "../common/plain-json.js";
import { excerpt, type Found, hasLengthUpTo, isFields, isWhole, quote } from "../common/unchecked.js";
import type { Player, PlayerData } from "../data/player.js";
import { pawn } from "../pieces/pawn.js";
import type { PieceRules } from "../turn/ruleset.js";
import { refuseIfUnwinnable } from "./check-piece.js";
import { playerMessages } from "./messages.js";

/** Checks a newcomer, and gives them the seat after those already seated. */
export function seatPlayer(newcomer: string | PlayerData, seated: readonly Player[]): Player {
  refuseIfTooMany(seated.length + 1);
  const fields: unknown = typeof newcomer === "string" ? { name: newcomer } : newcomer;
  if (!isFields(fields) || typeof fields.name !== "string") throw badPlayer(playerMessages.noName, newcomer);
  const { name, piece = pawn.name, id, bot = false } = fields;
  refuseBadName(name);
  if (typeof piece !== "string") throw badPlayer(playerMessages.badPiece, piece);
  if (typeof bot !== "boolean") throw badPlayer(playerMessages.badBot, bot);
  if (id !== undefined && typeof id !== "string" && !(typeof id === "number" && Number.isFinite(id))) {
    throw badPlayer(playerMessages.badId, id);
  }
  if (id !== undefined && seated.some((other) => other.id === id)) throw badPlayer(playerMessages.idTaken, id);
  return Object.freeze({ seat: seated.length, name, piece, ...(id !== undefined && { id }), ...(bot && { bot }) });
}

/** A newcomer's head start, from which their piece must be able to finish. The start square itself is none. */
export function headStartOf(newcomer: string | PlayerData, { ruleset, kind }: PieceRules): number | undefined {
  const startAt = typeof newcomer === "string" ? undefined : newcomer.startAt;
  const [least, most] = [ruleset.rules.start, ruleset.board.size - 1];
  if (startAt === undefined || startAt === least) return undefined;
  if (!isWhole(startAt, least, most)) {
    const code = typeof startAt === "number" ? "out-of-range" : "bad-player";
    throw new LaddersError(code, playerMessages.badStartAt({ least, most, found: excerpt(startAt) }));
  }
  refuseIfUnwinnable(ruleset, kind, startAt);
  return startAt;
}

/** A newcomer's own data. What cannot be kept is not refused, since the first release ignored a `data` of any type. */
export function ownDataOf(newcomer: string | PlayerData): unknown {
  return hasData(newcomer) ? frozenJsonCopy(newcomer.data, limits.maxPlayerDataLength) : undefined;
}

export function playerWarnings(newcomers: readonly (string | PlayerData)[], players: readonly Player[]): Warning[] {
  const dataWarnings = players
    .filter(({ seat, data }) => data === undefined && hasData(newcomers[seat]))
    .map(({ name }) => ({
      code: "ignored",
      message: `The "data" of ${quote(name)} was ignored. It must be plain JSON of at most ${limits.maxPlayerDataLength} characters.`,
    }));
  // `seat` gets no warning, so that one game's players can be given to the next.
  const known = ["name", "piece", "id", "bot", "startAt", "data", "seat"];
  return [...ignoredFields("player", newcomers, known), ...dataWarnings];
}

function hasData(newcomer: unknown): newcomer is { readonly data: unknown } {
  return isFields(newcomer) && newcomer.data !== undefined;
}

export function refuseIfTooMany(count: number): void {
  const most = limits.maxPlayers;
  if (count > most) throw new LaddersError("limit", playerMessages.tooMany({ most, count }));
}

function refuseBadName(name: string): void {
  const most = limits.maxNameLength;
  if (hasLengthUpTo(name, most)) return;
  throw new LaddersError("limit", playerMessages.nameLength({ most, found: excerpt(name) }));
}

function badPlayer(message: (params: Found) => Message, value: unknown): LaddersError {
  return new LaddersError("bad-player", message({ found: excerpt(value) }));
}
