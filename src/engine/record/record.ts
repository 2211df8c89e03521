import type { BoardData } from "../board/board-data.js";
import type { Rules } from "../board/rules.js";
import { LaddersError, type Warning } from "../common/errors.js";
import { ignoredFields } from "../common/ignored-fields.js";
import { limits } from "../common/limits.js";
import { type Fields, isFields, quote } from "../common/unchecked.js";
import { downgrade, newestVersion, upgrade } from "../common/version.js";
import type { PlayerData } from "../game/player.js";
import type { GameView } from "../game/view.js";
import type { EndedBy } from "../turn/state.js";
import type { Proof } from "./proof.js";
import { recordVersions, rulesVersions } from "./versions.js";

const FORMAT = "snakes-and-ladders/record";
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
  return inLowestVersions({
    format: FORMAT,
    ...newestVersions(),
    board,
    rules,
    players: view.players.map(({ seat, square, ...player }) => player),
    ...(view.status === "not-started" && { started: false }),
    rolls,
    result: { squares: view.players.map(({ square }) => square), ranking: view.ranking, endedBy: view.endedBy },
  });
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
    throw new LaddersError("bad-record", `This is not a saved game: it does not say "format": "${FORMAT}".`);
  }
  const newest = newestVersions();
  const inNewestLayout = upgrade(recordVersions, stored.version, stored);
  const inNewestRules = upgrade(rulesVersions, stored.rulesVersion, inNewestLayout ?? stored);
  const input = inNewestRules ?? stored;
  const expect = (key: string, sound: boolean, wanted: string): void => {
    if (!sound) throw damaged(`"${key}" must be ${wanted}; found ${quote(input[key])}.`);
  };
  expect("version", inNewestLayout !== null, `${newest.version}`);
  expect("rulesVersion", inNewestRules !== null, `${newest.rulesVersion}`);
  for (const key of ["board", "rules", "result"]) expect(key, isFields(input[key]), "an object");
  for (const key of ["players", "rolls"]) expect(key, Array.isArray(input[key]), "a list");
  expect("started", input.started === undefined || typeof input.started === "boolean", "true or false");

  const record = { ...input, ...newest } as GameRecord;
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
