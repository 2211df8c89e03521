/** An event as it is stored. The store knows nothing of what `data` says. */
export interface EventRow {
  readonly seq: number;
  readonly at: number;
  readonly data: string;
}

/** Names a row. The time tells it from a row that took the same `seq` after the database was restored. */
export type LogPosition = Pick<EventRow, "seq" | "at">;

export const BEFORE_FIRST: LogPosition = { seq: 0, at: 0 };

/** What a row takes beside its `data`: its other columns, its headers and its place in the index. */
export const ROW_OVERHEAD_BYTES = 120;

/** The events of one command, in order. They are stored all together or not at all. */
export interface Append {
  readonly game: string;
  /** The row that the writer believes is the game's last. */
  readonly after: LogPosition;
  readonly rows: readonly EventRow[];
}

/** Passes hints between the nodes that share a database. A hint may be lost, so it only ever speeds something up. */
export interface Channel {
  notify(hint: string): void;
  /** `onGap` is called when hints may have been missed. */
  listen(onHint: (hint: string) => void, onGap: () => void): void;
}

/** An append-only log for each game, unique on (game, seq). Races and codes have logs too, under names that no game has. */
export interface EventStore {
  /** Null where there are no other nodes. */
  readonly channel: Channel | null;
  /** What the host should know about this database. */
  readonly warnings: readonly string[];
  /** Set if it can store nothing, so that online play is off. */
  readonly whyUnavailable?: string;
  /**
   * Stores appends for different games durably, and returns those games. An append whose `after` is not its game's last
   * row is left out. Throws `UnstorableText`, having stored nothing, if the database cannot encode some row.
   */
  append(appends: readonly Append[]): Promise<ReadonlySet<string>>;
  read(game: string, after: number, most: number): Promise<EventRow[]>;
  /** The last `seq` of each of these games that exists. */
  lastSeqs(games: readonly string[]): Promise<Map<string, number>>;
  /** Deletes one log at once, so that nothing of it can be read again. */
  delete(game: string): Promise<void>;
  /** Deletes up to `most` games with no event since a time. Returns whether it found any. */
  purge(before: number, most: number): Promise<boolean>;
  /** The bytes that the stored games take. Space that deleted games left, and that will be used again, does not count. */
  size(): Promise<number>;
  /** Commits a write that leaves nothing behind, to find out whether writes work. */
  probe(): Promise<void>;
  /** Resolves soon, even if the database does not answer. */
  close(): Promise<void>;
}

export class UnstorableText extends Error {}
