// Cuts a JavaScript or TypeScript file down to its data, which the literal parser can then read. Lines keep their numbers.

import type { ParsedBoard } from "../common/parsed-board.js";
import { omissions } from "../common/warnings.js";
import { type Token, tokensIn } from "./tokens.js";

const MODIFIERS = "export|declare|abstract|async|const|let|var|readonly|static|private|protected|public";
const MODIFIER = new RegExp(`^(${MODIFIERS}|default)$`);
const DECLARES = new RegExp(`^[ \\t]*((${MODIFIERS}) +){1,5}([\\w$#]+[?!]? *[:=]|default\\b)`, "m");
const DECLARES_A_TYPE = /^(export )?(interface \w+.{0,80}\{|type \w+ ?[=<])/m;
const NAMES_A_TYPE = /[\]})] (as const|(as|satisfies) [A-Z{])|^[\w$]+: (\{|readonly ).{1,200} = /m;
const NAME = /^[a-z_$#]/i;
const ENDS_A_VALUE = /^[\w$"'`)\]}]/;
/** A line that ends, or a next line that starts, with one of these belongs to the same statement. */
const CONTINUES = /^([=|&?:.,]|=>|extends|implements|from|as|satisfies)$/;
const HAS_A_BODY = /^(interface|enum|function|class)$/;

export function withoutTypeScript(source: string, parsed: ParsedBoard): string {
  const tokens = [DECLARES, DECLARES_A_TYPE, NAMES_A_TYPE].some((pattern) => pattern.test(source))
    ? tokensIn(source)
    : undefined;
  return tokens ? new TypeRemover(source, tokens, parsed).data() : source;
}

/** Its methods take and return indexes of tokens. An `end` is the index after the last. */
class TypeRemover {
  readonly #source: string;
  readonly #tokens: readonly Token[];
  readonly #parsed: ParsedBoard;
  #kept = "";
  #copiedTo = 0;

  constructor(source: string, tokens: readonly Token[], parsed: ParsedBoard) {
    this.#source = source;
    this.#tokens = tokens;
    this.#parsed = parsed;
  }

  data(): string {
    this.#statements(0, this.#tokens.length, false);
    return this.#kept + this.#source.slice(this.#copiedTo);
  }

  #statements(first: number, limit: number, isInClass: boolean): void {
    for (let start = first; start < limit; ) {
      let head = start;
      while (head < limit - 1 && MODIFIER.test(this.#text(head))) head++;
      const isMethod = isInClass && this.#isMethod(head);
      const end = this.#endOfStatement(head, limit, isMethod || HAS_A_BODY.test(this.#text(head)));
      if (isMethod) this.#removeFunction(start, head, end);
      else this.#statement(start, head, end, isInClass);
      start = end;
    }
  }

  /** `head` is the first token after any modifiers. */
  #statement(start: number, head: number, end: number, isInClass: boolean): void {
    const keyword = NAME.test(this.#text(head + 1)) ? this.#text(head) : "";
    const body = this.#find("{", head, end);
    const equals = this.#find("=", head, end);
    if (keyword === "class" && body < end && !isInClass) {
      this.#replace(start, body + 1);
      this.#statements(body + 1, end - 1, true);
      this.#replace(end - 1, end);
    } else if (keyword === "function") this.#removeFunction(start, head + 1, end);
    else if (/^(type|interface|enum)$/.test(keyword) || /^(import|.use \w+.)$/.test(this.#text(head))) {
      this.#replace(start, end);
    } else if (this.#text(head - 1) === "default" && head > start) {
      this.#replace(start, head, "board =");
      this.#expression(head, end);
    } else if (equals === end && (isInClass || this.#declaresNoValue(start, head))) this.#replace(start, end);
    else if (equals < end && this.#isFunction(equals + 1, end)) this.#removeFunction(start, head, end);
    else this.#expression(head, end);
  }

  /** As in `export { snakes }` and `let turn: number`. */
  #declaresNoValue(start: number, head: number): boolean {
    return head > start && (this.#text(head - 1) === "export" || /^[:;!?]$/.test(this.#text(head + 1)));
  }

  #isMethod(head: number): boolean {
    return /^[(<]$/.test(this.#text(/^[gs]et$/.test(this.#text(head)) ? head + 2 : head + 1));
  }

  #isFunction(start: number, end: number): boolean {
    return this.#text(start) === "function" || this.#find("=>", start, end) < end;
  }

  /** Removes annotations, `as` and `satisfies`, and type arguments, at every depth. */
  #expression(start: number, end: number): void {
    for (let at = start; at < end; ) {
      const typeEnd = Math.min(this.#endOfTypeSyntax(at), end);
      if (typeEnd > at) this.#replace(at, typeEnd);
      at = Math.max(typeEnd, at + 1);
    }
  }

  /** Returns `at` itself where no such syntax starts there. */
  #endOfTypeSyntax(at: number): number {
    const [before, text] = [this.#text(at - 1), this.#text(at)];
    if (text === "as" || text === "satisfies") return ENDS_A_VALUE.test(before) ? this.#endOfType(at + 1) : at;
    if (text === "<") return before === "=" || this.#text(this.#next(at)) === "(" ? this.#next(at) : at;
    const end = text === ":" && NAME.test(before) ? this.#endOfType(at + 1) : at;
    return this.#text(end) === "=" ? end : at;
  }

  #endOfType(start: number): number {
    let at = start - 1;
    do {
      at++;
      while (/^([|&-]|readonly|keyof|typeof)$/.test(this.#text(at))) at++;
      at = this.#next(at);
      while (/^[<[]$/.test(this.#text(at)) && !this.#tokens[at]?.startsALine) at = this.#next(at);
    } while (/^([|&.]|=>)$/.test(this.#text(at)));
    return at;
  }

  #endOfStatement(head: number, limit: number, hasABody: boolean): number {
    for (let at = head; at < limit; at = this.#next(at)) {
      const [text, next] = [this.#text(at), this.#next(at)];
      if (text === ";" || (hasABody && text === "{" && !CONTINUES.test(this.#text(at - 1)))) return next;
      const goesOn = hasABody || CONTINUES.test(text) || CONTINUES.test(this.#text(next)) || this.#text(next) === "{";
      if (this.#tokens[next]?.startsALine && !goesOn) return next;
    }
    return limit;
  }

  /** Finds a token outside any brackets. Returns `end` if there is none. */
  #find(text: string, start: number, end: number): number {
    let at = start;
    while (at < end && this.#text(at) !== text) at = this.#next(at);
    return Math.min(at, end);
  }

  #removeFunction(start: number, name: number, end: number): void {
    this.#parsed.ignore({ found: this.#text(name) }, omissions.function);
    this.#replace(start, end);
  }

  #replace(start: number, end: number, replacement = " "): void {
    const from = this.#tokens[start]?.at ?? this.#copiedTo;
    const to = (this.#tokens[end - 1]?.at ?? from) + this.#text(end - 1).length;
    const lineEnds = this.#source.slice(from, to).replace(/[^\n]+/g, "");
    const before = this.#source.slice(this.#copiedTo, from);
    // A name and its "=" must stay on one line, so the line ends of a long type go after the "=".
    const isAnnotation = this.#text(end) === "=";
    this.#kept += isAnnotation ? `${before} =${lineEnds}` : before + replacement + lineEnds;
    this.#copiedTo = isAnnotation ? (this.#tokens[end]?.at ?? to) + 1 : to;
  }

  #text(at: number): string {
    return this.#tokens[at]?.text ?? "";
  }

  #next(at: number): number {
    return this.#tokens[at]?.next ?? at + 1;
  }
}
