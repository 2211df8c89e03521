// JSON, and the dictionaries that people paste from programs. Stock parsers refuse the second, and drop repeated keys.

import { refuseIfTooDeep, unreadable } from "./refusals.js";
import type { Entry, Tree } from "./tree.js";
import { mentionsLabel, wordsIn } from "./words.js";

const SPACE = /(?:\s|(?:\/\/|#).*|\/\*[\s\S]*?\*\/)/y;
const QUOTED = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|[“”]([^“”\n]*)[“”]|[‘’]([^‘’\n]*)[‘’]/y;
const BARE = /(?:(?!\/\/|\/\*|->)[^\n,;:=#()[\]{}"])+/y;
const ASSIGNS = /=>|->|:=|[:=]/y;
const SEPARATES = /[,;]/y;
const CLOSERS: Readonly<Record<string, string>> = { "{": "}", "[": "]", "(": ")" };

/** The part of `const snakes: Record<number, number> =` or `int[][] snakes =` before the value. */
const DECLARATION =
  /^[ \t]*(?:[\w$.<>[\], *&]{0,80}[ .*&])?([a-z_$][\w$]*)(?:\[\d*\]){0,2}(?:[ \t]*:[\w<>[\], .|]{1,80})?[ \t]*=(?!>)/gim;

export function parseLiteral(text: string): Tree {
  const tree = new LiteralParser(text.replace(DECLARATION, declared)).contents(undefined, 0);
  return Array.isArray(tree) && tree.length === 1 ? (tree[0] ?? tree) : tree;
}

function declared(whole: string, name: string): string {
  // A line that starts inside a literal, as in `[1, 2], b = 3`, is no declaration.
  return /^\s*[[\d]/.test(whole) ? whole : `${name} =`;
}

class LiteralParser {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** What lies before the closer: a map if its items have keys, else a list. */
  contents(closer: string | undefined, depth: number): Tree {
    refuseIfTooDeep(depth);
    const items: Tree[] = [];
    const entries: Entry[] = [];
    while (this.#next() !== closer) {
      if (this.#take(SEPARATES)) continue;
      const began = this.#at;
      const first = this.#value(depth);
      this.#next();
      // Lua and JavaScript put a key in brackets: [3] = 22.
      const key = Array.isArray(first) && first.length === 1 ? first[0] : first;
      if (typeof key === "string" && this.#take(ASSIGNS)) entries.push([key, this.#value(depth)]);
      else items.push(first);
      if (entries.length > 0 && items.length > 0)
        this.#refuse("mixes values that have a key with some that lack one.", began);
    }
    this.#at++;
    return entries.length > 0 || (closer === "}" && items.length === 0) ? { entries } : items;
  }

  #value(depth: number): Tree {
    const closer = CLOSERS[this.#next() ?? ""];
    if (closer) {
      this.#at++;
      return this.contents(closer, depth + 1);
    }
    const quoted = this.#take(QUOTED);
    if (quoted) return unescaped(quoted.slice(1).find((group) => group !== undefined) ?? "");
    const bare = this.#take(BARE)?.[0].trim();
    if (bare === undefined) {
      const isCutOff = this.#at >= this.#text.length || this.#text[this.#at] === '"';
      this.#refuse(isCutOff ? "is never finished. Is the file cut off?" : "has a mark out of place.", this.#at);
    }
    if (this.#text[this.#at] === "(" && /^[a-z]/i.test(bare)) return this.#call(bare, depth);
    return /^(null|None|nil|undefined)$/.test(bare) ? "" : bare;
  }

  /** `Snake(31, 9)` is a labelled pair. Any other call, such as `new Map([…])`, only wraps what it is given. */
  #call(callee: string, depth: number): Tree {
    const given = this.#value(depth);
    if (mentionsLabel(wordsIn(callee))) return { entries: [[callee.replace(/^new |\.\w+$/g, ""), given]] };
    return Array.isArray(given) && given.length === 1 ? (given[0] ?? given) : given;
  }

  /** Skips space and comments, and shows the next character. */
  #next(): string | undefined {
    while (this.#take(SPACE));
    return this.#text[this.#at];
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #refuse(complaint: string, at: number): never {
    const lines = this.#text
      .slice(0, at + 1)
      .trimEnd()
      .split("\n");
    const after = /.{0,20}/.exec(this.#text.slice(at + 1, at + 21))?.[0];
    throw unreadable(`Line ${lines.length}`, `${lines.at(-1)?.slice(-30)}${after}`.trim(), complaint);
  }
}

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_, code: string | undefined, letter: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
  );
}
