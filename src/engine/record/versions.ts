import { boardVersions } from "../board/versions.js";
import { isFields } from "../common/unchecked.js";
import { isNewer, newestVersion, type VersionedFormat, type VersionStep } from "../common/version.js";
import { asksQuestions, withoutAsk } from "../data/rules.js";

/** Version 2 adds the rule `ask` with its answers, head starts, players' `data`, a proof's `stream`, and boards of version 2. */
const version2: VersionStep = {
  // A board that states no version would be read as the newest, and might then play differently.
  upgrade: (record) =>
    isFields(record.board) && record.board.version === undefined
      ? { ...record, board: { ...record.board, version: 1 } }
      : record,
  downgrade(record) {
    const { board, rules, players, proof } = record;
    if (isFields(proof) && proof.stream !== undefined) return null;
    if (!isFields(board) || board.version !== 1 || !isFields(rules) || asksQuestions(rules)) return null;
    const hasNewFields =
      Array.isArray(players) && players.some((player) => player?.startAt !== undefined || player?.data !== undefined);
    return hasNewFields ? null : { ...record, rules: withoutAsk(rules) };
  },
};

/** To add a version of the record's layout, add its step here. The board inside has versions of its own. */
export const recordVersions: VersionedFormat = { name: "record", steps: [version2] };

/**
 * Add a step only if the same rolls would come to play differently. It rewrites a record to play as it used to.
 * An online game's events do not pass through these steps, so `newLobby` in the protocol would need the same change.
 */
export const rulesVersions: VersionedFormat = { name: "rules", steps: [] };

export const RULES_VERSION = /* @__PURE__ */ newestVersion(rulesVersions);

/** Whether a later release wrote this record, or the board in it. */
export function isFromLaterRelease(record: unknown): boolean {
  if (!isFields(record)) return false;
  return (
    isNewer(record.version, newestVersion(recordVersions)) ||
    isNewer(record.rulesVersion, newestVersion(rulesVersions)) ||
    (isFields(record.board) && isNewer(record.board.version, newestVersion(boardVersions)))
  );
}
