import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";

/** The file that a SQLite name or `file:` URI stands for, or null for a database in memory. */
export function fileNamedBy(name: string): string | null {
  const [, uriPath, query] = /^file:([^?]*)(?:\?(.*))?$/.exec(name) ?? [];
  const path = uriPath === undefined ? name : decodeURIComponent(uriPath);
  return path === ":memory:" || new URLSearchParams(query).get("mode") === "memory" ? null : path;
}

/**
 * Creates a database's file if there is none, for its owner alone, since it will hold the secrets of games in play.
 * An existing file is never opened here: on POSIX, closing any descriptor of a file drops all of the process's locks on
 * it, and the next process to close the database would then delete its live write-ahead log.
 */
export function ensurePrivateFile(path: string): void {
  if (existsSync(path)) {
    if (statSync(path).isDirectory()) throw new Error("it is a folder, and not a file");
    accessSync(path, constants.R_OK | constants.W_OK);
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  closeSync(openSync(path, "a", 0o600));
}
