// Each board is stored under a name of its own, so that saving one can never damage another.

import type { Fields } from "../../engine/common/unchecked.js";
import { moveToBackup, readStored, removeStored, storageKey, storedNames, writeStored } from "../lib/storage.js";
import { type Design, isDesign } from "./design.js";

/** A design with its undo history. */
export interface DesignVersions {
  readonly past: readonly Design[];
  readonly present: Design;
  /** An earlier version that the chart compares with. */
  readonly compared: Design | null;
}

export interface OwnBoard extends DesignVersions {
  readonly id: string;
  readonly createdAt: number;
  readonly editedAt: number;
  /** A deleted board is kept, so that it can be brought back. */
  readonly isDeleted: boolean;
}

const BOARD_PREFIX = "board/";
const VERSION = 1;
const UNDO_DEPTH_STORED = 20;
/** Where earlier releases kept their one design. */
const SINGLE_DESIGN = { name: "design", version: 1 };

export function newBoardId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** The id of the board that a key of the browser's storage holds, if it holds one. */
export function boardIdOf(key: string | null): string | undefined {
  return key?.match(`^${storageKey(BOARD_PREFIX)}(\\w+)$`)?.[1];
}

export function newOwnBoard(present: Design, createdAt: number = Date.now()): OwnBoard {
  return { id: newBoardId(), past: [], present, compared: null, createdAt, editedAt: Date.now(), isDeleted: false };
}

export function readBoards(): OwnBoard[] {
  return storedNames(BOARD_PREFIX).flatMap((name) => readBoard(name.slice(BOARD_PREFIX.length)) ?? []);
}

export function readBoard(id: string): OwnBoard | undefined {
  const stored = readVersions(BOARD_PREFIX + id, VERSION);
  if (!stored) return undefined;
  const { createdAt, editedAt, isDeleted } = stored.fields;
  const times = { createdAt: Number(createdAt) || 0, editedAt: Number(editedAt) || 0 };
  return { id, ...stored.versions, ...times, isDeleted: isDeleted === true };
}

/** Returns whether it was stored. If space is short, the undo history is left out. */
export function writeBoard({ id, past, ...rest }: OwnBoard): boolean {
  return (
    writeStored(BOARD_PREFIX + id, VERSION, { ...rest, past: past.slice(-UNDO_DEPTH_STORED) }) ||
    writeStored(BOARD_PREFIX + id, VERSION, { ...rest, compared: null })
  );
}

export function removeBoard(id: string): void {
  removeStored(BOARD_PREFIX + id);
}

/** Hands an earlier release's design to `save`, and removes it only if that succeeds. */
export function migrateSingleDesign(save: (board: OwnBoard) => boolean): void {
  const { name, version } = SINGLE_DESIGN;
  const stored = readVersions(name, version);
  if (!stored) return;
  const board = { ...newOwnBoard(stored.versions.present), ...stored.versions };
  if (!save(board)) return;
  removeStored(name);
  // A nearly full storage has room for the undo history only now.
  save(board);
}

function readVersions(name: string, version: number): { versions: DesignVersions; fields: Fields } | undefined {
  const fields = readStored(name, version);
  if (!fields) return undefined;
  const { past, present, compared } = fields;
  if (!isDesign(present)) {
    moveToBackup(name);
    return undefined;
  }
  const validPast = Array.isArray(past) ? past.filter(isDesign) : [];
  return { versions: { past: validPast, present, compared: isDesign(compared) ? compared : null }, fields };
}
