import { existsSync } from "node:fs";
import { LaddersError } from "../../engine/common/errors.js";
import { canLoadSqlite, defaultDatabase, isPostgres } from "../../server/store/open.js";
import { fileNamedBy } from "../../server/store/sqlite-file.js";
import { print, printJson, sanitize } from "../output.js";

export async function backup(
  copy: string,
  { database = defaultDatabase(), json }: { database?: string; json?: boolean },
): Promise<void> {
  if (isPostgres(database))
    throw new LaddersError("file", "Back up PostgreSQL with its own tool: pg_dump ADDRESS > FILE");
  if (!existsSync(fileNamedBy(database) ?? ""))
    throw new LaddersError("file", `There is no database at "${database}".`);
  if (existsSync(copy))
    throw new LaddersError("file", `"${copy}" exists, so it was left alone. Back up under another name.`);
  try {
    if (!(await canLoadSqlite())) throw new Error("libsql, the SQLite library, has no working binary here");
    const { backUpSqlite } = await import("../../server/store/sqlite-backup.js");
    await backUpSqlite(database, copy, abortedOnInterrupt());
  } catch (error) {
    throw new LaddersError("file", `Cannot back up to "${copy}": ${(error as Error).message}.`);
  }
  if (json) printJson({ backup: copy });
  else print(`Backed up to ${sanitize(copy)}. To restore, serve it with --database.`);
}

/** The process still ends by the signal, once the abort's listeners have run. */
function abortedOnInterrupt(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      try {
        controller.abort();
      } finally {
        process.kill(process.pid, signal);
      }
    });
  }
  return controller.signal;
}
