import { closeSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import Database from "libsql/promise";
import { ensurePrivateFile } from "./sqlite-file.js";

/**
 * Writes a consistent copy, also while a server is using the database. The copy gets its name only once it is whole and
 * on disk. Aborting `signal` removes the unfinished copy at once, for a process that is about to end.
 */
export async function backUpSqlite(name: string, copy: string, signal: AbortSignal): Promise<void> {
  const folder = mkdtempSync(`${copy}.unfinished-`);
  const cleanUp = (): void => rmSync(folder, { recursive: true, force: true });
  signal.addEventListener("abort", cleanUp);
  try {
    const unfinished = join(folder, "copy");
    ensurePrivateFile(unfinished);
    await vacuumInto(name, unfinished);
    flush(unfinished, "r+");
    if (existsSync(copy)) throw new Error("a file of that name was made meanwhile");
    renameSync(unfinished, copy);
    // Windows cannot open a folder as a file.
    if (process.platform !== "win32") flush(dirname(copy), "r");
  } finally {
    cleanUp();
  }
}

/** This runs off the main thread, which so stays free to hear Ctrl-C. */
async function vacuumInto(name: string, path: string): Promise<void> {
  const database = new Database(name, {});
  try {
    await database.exec("PRAGMA busy_timeout = 10000");
    // An absolute path is never taken for a URI.
    await database.exec(`VACUUM INTO '${resolve(path).replaceAll("'", "''")}'`);
  } finally {
    database.close();
  }
}

function flush(path: string, mode: string): void {
  const descriptor = openSync(path, mode);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
