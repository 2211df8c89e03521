import { randomUUID } from "node:crypto";
import { refuseNewer } from "../../engine/common/version.js";

/** A database's version is the number of these that it has had. Add to the end, and never change one. */
const MIGRATIONS: readonly string[] = [
  // SQLite keeps rows in order of arrival. WITHOUT ROWID would keep them by game, and write a page for each move.
  `
    CREATE TABLE ladders_events (
      game TEXT NOT NULL,
      seq INTEGER NOT NULL,
      at BIGINT NOT NULL,
      data TEXT NOT NULL,
      PRIMARY KEY (game, seq)
    );
    CREATE INDEX ladders_games_by_age ON ladders_events (at) WHERE seq = 1;`,
];

const PROBE_BYTES = 8000;

export const SCHEMA_VERSION: number = MIGRATIONS.length;

/** The statements that bring a database up to date. */
export function migrationsFrom(version: number): string[] {
  refuseNewer("database", version, SCHEMA_VERSION);
  return MIGRATIONS.slice(version);
}

export const DELETE = "DELETE FROM ladders_events WHERE game = $1";

/** Its parameters are a time and a number of games. */
export const PURGE = `
  DELETE FROM ladders_events WHERE game IN (
    SELECT game FROM ladders_events AS first WHERE seq = 1 AND at < $1
    AND NOT EXISTS (SELECT 1 FROM ladders_events WHERE game = first.game AND at >= $1)
    LIMIT $2
  )`;

/**
 * Stores a row as large as a big game's first, and deletes it. No game's id holds a space, and each probe has an id of its
 * own, so that two nodes never wait for each other.
 */
export function probeStatements(): string {
  const game = `'probe ${randomUUID()}'`;
  return `
    INSERT INTO ladders_events (game, seq, at, data) VALUES (${game}, 1, 0, '${"x".repeat(PROBE_BYTES)}');
    DELETE FROM ladders_events WHERE game = ${game};`;
}
