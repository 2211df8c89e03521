import { LaddersError } from "./errors.js";
import { isWhole, quote } from "./unchecked.js";

export function isNewer(found: unknown, newestKnown: number): boolean {
  return isWhole(found, newestKnown + 1, Number.POSITIVE_INFINITY);
}

/** Refuses what a later release wrote, by name, before its contents can be misread. */
export function refuseNewer(what: string, found: unknown, newestKnown: number): void {
  if (!isNewer(found, newestKnown)) return;
  throw new LaddersError(
    "newer-version",
    `This is ${what} version ${quote(found)}, and the newest that this release knows is ${newestKnown}. ` +
      "Update snakes-and-ladders to open it.",
  );
}
