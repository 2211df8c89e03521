import type { BoardData } from "../board/board-data.js";
import type { Rules } from "../board/rules.js";
import { LaddersError, type Warning } from "../common/errors.js";
import { ignoredFields } from "../common/ignored-fields.js";
import { limits } from "../common/limits.js";
import { isFields, quote } from "../common/unchecked.js";
import { refuseNewer } from "../common/version.js";
import type { PlayerData } from "../game/player.js";
import type { GameView } from "../game/view.js";
import type { EndedBy } from "../turn/state.js";
import type { Proof } from "./proof.js";

const FORMAT = "snakes-and-ladders/record";
const VERSION = 1;
/** Rises only if the same rolls would come to play differently. */
export const RULES_VERSION = 1;
/** Room for the longest game with the most dice, even after someone has indented it. */
export const MOST_RECORD_BYTES = 32 * 1024 * 1024;

export interface RecordedRoll {
  readonly dice: readonly number[];
  /** The square chosen, where there were several. A last roll whose choice is still due has none. */
  readonly choice?: number;
}

/** A saved game. It holds rolls and choices, not positions; `result` is there to be checked. */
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
  const rolls: RecordedRoll[] = view.moves.map(({ dice, target, chosen }) =>
    chosen && target !== null ? { dice, choice: target } : { dice },
  );
  if (view.pending) rolls.push({ dice: view.pending.dice });
  return {
    format: FORMAT,
    version: VERSION,
    rulesVersion: RULES_VERSION,
    board,
    rules,
    players: view.players.map(({ seat, square, ...player }) => player),
    ...(view.status === "not-started" && { started: false }),
    rolls,
    result: { squares: view.players.map(({ square }) => square), ranking: view.ranking, endedBy: view.endedBy },
  };
}

export function isRecord(input: unknown): input is { readonly format: typeof FORMAT } {
  return isFields(input) && input.format === FORMAT;
}

/** Checks a record's outline. Its board, rules, players and rolls are checked by playing them. */
export function parseRecord(input: unknown): GameRecord {
  if (!isFields(input) || input.format !== FORMAT) {
    throw new LaddersError("bad-record", `This is not a saved game: it does not say "format": "${FORMAT}".`);
  }
  refuseNewer("record format", input.version, VERSION);
  refuseNewer("rules", input.rulesVersion, RULES_VERSION);
  const expect = (key: string, sound: boolean, wanted: string): void => {
    if (!sound) throw damaged(`"${key}" must be ${wanted}; found ${quote(input[key])}.`);
  };
  expect("version", input.version === VERSION, `${VERSION}`);
  expect("rulesVersion", input.rulesVersion === RULES_VERSION, `${RULES_VERSION}`);
  for (const key of ["board", "rules", "result"]) expect(key, isFields(input[key]), "an object");
  for (const key of ["players", "rolls"]) expect(key, Array.isArray(input[key]), "a list");
  expect("started", input.started === undefined || typeof input.started === "boolean", "true or false");

  const record = input as unknown as GameRecord;
  if (record.rolls.length > limits.maxRollsInGame) {
    const message = `A game has at most ${limits.maxRollsInGame} rolls, and this record has ${record.rolls.length}.`;
    throw new LaddersError("limit", message);
  }
  return record.proof ? { ...record, proof: outlinedProof(record.proof) } : record;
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
];

/** Names the fields that saving the game again would leave out. The board and the players have their own checks. */
export function recordWarnings(record: GameRecord): Warning[] {
  return [...ignoredFields("A record", [record], FIELDS), ...ignoredFields("A roll", record.rolls, ["dice", "choice"])];
}

/** A proof is kept and saved again without being verified, so nothing else may ride along in it. */
function outlinedProof({ commitment, secret, entropy }: Proof): Proof {
  if (Array.isArray(entropy) && [commitment, secret, ...entropy].every((part) => typeof part === "string")) {
    return { commitment, secret, entropy: [...entropy] };
  }
  const message = 'A proof has a "commitment" and a "secret" in text, and a list of texts for "entropy".';
  throw new LaddersError("proof-failed", message);
}

export function damaged(detail: string): LaddersError {
  return new LaddersError("bad-record", `The record is damaged. ${detail}`);
}
