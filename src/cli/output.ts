// Everything that the command line prints goes through here, so that no user's text can send commands to the terminal.

/** Control characters, line separators, and the marks that reorder the text around them. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Makes text safe to show within one line. */
export function sanitize(text: string): string {
  return text.replace(UNSAFE, "\ufffd");
}

/** As `sanitize`, for text in which a line break or a tab is innocent, and becomes a space. */
export function sanitizeToLine(text: string): string {
  return sanitize(text.replace(/[\t\r\n]+/g, " "));
}

export function sanitizeLines(text: string): string {
  return text.split("\n").map(sanitize).join("\n");
}

/** Prints lines whose users' text has already been sanitized, and which may carry colours. */
export function print(...lines: readonly string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(escapedJson(JSON.stringify(value)));
}

/** JSON lets some control characters stand as they are. Escaping them changes nothing for its reader. */
export function escapedJson(json: string): string {
  return json.replace(UNSAFE, (mark) =>
    mark === "\n" ? mark : `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Prints to standard error, so that it stays out of the command's result. */
export function note(message: string): void {
  process.stderr.write(`${sanitizeLines(message)}\n`);
}

export function warn(message: string): void {
  note(`Warning: ${message}`);
}

export function printError(message: string): void {
  note(`Error: ${message}`);
}
