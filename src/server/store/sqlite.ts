import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import Database from "libsql";
import { migrationsFrom, PURGE, SCHEMA_VERSION } from "./schema.js";
import type { Row, Store } from "./store.js";

/** "SnLd", in the file's header. */
const APPLICATION_ID = 0x536e4c64;

export function openSqlite(path: string): Store {
  mkdirSync(dirname(path), { recursive: true });
  // It holds the secrets of games in play, so only its owner may read it.
  closeSync(openSync(path, "a", 0o600));
  const database = new Database(path);
  try {
    refuseIfForeign(database);
    return storeIn(database);
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Another program's database is left as it is. */
function refuseIfForeign(database: Database.Database): void {
  database.exec("PRAGMA busy_timeout = 2000");
  const { id, tables } = database
    .prepare("SELECT application_id AS id, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_application_id")
    .get() as { id: number; tables: number };
  if (id !== APPLICATION_ID && tables > 0) throw new Error("it is another program's database");
}

function storeIn(database: Database.Database): Store {
  // FULL makes each commit wait for the disk. With less, a power cut could take back a move that was acknowledged.
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  // Games in play rewrite the same few pages, so copying them out of the journal less often saves most of the copies.
  database.exec("PRAGMA wal_autocheckpoint = 4000");

  const inTransaction = <Result>(work: () => Result): Result => {
    database.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      database.exec("COMMIT");
      return result;
    } catch (error) {
      if (database.inTransaction) database.exec("ROLLBACK");
      throw error;
    }
  };
  inTransaction(() => {
    const { user_version: version } = database.prepare("PRAGMA user_version").get() as { user_version: number };
    for (const migration of migrationsFrom(version)) database.exec(migration);
    database.exec(`PRAGMA user_version = ${SCHEMA_VERSION}; PRAGMA application_id = ${APPLICATION_ID}`);
  });

  const insert = database.prepare(
    "INSERT INTO ladders_events (game, seq, at, data) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
  );
  const select = database.prepare(
    "SELECT seq, at, data FROM ladders_events WHERE game = ? AND seq > ? ORDER BY seq LIMIT ?",
  );
  const selectLast = database.prepare(
    "SELECT value AS game, (SELECT max(seq) FROM ladders_events WHERE game = value) AS seq FROM json_each(?)",
  );
  const purge = database.prepare(PURGE.replaceAll("$", "?"));

  return {
    channel: null,
    append: async (appends) =>
      inTransaction(() => {
        // A log has no gaps, so if the first row's place is free, so are the rest.
        const stored = appends.filter(({ game, rows }) =>
          rows.every(({ seq, at, data }) => insert.run([game, seq, at, data]).changes === 1),
        );
        return new Set(stored.map(({ game }) => game));
      }),
    read: async (game, after, most) => select.all([game, after, most]) as Row[],
    async lastSeqs(games) {
      const rows = selectLast.all([JSON.stringify(games)]) as { game: string; seq: number | null }[];
      return new Map(rows.flatMap(({ game, seq }) => (seq === null ? [] : [[game, seq]])));
    },
    purge: async (before, most) => purge.run([before, most]).changes > 0,
    async close() {
      database.close();
    },
  };
}

/** Writes a consistent copy, also while a server is using the database. */
export function backUpSqlite(path: string, copy: string): void {
  closeSync(openSync(copy, "wx", 0o600));
  const database = new Database(path);
  try {
    database.exec("PRAGMA busy_timeout = 10000");
    database.prepare("VACUUM INTO ?").run([copy]);
  } finally {
    database.close();
  }
}
