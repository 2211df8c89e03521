// What a row of fields says that it is: a snake, a ladder, a special square, or something else altogether.

import { numberIn } from "../../input/numbers.js";
import { textOf } from "../../input/tree.js";
import { effectIn } from "../common/effect-words.js";
import { type Field, isEnd } from "../common/keys.js";
import { type Label, labelIn, strangeInASentence, strangeWords, wordsIn } from "../common/words.js";

export interface RowType {
  readonly label?: Label | undefined;
  readonly effect?: string | undefined;
  /** What the row calls itself, beyond a snake or a ladder. The effect's name is among these. */
  readonly strange: readonly string[];
}

const NAME = /^(name|label)$/i;
const JUST_A_LABEL = /^(snake|chute|ladder)s?$/i;
const IS_SET = /^(true|yes|x)$/i;
const NAMES_A_SUBJECT = /name|title|date|class/i;

/** A type column says what a row is. Failing that, so may its name, or any cell that holds just "snake" or "ladder". */
export function typeAmong(fields: readonly Field[], isCanonical: boolean): RowType {
  const textsOf = (chosen: readonly Field[]): string[] => chosen.map(([, value]) => textOf(value));
  // The canonical form names a program's own effects under "effect". The engine judges those.
  const [ownEffect] = textsOf(fields.filter(([key]) => key.text === "effect"));
  if (isCanonical && ownEffect !== undefined) return { effect: ownEffect, strange: [ownEffect] };

  const typeFields = fields.filter(([key]) => key.role === "type");
  const types = textsOf(typeFields);
  const names = textsOf(fields.filter(([key, value]) => NAME.test(key.text) || JUST_A_LABEL.test(textOf(value))));
  const label = (types.length > 0 ? types : names).map((text) => labelIn(wordsIn(text))).find(Boolean);
  const strange = types.flatMap((text) => (describesAJump(text) ? strangeInASentence(wordsIn(text)) : text));
  const named = (types.length > 0 ? typeFields : fields).map(effectNamedBy).find(Boolean);
  return { label, strange, effect: named ?? (ownEffect && !describesAJump(ownEffect) ? ownEffect : undefined) };
}

/** As by `type: "Miss a go"` or `missTurn: true`. */
export function effectNamedBy([key, value]: Field): string | undefined {
  const text = textOf(value);
  return effectIn(IS_SET.test(text) ? key.text : text);
}

/** The field that says what a row is about before it gives any square: the first of "Asha, 9, 17". */
export function subjectAmong(fields: readonly Field[]): Field | undefined {
  const firstEnd = fields.findIndex(([key]) => isEnd(key));
  return fields.slice(0, firstEnd).find(([{ role, text }, value]) => {
    return role === "type" ? !describesAJump(textOf(value)) : role === "unknown" || NAMES_A_SUBJECT.test(text);
  });
}

function describesAJump(type: string): boolean {
  const words = wordsIn(type);
  return labelIn(words) !== undefined || (strangeWords(words).length === 0 && numberIn(type) === undefined);
}
