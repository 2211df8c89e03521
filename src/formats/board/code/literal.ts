// JSON, and the dictionaries that people paste from programs. Stock parsers refuse the second, and drop repeated keys.

import { refuseIfTooDeep, unreadable } from "../../input/limits.js";
import { numberIn } from "../../input/numbers.js";
import { type Entry, isMap, type Tree } from "../../input/tree.js";
import { effectIn, mentionsAnAction } from "../common/effect-words.js";
import type { Draft } from "../common/parsed-board.js";
import { mentionsLabel, namesJumps, settingIn, wordsIn } from "../common/words.js";
import { BOILERPLATE, CALLEE, DECLARATION, indexIn, isAContainer, nameIn } from "./declarations.js";

const SPACE_OR_COMMENT = /\s+|(?:\/\/|#).*/y;
const LONG_COMMENT = /\/\*.*?\*\//sy;
const QUOTED = /(["'])((?:\\.|[^\\\n])*?)\1/y;
/** A word processor turns quotation marks into these. */
const CURLY_QUOTED = /([“”‘’])([^“”‘’\n]*)[“”‘’]/y;
/** Anything up to a mark, a comment or an arrow. */
const BARE = /(?:(?!\/[/*]|->)[^\n,;:=#()[\]{}"])+/y;
const NOTHING = /^(null|None|nil|undefined)$/;
const ASSIGNS = /=>|->|:=|[:=]/y;
const SEPARATES = /[,;]/y;
const REFERENCE = /(?:\.\.\.|\*{1,2})?([a-z_$][\w$]{0,60})(?=\s{0,80}[,}\]])/iy;
/** The "back" of C++'s `push_back` is no move. */
const APPENDS = /(push|emplace)_back$/;
const CLOSERS: Readonly<Record<string, string>> = { "{": "}", "[": "]", "(": ")" };

export function parseLiteral(text: string, draft: Draft): Tree {
  return unwrapped(new LiteralParser(text, draft).contents(undefined, 0));
}

function unwrapped(tree: Tree): Tree {
  return Array.isArray(tree) && tree.length === 1 ? (tree[0] ?? tree) : tree;
}

function isTwoNumbers(tree: Tree): boolean {
  return (
    Array.isArray(tree) &&
    tree.length === 2 &&
    tree.every((item) => typeof item === "string" && numberIn(item) !== undefined)
  );
}

class LiteralParser {
  readonly #text: string;
  readonly #draft: Draft;
  /** The values declared so far, by name. */
  readonly #declarations = new Map<string, Tree>();
  #at = 0;

  constructor(text: string, draft: Draft) {
    this.#text = text;
    this.#draft = draft;
  }

  /** What lies before the closer: a map if its items have keys, else a list. */
  contents(closer: string | undefined, depth: number): Tree {
    refuseIfTooDeep(depth);
    const items: Tree[] = [];
    const entries: Entry[] = [];
    while (this.#next() !== closer) {
      if (this.#take(SEPARATES) || (depth === 0 && this.#take(BOILERPLATE))) continue;
      if (this.#skipReference(closer)) continue;
      const began = this.#at;
      const declaration = depth === 0 ? this.#take(DECLARATION)?.[1] : undefined;
      if (declaration !== undefined) {
        entries.push(this.#declared(declaration));
      } else {
        const first = this.#value(depth);
        // Lua and JavaScript put a key in brackets: [3] = 22.
        const key = unwrapped(first);
        this.#next();
        if (typeof key === "string" && this.#take(ASSIGNS)) entries.push([key, this.#value(depth)]);
        // After a declaration, a call such as `snakes.put(31, 9)` adds to it.
        else if (depth === 0 && entries.length > 0 && isMap(first))
          for (const entry of first.entries) entries.push(entry);
        else items.push(first);
      }
      if (entries.length > 0 && items.length > 0)
        this.#refuse("mixes values that have a key with some that lack one.", began);
    }
    this.#at++;
    return entries.length > 0 || (closer === "}" && items.length === 0) ? { entries } : items;
  }

  #declared(declaration: string): Entry {
    const index = indexIn(declaration);
    const value = this.#value(0);
    this.#declarations.set(nameIn(declaration), value);
    return [nameIn(declaration), index === undefined ? value : { entries: [[index, value]] }];
  }

  /** Passes over the `snakes` of `{ size, snakes }` or `[...snakes]`, which was read where it was declared. */
  #skipReference(closer: string | undefined): boolean {
    const began = this.#at;
    const name = this.#take(REFERENCE)?.[1] ?? "";
    const isShorthand = closer === "}" && this.#declarations.has(name) && settingIn(wordsIn(name)) !== undefined;
    if (isShorthand || this.#isReadAlready(name)) return true;
    this.#at = began;
    return false;
  }

  #isReadAlready(name: string): boolean {
    if (typeof (this.#declarations.get(name) ?? "") === "string") return false;
    const words = wordsIn(name);
    return namesJumps(words) || settingIn(words) !== undefined || effectIn(name) !== undefined;
  }

  /** Puts in the numbers that names stand for, as in `size: SIDE * SIDE`. */
  #resolved(bare: string): Tree {
    const isAKey = /[:=]/.test(this.#text.charAt(this.#at));
    if (isAKey) return bare;
    if (this.#isReadAlready(bare)) return [];
    return bare.replace(/[\w$]+/g, (name) => {
      const value = this.#declarations.get(name);
      return typeof value === "string" && /^\d{1,5}$/.test(value) ? value : name;
    });
  }

  #value(depth: number): Tree {
    const closer = CLOSERS[this.#next() ?? ""];
    if (closer) {
      this.#at++;
      return this.contents(closer, depth + 1);
    }
    const quoted = this.#take(QUOTED) ?? this.#take(CURLY_QUOTED);
    if (quoted) return unescaped(quoted[2] ?? "");
    const callee = this.#take(CALLEE)?.[1];
    if (callee !== undefined) return this.#call(callee.replace(APPENDS, "push"), depth);
    const bare = this.#take(BARE)?.[0].trim();
    if (bare !== undefined) return NOTHING.test(bare) ? "" : this.#resolved(bare);

    const isCutOff = /^("|\/\*|$)/.test(this.#text.slice(this.#at));
    this.#refuse(isCutOff ? "is never finished. Is the file cut off?" : "has a mark out of place.", this.#at);
  }

  /** `Snake(31, 9)` is a labelled pair. Any other call, such as `new Map([…])`, only wraps what it is given. */
  #call(callee: string, depth: number): Tree {
    const isCall = this.#next() === "(";
    const given = this.#value(depth);
    const words = wordsIn(callee);
    const [receiver = ""] = callee.split(".");
    if (mentionsLabel(words) || mentionsAnAction(words)) return { entries: [[callee, given]] };
    if (isTwoNumbers(given) && this.#isReadAlready(receiver)) return { entries: [[receiver, given]] };
    if (isTwoNumbers(given) && !isAContainer(callee)) this.#draft.ignore(callee, "Code", "Only its numbers were read.");
    return isCall ? unwrapped(given) : given;
  }

  /** Skips space and comments, and shows the next character. */
  #next(): string | undefined {
    while (this.#take(SPACE_OR_COMMENT) || this.#take(LONG_COMMENT));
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
