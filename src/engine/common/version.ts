// Stored formats only ever gain versions. The code knows just the newest: older data is upgraded as it is read, and
// data is written in the lowest version that holds it, so that older releases can open whatever they could play.

import { LaddersError } from "./errors.js";
import { commonMessages, type FormatName } from "./messages.js";
import { type Fields, isWhole } from "./unchecked.js";

/** How a version differs from the one before it. Neither function need set a version number. */
export interface VersionStep {
  /** Rewrites data of the version before as this one. It is given unchecked data, and leaves faults for the checks. */
  upgrade(older: Fields): Fields;
  /** Rewrites data as the version before, or returns null if that cannot hold it. */
  downgrade(newer: Fields): Fields | null;
}

export interface VersionedFormat {
  readonly name: FormatName;
  /** The first step leads to version 2, the next to version 3, and so on. */
  readonly steps: readonly VersionStep[];
}

export function newestVersion(format: VersionedFormat): number {
  return format.steps.length + 1;
}

export function isKnownVersion(format: VersionedFormat, version: unknown): version is number {
  return isWhole(version, 1, newestVersion(format));
}

/** Data as the newest version has it. Returns null if `version` is no version, and throws if it is a later release's. */
export function upgrade(format: VersionedFormat, version: unknown, data: Fields): Fields | null {
  refuseNewer(format.name, version, newestVersion(format));
  if (!isKnownVersion(format, version)) return null;
  return format.steps.slice(version - 1).reduce((older, step) => step.upgrade(older), data);
}

/** The lowest version that holds this data, and the data as that version has it. */
export function downgrade<Data extends object>(format: VersionedFormat, newest: Data): { version: number; data: Data } {
  let version = newestVersion(format);
  let data = newest as Fields;
  for (const step of format.steps.toReversed()) {
    const older = step.downgrade(data);
    if (!older) break;
    data = older;
    version--;
  }
  return { version, data: data as Data };
}

export function isNewer(version: unknown, newestKnown: number): version is number {
  return isWhole(version, newestKnown + 1, Number.POSITIVE_INFINITY);
}

/** Refuses what a later release wrote, before its contents can be misread. */
export function refuseNewer(format: FormatName, version: unknown, newestKnown: number): void {
  if (!isNewer(version, newestKnown)) return;
  throw new LaddersError("newer-version", commonMessages.newerVersion({ format, version, newestKnown }));
}
