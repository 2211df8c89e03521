/** A word, a string or a punctuation mark in JavaScript or TypeScript. */
export interface Token {
  readonly text: string;
  /** Where it begins in the source. */
  readonly at: number;
  readonly startsALine: boolean;
  /** The index of the token after this one, or after its closing bracket if it opens one. */
  next: number;
}

// Each closing mark is optional, so that an unclosed comment or string is scanned once and not from every character.
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const STRING = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\.|[^`\\])*`?/;
const TOKEN = new RegExp(`(${COMMENT.source})|${STRING.source}|[\\w$#]+|[=-]>|\\S`, "g");
const OPENERS: ReadonlyMap<string, string> = new Map([
  [")", "("],
  ["]", "["],
  ["}", "{"],
]);

/** Splits code into tokens, without its comments. Returns nothing if its brackets do not pair up. */
export function tokensIn(source: string): Token[] | undefined {
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: text, 1: comment, index: at } of source.matchAll(TOKEN)) {
    if (comment !== undefined) continue;
    tokens.push({ text, at, startsALine: source.slice(end, at).includes("\n"), next: tokens.length + 1 });
    end = at + text.length;
  }
  return pairBrackets(tokens) ? tokens : undefined;
}

function pairBrackets(tokens: readonly Token[]): boolean {
  const open: Token[] = [];
  for (const token of tokens) {
    const opener = OPENERS.get(token.text);
    // A "<" that is still open here was a comparison, and not the start of type arguments.
    if (opener || token.text === ";") while (open.at(-1)?.text === "<") open.pop();
    if (/^[([{<]$/.test(token.text)) open.push(token);
    else if (opener || (token.text === ">" && open.at(-1)?.text === "<")) {
      const first = open.pop();
      if (!first || first.text !== (opener ?? "<")) return false;
      first.next = token.next;
    }
  }
  return open.every(({ text }) => text === "<");
}
