import { refuseNewer } from "../../engine/version.js";

export type Dialect = "sqlite" | "postgres";

/** A database's version is the number of these that it has had. Add to the end, and never change one. */
const MIGRATIONS: readonly ((dialect: Dialect) => string)[] = [
  (dialect) => `
    CREATE TABLE events (
      game TEXT NOT NULL,
      seq INTEGER NOT NULL,
      at BIGINT NOT NULL,
      data TEXT NOT NULL,
      PRIMARY KEY (game, seq)
    ) ${dialect === "sqlite" ? "WITHOUT ROWID" : ""};
    CREATE INDEX games_by_age ON events (at) WHERE seq = 1;`,
];

export const SCHEMA_VERSION: number = MIGRATIONS.length;

/** The statements that bring a database up to date. */
export function migrationsFrom(version: number, dialect: Dialect): string[] {
  refuseNewer("database", version, SCHEMA_VERSION);
  return MIGRATIONS.slice(version).map((migration) => migration(dialect));
}

/** The same in both dialects. Its parameters are a time and a number of games. */
export const PURGE = `
  DELETE FROM events WHERE game IN (
    SELECT game FROM events AS first WHERE seq = 1 AND at < $1
    AND NOT EXISTS (SELECT 1 FROM events WHERE game = first.game AND at >= $1)
    LIMIT $2
  )`;
