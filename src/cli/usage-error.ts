/** The command line itself makes no sense, as opposed to asking for something that is refused. */
export class UsageError extends Error {}
