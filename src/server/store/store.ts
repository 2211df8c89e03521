/** An event as it is stored. The store knows nothing of what `data` says. */
export interface Row {
  readonly seq: number;
  readonly at: number;
  readonly data: string;
}

/** The events of one command, in order. They are stored all together or not at all. */
export interface Append {
  readonly game: string;
  readonly rows: readonly Row[];
}

/** Passes hints between the nodes that share a database. Any may be lost, so none carries anything that matters. */
export interface Channel {
  tell(hint: string): void;
  /** `onGap` is called when hints may have been missed. */
  listen(onHint: (hint: string) => void, onGap: () => void): void;
}

/** An append-only log for each game, unique on (game, seq). */
export interface Store {
  /** Null where there are no other nodes. */
  readonly channel: Channel | null;
  /** Stores appends for different games durably. Returns the games whose first `seq` was still free. */
  append(appends: readonly Append[]): Promise<ReadonlySet<string>>;
  read(game: string, after: number, most: number): Promise<Row[]>;
  /** The last `seq` of each of these games that exists. */
  lastSeqs(games: readonly string[]): Promise<Map<string, number>>;
  /** Deletes up to `most` games with no event since a time. Returns whether it found any. */
  purge(before: number, most: number): Promise<boolean>;
  close(): Promise<void>;
}
