import {
  closeSync,
  createReadStream,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { LaddersError } from "../../engine/common/errors.js";

const MEBIBYTE = 1024 * 1024;

/** Reads a file, or standard input for "-". It stops at the limit, so an endless source is refused as quickly. */
export async function readBytes(path: string, mostBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > mostBytes) break;
    }
  } catch (error) {
    throw fileError("read", path, error);
  }
  if (length <= mostBytes) return Buffer.concat(chunks);
  throw new LaddersError("limit", `${sourceName(path)} is larger than the limit of ${mostBytes / MEBIBYTE} MiB.`);
}

/** Replaces a file whole or not at all, even if the power fails. */
export function writeAtomically(path: string, text: string): void {
  let temporary: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) {
      writeFileSync(path, text);
      return;
    }
    const target = existing ? realpathSync(path) : path;
    const file = openSync(`${target}.${process.pid}.tmp`, "w", existing?.mode);
    temporary = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(file, text);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(temporary, target);
  } catch (error) {
    if (temporary) rmSync(temporary, { force: true });
    throw fileError("write", path, error);
  }
}

/** A spreadsheet takes a file for UTF-8 only if it starts with a byte order mark. */
export function writeJsonOrCsv(path: string, text: string, format: "json" | "csv"): void {
  writeAtomically(path, format === "csv" ? `\ufeff${text}` : text);
}

/** Refuses a path where writing would replace something. An empty file, a device or a pipe holds nothing to lose. */
export function refuseIfInUse(path: string): void {
  let existing: Stats | undefined;
  try {
    existing = statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw fileError("write", path, error);
  }
  if (!existing?.isFile() || existing.size === 0) return;
  throw new LaddersError("file", `"${path}" exists, so it was left alone. Write under another name, or delete it.`);
}

export function sourceName(path: string): string {
  return path === "-" ? "Standard input" : `"${path}"`;
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of that path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

function fileError(verb: "read" | "write", path: string, cause: unknown): LaddersError {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  return new LaddersError("file", `Cannot ${verb} "${path}": ${REASONS[code] ?? message}.`);
}
