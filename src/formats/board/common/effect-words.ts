// The words for what a square does: the effects that a board has, and the actions that it lacks.

import { labelIn, setOf, wordsIn } from "./words.js";

/** Words that may stand around an effect's name without changing it: "If you land on 10, you miss a go". */
const FILLERS = setOf(
  "a an the one you your their player players on at in is are it that this which and then if when here must will",
  "land lands landing stop stops take takes get gets have has give gives dice die next special effect",
  "square squares cell cells tile tiles field fields space spaces box position positions pos number list",
);

const TURN = "(turn|go|round|roll|throw|move)s?";
/** Matched against the words run together, so that `missTurn`, "miss-a-turn" and "MISSTURN" are one spelling. */
const EFFECTS: readonly (readonly [effect: string, name: RegExp])[] = [
  ["skip", /^(skip|skips|miss)$/],
  ["skip", new RegExp(`^(skip(s|ped)?|miss(es|ed)?|loses?|lost|forfeits?|waits?|sits?out|costs?)a?${TURN}$`)],
  ["again", /^((roll|go|goe|throw|play|spin|move)s?)?again$|^rerolls?$|^(roll|throw|go)oncemore$/],
  ["again", new RegExp(`^(extra|another|bonus|free|second|additional|more)${TURN}$`)],
];
/** These differ from "skip" only by fillers, and yet mean something else. */
const ANOTHER_MEANING = /\bnext player|\b(skip|miss) (a|one|the next) (square|space|cell|tile|field|player)/i;
const JUST_ONE = /\b1(?= (turn|go|round|extra|more)\b)/gi;

/** The effect that a text names, if it says nothing else. "Miss 2 turns" names none that we have. */
export function effectIn(text: string): string | undefined {
  if (/\d/.test(withOneInWords(text)) || ANOTHER_MEANING.test(text)) return undefined;
  const telling = wordsIn(text).filter((word) => !FILLERS.has(word));
  return EFFECTS.find(([, name]) => name.test(telling.join("")))?.[0];
}

/** The 1 of "miss 1 turn" is no square. */
export function withOneInWords(text: string): string {
  return text.replace(JUST_ONE, "one");
}

const BACKWARD = setOf("back backward backwards retreat");
const FORWARD = setOf("forward forwards ahead advance advances");
const OTHER_ACTIONS = setOf("swap swaps switch exchange trade skip skips again reroll restart plus minus steps offset");
/** These are actions only beside a word for a turn: "Miss Rao" is a teacher. */
const DONE_TO_A_TURN = setOf("miss misses lose loses wait extra another");
const NAMES_A_TURN = new RegExp(`^(${TURN}|goes)$`);

/** -1 for "back", 1 for "forward", and else 0. */
export function directionOf(word: string): number {
  return Number(FORWARD.has(word)) - Number(BACKWARD.has(word));
}

/** The words without any direction that only repeats their label, as in "Snakes (go back)". */
export function withoutImpliedDirection(words: readonly string[]): string[] {
  const label = labelIn(words);
  return words.filter((word) => !label || directionOf(word) !== (label === "snake" ? -1 : 1));
}

/** Whether the words tell of something other than a jump, so that two numbers beside them are not a jump's ends. */
export function mentionsAnAction(words: readonly string[]): boolean {
  const changesTurns = words.some((word) => DONE_TO_A_TURN.has(word)) && words.some((word) => NAMES_A_TURN.test(word));
  return changesTurns || words.some((word) => OTHER_ACTIONS.has(word) || directionOf(word) !== 0);
}

const PLAY = setOf("roll rolls throw turn turns win wins land lands capture bounce");

/** Whether a line that could be a title or a note may state a rule. */
export function mentionsPlay(words: readonly string[]): boolean {
  return mentionsAnAction(words) || words.some((word) => PLAY.has(word));
}
