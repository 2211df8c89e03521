// How people write each built-in effect in a board file. The readers in src/formats name no effect themselves.

import type { BuiltInEffectName } from "../../engine/effects/built-in.js";

export interface EffectSpelling {
  /**
   * The names that mean this effect. They are matched against lower-case words run together, without fillers such as
   * "a" and "the", so `missTurn`, "miss-a-turn" and "MISS TURN" are all "missturn".
   */
  readonly names: readonly RegExp[];
  /** Each matches just the count in a text such as "go back 3". What is left must then be one of the names. */
  readonly counts: readonly RegExp[];
  /** Texts that differ from one of those names only by fillers, and yet mean something else. Matched as written. */
  readonly lookalikes: readonly RegExp[];
  /** Words which show that a line is about such an effect, so that its numbers are never misread as a jump. */
  readonly keywords: readonly string[];
  /** Words which show that only beside a word for a turn: "Miss Rao" is a teacher. */
  readonly keywordsBesideATurn: readonly string[];
  /** What the effect is, for the message that refuses an action which boards do not have. */
  readonly description: string;
  /** A line that the same message offers in its place. */
  readonly example: string;
}

/** The source of a pattern for every word that means a turn. */
export const TURN = "(turn|goe?|round|roll|throw|move)s?";

/** The counts that may be spelled out, from one up. */
export const COUNT_WORDS: readonly string[] = "one two three four five six seven eight nine ten eleven twelve".split(
  " ",
);
/** A whole number, and never a part of one such as 2.5. */
const COUNT = `((?<![\\d.])\\d+(?!\\d|[.,]\\d)|(?<![a-z])(${COUNT_WORDS.join("|")})(?![a-z]))`;

export const effectSpellings: Readonly<Record<BuiltInEffectName, EffectSpelling>> = {
  skip: {
    names: [
      /^(skip|skips|miss)$/,
      new RegExp(`^(skip(s|ped)?|miss(es|ed)?|loses?|lost|forfeits?|waits?|sits?out|costs?)(a|for)?${TURN}$`),
    ],
    counts: [new RegExp(`${COUNT}(?=[ _-]?${TURN})`, "i")],
    lookalikes: [/\b(skip|miss) (a|one|the next) (square|space|cell|tile|field|player)/i],
    keywords: ["skip", "skips"],
    keywordsBesideATurn: ["miss", "misses", "lose", "loses", "wait"],
    description: "a missed turn",
    example: "miss a go on 10",
  },
  again: {
    names: [
      /^((roll|go|goe|throw|play|spin|move)s?)?again$/,
      /^rerolls?$/,
      /^(roll|throw|go)oncemore$/,
      new RegExp(`^(extra|another|bonus|free|second|additional|more)${TURN}$`),
    ],
    counts: [],
    lookalikes: [],
    keywords: ["again", "reroll"],
    keywordsBesideATurn: ["extra", "another"],
    description: "one more roll",
    example: "go again on 22",
  },
  back: move("back(wards?)?|retreats?", "a move back", "go back 3 on 20"),
  forward: move("forwards?|ahead|advances?", "a move forward", "go forward 2 on 7"),
};

/** `direction` is the source of a pattern for the words that say which way. */
function move(direction: string, description: string, example: string): EffectSpelling {
  const steps = "((step|place)s?)?";
  return {
    names: [new RegExp(`^((goe?|move|step|jump|hop)s?)?${steps}(${direction})(by)?${steps}(from)?$`)],
    counts: [
      new RegExp(`(?<=(${direction})( by)?[ _-]?)${COUNT}`, "i"),
      new RegExp(`${COUNT}(?=[ _-]?(square|space|step|place)s?[ _-]?(${direction}))`, "i"),
    ],
    lookalikes: [],
    keywords: [],
    keywordsBesideATurn: [],
    description,
    example,
  };
}
