import { LaddersError } from "../engine/common/errors.js";
import { isFields, quote } from "../engine/common/unchecked.js";
import { checkedOptions } from "../engine/validation/options.js";

/** What is said of one kind of effect or piece. Each is a whole sentence, in the language that it is used with. */
export interface KindSentences {
  /** Tells what the effect did, or the piece's leap. An effect that costs a turn or gives a roll has `from` equal to `to`. */
  readonly move?: ((hop: { readonly name: string; readonly from: number; readonly to: number }) => string) | undefined;
  /** Its line among the rules. */
  readonly rule?: string | undefined;
}

/** Sentences for a program's own effects and pieces, each under the name of its kind. */
export interface Sentences {
  readonly effects?: Readonly<Record<string, KindSentences>> | undefined;
  readonly pieces?: Readonly<Record<string, KindSentences>> | undefined;
}

/** A kind may have any name, even "constructor". */
export function sentencesFor(kind: string | undefined, kinds: Sentences["effects"] = {}): KindSentences | undefined {
  return kind !== undefined && Object.hasOwn(kinds, kind) ? kinds[kind] : undefined;
}

export function checkedSentences(sentences: Sentences = {}): Sentences {
  const { effects = {}, pieces = {} } = checkedOptions(sentences, ["effects", "pieces"]);
  for (const kinds of [effects, pieces]) {
    if (!isFields(kinds))
      throw new LaddersError("bad-kind", `Sentences go under the name of their kind; found ${quote(kinds)}.`);
    for (const [name, kind] of Object.entries(kinds)) {
      if (isKindSentences(kind)) continue;
      const shape = "{ move, rule }, where move is a function that returns a sentence, and rule is a text";
      throw new LaddersError("bad-kind", `The sentences for ${quote(name)} must be ${shape}; found ${quote(kind)}.`);
    }
  }
  return sentences;
}

function isKindSentences(kind: unknown): boolean {
  if (!isFields(kind)) return false;
  const { move, rule = "", ...others } = kind;
  return (move === undefined || typeof move === "function") && typeof rule === "string" && !Object.keys(others).length;
}
