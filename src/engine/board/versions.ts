import type { VersionedFormat } from "../common/version.js";

/** To add a version of the board's canonical form, add its step here. */
export const boardVersions: VersionedFormat = { name: "board", steps: [] };
