import { LaddersError, type Warning } from "../common/errors.js";
import { ignoredFields } from "../common/ignored-fields.js";
import { limits } from "../common/limits.js";
import type { Message } from "../common/messages.js";
import { excerpt, type Fields, isFields } from "../common/unchecked.js";
import { downgrade, newestVersion, upgrade } from "../common/version.js";
import type { BoardData } from "../data/board-data.js";
import type { PlayerData } from "../data/player.js";
import type { Rules } from "../data/rules.js";
import type { EndedBy } from "../turn/state.js";
import { recordMessages } from "./messages.js";
import type { Proof } from "./proof.js";
import { recordVersions, rulesVersions } from "./versions.js";
import type { GameView } from "./view.js";

const FORMAT = "snakes-and-ladders/record";
/** Room for the longest game with the most dice, even after someone has indented it. */
export const MOST_RECORD_BYTES = 32 * 1024 * 1024;

export interface RecordedRoll {
  readonly dice: readonly number[];
  /** The answer, where there was a question. A last roll whose answer is still due has none. */
  readonly right?: boolean;
  /** The square chosen, where there were several. A last roll whose choice is still due has none. */
  readonly choice?: number;
}

/** A saved game. It holds rolls, answers and choices, not positions; `result` is there to be checked. */
export interface GameRecord {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly rulesVersion: number;
  readonly board: BoardData;
  readonly rules: Partial<Rules>;
  readonly players: readonly PlayerData[];
  /** Present only while players may still join. */
  readonly started?: false;
  readonly rolls: readonly RecordedRoll[];
  readonly result: {
    readonly squares: readonly number[];
    readonly ranking: readonly number[];
    readonly endedBy: EndedBy | null;
  };
  /** For a game played with provable dice, once it has ended. */
  readonly proof?: Proof;
}

export function makeRecord(board: BoardData, rules: Rules, view: GameView): GameRecord {
  const rolls = view.moves.map(({ dice, right, target, chosen }) => recordedRoll(dice, right, chosen ? target : null));
  const waiting = view.question ?? view.pending;
  if (waiting) rolls.push(recordedRoll(waiting.dice, view.pendingAnswer, null));
  return inLowestVersions({
    format: FORMAT,
    ...newestVersions(),
    board,
    rules: { ...rules, ask: rules.ask ?? "never" },
    players: view.players.map(({ seat, square, ...player }) => player),
    ...(view.status === "not-started" && { started: false }),
    rolls,
    result: { squares: view.players.map(({ square }) => square), ranking: view.ranking, endedBy: view.endedBy },
  });
}

function recordedRoll(dice: readonly number[], right: boolean | undefined, choice: number | null): RecordedRoll {
  return { dice, ...(right !== undefined && { right }), ...(choice !== null && { choice }) };
}

/** A record as it is stored. */
export function inLowestVersions(record: GameRecord): GameRecord {
  const rules = downgrade(rulesVersions, record);
  const { version, data } = downgrade(recordVersions, rules.data);
  return { ...data, version, rulesVersion: rules.version };
}

function newestVersions(): Pick<GameRecord, "version" | "rulesVersion"> {
  return { version: newestVersion(recordVersions), rulesVersion: newestVersion(rulesVersions) };
}

export function isRecord(input: unknown): input is Fields & { readonly format: typeof FORMAT } {
  return isFields(input) && input.format === FORMAT;
}

/** Upgrades a record to the newest versions, and checks its outline. Its board, rules, players and rolls are checked by playing them. */
export function parseRecord(stored: unknown): GameRecord {
  if (!isRecord(stored)) {
    throw new LaddersError("bad-record", recordMessages.notARecord({ format: FORMAT }));
  }
  const newest = newestVersions();
  const inNewestLayout = upgrade(recordVersions, stored.version, stored);
  const inNewestRules = upgrade(rulesVersions, stored.rulesVersion, inNewestLayout ?? stored);
  const input = inNewestRules ?? stored;
  const foundIn = (field: string) => ({ field, found: excerpt(input[field]) });
  const badVersion = (field: keyof typeof newest) =>
    recordMessages.badVersion({ ...foundIn(field), newest: newest[field] });
  if (!inNewestLayout) throw damaged(badVersion("version"));
  if (!inNewestRules) throw damaged(badVersion("rulesVersion"));
  for (const field of ["board", "rules", "result"]) {
    if (!isFields(input[field])) throw damaged(recordMessages.notAnObject(foundIn(field)));
  }
  for (const field of ["players", "rolls"]) {
    if (!Array.isArray(input[field])) throw damaged(recordMessages.notAList(foundIn(field)));
  }
  if (input.started !== undefined && typeof input.started !== "boolean") {
    throw damaged(recordMessages.notTrueOrFalse(foundIn("started")));
  }

  const record = { ...input, ...newest } as GameRecord;
  const [most, count] = [limits.maxRollsInGame, record.rolls.length];
  if (count > most) throw new LaddersError("limit", recordMessages.tooManyRolls({ most, count }));
  return record.proof ? { ...record, proof: copyOfProof(record.proof) } : record;
}

const FIELDS = [
  "format",
  "version",
  "rulesVersion",
  "board",
  "rules",
  "players",
  "started",
  "rolls",
  "result",
  "proof",
  "pictures",
  // A game's decks and answers, which src/questions reads.
  "quiz",
];

/** The page adds each seat's picture to the files that it saves. They change nothing in play, so a `Game` holds none. */
export function picturesIn(stored: unknown): readonly string[] | undefined {
  const pictures = isFields(stored) && stored.pictures;
  return Array.isArray(pictures) && pictures.every((picture) => typeof picture === "string") ? pictures : undefined;
}

/** Names the fields that no reader of records knows. The board and the players have their own checks. */
export function recordWarnings(record: GameRecord): Warning[] {
  return [
    ...ignoredFields("record", [record], FIELDS),
    ...ignoredFields("roll", record.rolls, ["dice", "right", "choice"]),
  ];
}

/** Copies only the proof's own fields, since it is saved again without being verified. */
function copyOfProof({ commitment, secret, entropy, stream }: Proof): Proof {
  if (
    Array.isArray(entropy) &&
    [commitment, secret, stream ?? "", ...entropy].every((part) => typeof part === "string")
  ) {
    return { commitment, secret, entropy: [...entropy], ...(typeof stream === "string" && { stream }) };
  }
  throw new LaddersError("proof-failed", recordMessages.badProof());
}

export function damaged(message: Message): LaddersError {
  return new LaddersError("bad-record", message);
}
