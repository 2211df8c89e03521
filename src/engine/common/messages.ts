/** A sentence as data. A translation is looked up by `id` and filled in from `params`, which hold no English. */
export interface Message {
  /** Such as "board.lastSquare". It is finer than an error's `code`, and may change between releases. */
  readonly id: string;
  readonly params: Readonly<Record<string, unknown>>;
  /** The sentence in English. */
  readonly message: string;
}

/** A group of sentences in one language. Each is a function of its parameters. */
export type Sentences = Readonly<Record<string, (params: never) => string>>;

export type MessageMakers<English extends Sentences> = {
  readonly [Name in keyof English]: (...params: Parameters<English[Name]>) => Message;
};

/** Turns English sentences into makers of messages, whose ids are "group.name". */
export function defineMessages<English extends Sentences>(group: string, english: English): MessageMakers<English> {
  const makers: Record<string, (params: never) => Message> = {};
  for (const [name, write] of Object.entries(english)) {
    makers[name] = (params) => ({ id: `${group}.${name}`, params: params ?? {}, message: write(params) });
  }
  return makers as unknown as MessageMakers<English>;
}

/** Plain text is for mistakes that only a programmer can make, which need no translation. */
export function messageFields(message: Message | string): Partial<Message> & Pick<Message, "message"> {
  return typeof message === "string" ? { message } : message;
}

/** Everything that is stored with a version. */
export type FormatName = "board" | "record" | "link" | "rules" | "database";

export const commonMessages = defineMessages("common", {
  newerVersion: ({ format, version, newestKnown }: { format: FormatName; version: number; newestKnown: number }) =>
    `This is ${format === "rules" || format === "database" ? format : `${format} format`} version ${version}, ` +
    `and the newest that this release knows is ${newestKnown}. Update snakes-and-ladders to open it.`,
});
