import { existsSync, rmSync } from "node:fs";
import { LaddersError } from "../../engine/errors.js";
import { defaultDatabase, isPostgres } from "../../server/store/open.js";
import { backUpSqlite } from "../../server/store/sqlite.js";
import { harmless, print, printJson } from "../output.js";

export function backup(
  copy: string,
  { database = defaultDatabase(), json }: { database?: string; json?: boolean },
): void {
  if (isPostgres(database))
    throw new LaddersError("file", "Back up PostgreSQL with its own tool: pg_dump ADDRESS > FILE");
  if (!existsSync(database)) throw new LaddersError("file", `There is no database at "${database}".`);
  if (existsSync(copy))
    throw new LaddersError("file", `"${copy}" exists, so it was left alone. Back up under another name.`);
  try {
    backUpSqlite(database, copy);
  } catch (error) {
    rmSync(copy, { force: true });
    throw new LaddersError("file", `Cannot back up to "${copy}": ${(error as Error).message}.`);
  }
  if (json) printJson({ backup: copy });
  else print(`Backed up to ${harmless(copy)}. To restore, serve it with --database.`);
}
