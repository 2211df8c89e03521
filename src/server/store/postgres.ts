import pg from "pg";
import { PostgresChannel } from "./postgres-channel.js";
import { migrationsFrom, PURGE, SCHEMA_VERSION } from "./schema.js";
import type { Store } from "./store.js";

const MIGRATION_LOCK = 0x1add_e125;
const PATIENCE_MS = 5000;

/**
 * One statement, and so one commit, for a whole batch. A command's first row claims its place, and the rest follow
 * only if that won, so one game's conflict leaves the others alone. Claiming in order of game rules out a deadlock.
 */
const APPEND = `
  WITH given AS (
    SELECT * FROM unnest($1::text[], $2::int[], $3::bigint[], $4::text[], $5::boolean[]) AS given (game, seq, at, data, is_first)
  ), won AS (
    INSERT INTO ladders_events (game, seq, at, data) SELECT game, seq, at, data FROM given WHERE is_first ORDER BY game
    ON CONFLICT DO NOTHING RETURNING game
  ), rest AS (
    INSERT INTO ladders_events (game, seq, at, data) SELECT game, seq, at, data FROM given WHERE NOT is_first AND game IN (SELECT game FROM won)
  )
  SELECT game FROM won`;

const READ =
  "SELECT seq, at::float8 AS at, data FROM ladders_events WHERE game = $1 AND seq > $2::bigint ORDER BY seq LIMIT $3";
const LAST_SEQS =
  "SELECT id, (SELECT max(seq) FROM ladders_events WHERE game = id) AS seq FROM unnest($1::text[]) AS id";

export async function openPostgres(url: string): Promise<Store> {
  const settings = {
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    keepAlive: true,
  };
  const pool = new pg.Pool({ ...settings, max: 8 });
  // The pool drops an idle connection that breaks. Unheard, the error would end the process.
  pool.on("error", () => {});
  await migrate(url);
  const channel = new PostgresChannel(settings, pool);

  return {
    channel,
    async append(appends) {
      const rows = appends.flatMap(({ game, rows }) =>
        rows.map((row, index) => ({ ...row, game, isFirst: index === 0 })),
      );
      const values = (["game", "seq", "at", "data", "isFirst"] as const).map((column) =>
        rows.map((row) => row[column]),
      );
      const { rows: won } = await pool.query<{ game: string }>({ name: "append", text: APPEND, values });
      return new Set(won.map(({ game }) => game));
    },
    read: async (game, after, most) =>
      (await pool.query({ name: "read", text: READ, values: [game, after, most] })).rows,
    async lastSeqs(games) {
      const { rows } = await pool.query<{ id: string; seq: number | null }>(LAST_SEQS, [games]);
      return new Map(rows.flatMap(({ id, seq }) => (seq === null ? [] : [[id, seq]])));
    },
    purge: async (before, most) => Boolean((await pool.query(PURGE, [before, most])).rowCount),
    async close() {
      await channel.close();
      await pool.end();
    },
  };
}

/** Nodes that start together queue on a lock, and all but the first find nothing to do. */
async function migrate(url: string): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: PATIENCE_MS });
  client.on("error", () => {});
  await client.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await client.query("CREATE TABLE IF NOT EXISTS ladders_schema (version INTEGER PRIMARY KEY)");
    const { rows } = await client.query<{ version: number | null }>(
      "SELECT max(version) AS version FROM ladders_schema",
    );
    for (const migration of migrationsFrom(rows[0]?.version ?? 0)) await client.query(migration);
    await client.query("INSERT INTO ladders_schema VALUES ($1) ON CONFLICT DO NOTHING", [SCHEMA_VERSION]);
    await client.query("COMMIT");
  } finally {
    await client.end();
  }
}
