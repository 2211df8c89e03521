import { boardVersions } from "../board/versions.js";
import { isFields } from "../common/unchecked.js";
import { isNewer, newestVersion, type VersionedFormat } from "../common/version.js";

/** To add a version of the record's layout, add its step here. The board inside has versions of its own. */
export const recordVersions: VersionedFormat = { name: "record", steps: [] };

/**
 * Add a step only if the same rolls would come to play differently. It rewrites a record to play as it used to.
 * An online game's events do not pass through these steps, so `newLobby` in the protocol would need the same change.
 */
export const rulesVersions: VersionedFormat = { name: "rules", steps: [] };

export const RULES_VERSION = newestVersion(rulesVersions);

/** Whether a later release wrote this record, or the board in it. */
export function isFromLaterRelease(record: unknown): boolean {
  if (!isFields(record)) return false;
  return (
    isNewer(record.version, newestVersion(recordVersions)) ||
    isNewer(record.rulesVersion, newestVersion(rulesVersions)) ||
    (isFields(record.board) && isNewer(record.board.version, newestVersion(boardVersions)))
  );
}
