import { join } from "node:path";
import envPaths from "env-paths";
import { LaddersError } from "../../engine/common/errors.js";
import { onlineMessages } from "../../protocol/messages.js";
import type { EventStore } from "./store.js";
import { unavailableStore } from "./unavailable.js";

export function defaultDatabase(): string {
  return join(envPaths("snakes-and-ladders", { suffix: "" }).data, "games.sqlite");
}

export function isPostgres(database: string): boolean {
  return /^postgres(ql)?:\/\//.test(database);
}

/** libsql is native code, and has no binary for some systems, such as Windows on ARM. */
export function canLoadSqlite(): Promise<boolean> {
  return import("libsql").then(
    () => true,
    () => false,
  );
}

/** Opens a file or a `postgres://` address, and brings it up to date. */
export async function openStore(database: string): Promise<EventStore> {
  try {
    if (isPostgres(database)) return await (await import("./postgres.js")).openPostgres(database);
    if (database.includes("://")) throw new Error("it is neither a file nor a postgres:// address");
    const { platform, arch } = process;
    if (!(await canLoadSqlite())) return unavailableStore(onlineMessages.noSqliteBinary({ platform, arch }));
    return (await import("./sqlite.js")).openSqlite(database);
  } catch (error) {
    if (error instanceof LaddersError) throw error;
    // An address may hold a password.
    const name = database.includes("://") ? "the database" : `"${database}"`;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new LaddersError("file", `Cannot open ${name}: ${message || code}.`);
  }
}
