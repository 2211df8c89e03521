import type { Pair } from "./draft.js";
import { coordinates } from "./refusals.js";
import { endIn, type Label, labelIn, strangeWords, wordsIn } from "./words.js";

/** The jumps in a stretch of text, and any words around them that mean nothing to us. */
export interface Phrase {
  readonly pairs: readonly Pair[];
  readonly strange: readonly string[];
  /** Whether a label or an arrow shows that these numbers are jumps, and not part of a title. */
  readonly isSure: boolean;
}

/** A minus sign hugs its number and follows no other, which tells "3 -1" from "3-1" and "3 - 1". */
const NUMBER = /((?:(?<=^|[\s,;:|([])-)?\d+(?:\.\d+)?)/;
export const ARROW = /[>→⇒➔➜➝⟶↗↘↑↓▲▼]/;
const BACK_ARROW = /<[-=]|[←⇐⟵]/;
/** In "31, go back 5" and "3 +19" the second number is a distance. */
const BY_A_DISTANCE = /(\+|\bback|\b(go|move)s? (up|down)) ?$/i;
const MOODLE = /^([SL] ?\d+ ?- ?\d+[\s,;]*)+$/i;
const ENDS_IN_A_LETTER = /[,;] ?[SL]$/i;

/** Reads `3 -> 22`, `Ladder from 3 to 22`, `31,9,snake` or `L3-18,S5-19`. Returns nothing for any other text. */
export function parsePhrase(text: string, heading: Label | undefined, where: string): Phrase | undefined {
  // Numbers sit at the odd places, with the gaps before, between and after them at the even ones.
  const parts = text.normalize("NFKC").split(NUMBER);
  if (parts.length === 1 || parts.length % 4 !== 1) return undefined;
  const isMoodle = MOODLE.test(text);
  const pairs: Pair[] = [];
  const strange: string[] = [];
  let isSure = false;
  let carried = heading;

  for (let at = 0; at + 4 < parts.length; at += 4) {
    const [before = "", first, link = "", second, after = ""] = parts.slice(at, at + 5);
    const isLast = at + 5 === parts.length;
    if (!isLast && joinsLikeALink(after, link)) throw coordinates(where, text);
    if (strangeWords(wordsIn(link)).length > 0 || BY_A_DISTANCE.test(link)) return undefined;

    // In a gap between two pairs, what precedes the comma belongs to the first.
    const lead = wordsIn(at === 0 ? before : before.replace(/^[^,;]*[,;]/, ""));
    const trail = wordsIn(isLast ? after : (/^([^,;]*)[,;]/.exec(after)?.[1] ?? ""));
    const leadLabel = labelIn(lead);
    const own = leadLabel ?? labelIn(trail) ?? labelIn(wordsIn(link));
    // Moodle's string, cut off after the letter of its next jump.
    if (isLast && leadLabel && ENDS_IN_A_LETTER.test(after)) return undefined;
    if (leadLabel && before.includes(":")) carried = leadLabel;
    const label = own ?? carried;

    const [a, b] = [Number(first), Number(second)];
    const saysToFirst = endIn(lead.slice(-1)) === "to" && endIn(wordsIn(link)) === "from";
    // Moodle writes every jump low to high, so there a snake's order is no contradiction.
    const isBackwards = BACK_ARROW.test(link) || saysToFirst || (isMoodle && label === "snake" && a < b);
    pairs.push(isBackwards ? { from: b, to: a, label } : { from: a, to: b, label });
    for (const word of strangeWords([...lead, ...trail])) strange.push(word);
    isSure ||= own !== undefined || ARROW.test(link);
  }
  return { pairs, strange, isSure };
}

/** In "3 0 4 2" or "(3,0) -> (4,2)", nothing shows that the second and third numbers belong to different jumps. */
function joinsLikeALink(gap: string, link: string): boolean {
  return gap === link || ARROW.test(gap) || wordsIn(gap).join() === "to";
}
