import { coordinates, halfAPair, notAJump, unknownAction, unreadable } from "../../input/limits.js";
import { hasTwoNumbers, numberIn, squareIn } from "../../input/numbers.js";
import { type Entry, isMap, type Tree, type TreeMap, textOf } from "../../input/tree.js";
import { effectIn, mentionsAnAction } from "../common/effect-words.js";
import { type Field, isEnd, keyFor } from "../common/keys.js";
import type { Draft } from "../common/parsed-board.js";
import {
  isDecoration,
  type Label,
  labelIn,
  namesJumps,
  settingIn,
  strangeInASentence,
  strangeWords,
  wordsIn,
} from "../common/words.js";
import { readFields } from "../values/fields.js";
import { isGrid, readGrid } from "../values/grid.js";
import { parsePhrase } from "../values/phrase.js";
import { readSpecialSquares } from "../values/special-squares.js";

const COUNT = /^(count|number|num|n|total|size|length)$/;

/** Reads a part of a tree that holds jumps: a map of squares, pairs, objects or phrases, however they are wrapped. */
export function readJumps(draft: Draft, tree: Tree, label: Label | undefined, path: string): void {
  draft.listsJumps = true;
  if (isMap(tree)) readMap(draft, tree, label, path);
  else if (isText(tree)) readText(draft, tree, label, path);
  else if (isTexts(tree) && tree.some(isNumber)) readSquares(draft, tree, label, path);
  else if (tree.every(isTexts) && isGrid(tree)) readGrid(draft, tree);
  else if (isListItem(path) && tree.length === 2 && tree.every(isTexts)) throw coordinates(path, textOf(tree));
  else for (const [index, item] of tree.entries()) readJumps(draft, item, label, `${path}[${index}]`);
}

function isText(tree: Tree): tree is string {
  return typeof tree === "string";
}

function isTexts(tree: Tree): tree is string[] {
  return Array.isArray(tree) && tree.every(isText);
}

/** In a tree, "3,22" is a pair and not a decimal. */
function isNumber(tree: Tree): boolean {
  return isText(tree) && !tree.includes(",") && numberIn(tree) !== undefined;
}

function isListItem(path: string): boolean {
  return path.endsWith("]");
}

function readText(draft: Draft, text: string, label: Label | undefined, path: string): void {
  if (text.trim() === "" || readSpecialSquares(draft, text)) return;
  const phrase = parsePhrase(text, label, path);
  if (!phrase && mentionsAnAction(wordsIn(text))) throw unknownAction(path, text);
  if (!phrase) throw isNumber(text) ? halfAPair(path, text) : notAJump(path, text);
  for (const pair of phrase.pairs) draft.addPair(pair.from, pair.to, pair.label);
  draft.ignoreBesideAJump(phrase.strange, path);
}

/** Reads [3, 22], ["snake", 31, 9] or ["skip", 10]. */
function readSquares(draft: Draft, items: readonly string[], heading: Label | undefined, path: string): void {
  if (items.length === 2 && readSpecialSquares(draft, items.join(", "))) return;
  const labelOf = (item: string): Label | undefined => labelIn(wordsIn(item));
  const label = items.map(labelOf).find(Boolean) ?? heading;
  const filled = items.filter((item) => item !== "" && !labelOf(item));
  for (const item of items.filter(labelOf)) draft.ignoreBesideAJump(strangeInASentence(wordsIn(item)), path);
  const squares = filled.map((item) => squareIn(item, path));
  const [from, to] = squares;
  if (from === undefined || to === undefined) throw halfAPair(path, textOf([...items]));
  if (squares.length === 2) draft.addPair(from, to, label);
  else if (isListItem(path)) throw unreadable(path, textOf([...items]), "is not a pair. Give just two square numbers.");
  else readRun(draft, squares, label, path);
}

/** Reads a bare run of numbers as pairs, unless it may well be something else. */
export function readRun(draft: Draft, squares: readonly number[], label: Label | undefined, where: string): void {
  const pairs = squares.flatMap((from, at) => (at % 2 === 0 ? [{ from, to: squares[at + 1] ?? 0 }] : []));
  // A table of every square's destination has blanks, or squares that lead to themselves. A list of heads alone climbs.
  const isTable = squares.filter((square, at) => square === at + 1).length > squares.length / 2;
  const isSound = pairs.every(
    ({ from, to }) => Math.min(from, to) > 0 && (!label || (label === "snake") === from > to),
  );
  if (isTable || !isSound) {
    throw unreadable(where, squares.slice(0, 12).join(", "), "cannot be told apart into jumps. Write each as a pair.");
  }
  for (const { from, to } of pairs) draft.addPair(from, to, label);
  draft.warn(
    "pairs",
    `${where}: the numbers were read two at a time, as from and to. Write each pair apart to be sure.`,
  );
}

function readMap(draft: Draft, map: TreeMap, label: Label | undefined, path: string): void {
  const { entries } = map;
  const isKeyedBySquare = entries.some(([key]) => startsOnASquare(key));
  if (entries.length > 0 && !isKeyedBySquare && !entries.some(holdsJumps)) {
    readFields(draft, fieldsOf(map), label, path);
    return;
  }
  for (const [key, value] of entries) {
    const isStray = isKeyedBySquare && isNumber(value) && !startsOnASquare(key) && !isCount(wordsIn(key));
    if (isStray) throw notAJump(path, `${key}: ${textOf(value)}`);
    readEntry(draft, key, value, label, `${path}.${key}`);
  }
}

function fieldsOf({ entries }: TreeMap): Field[] {
  return entries.map(([key, value]) => [keyFor(key), value]);
}

export function startsOnASquare(key: string): boolean {
  return /\d/.test(key) && wordsIn(key).length === 0;
}

function isCount(words: readonly string[]): boolean {
  return namesJumps(words) || COUNT.test(words.join(""));
}

/** Whether an entry leads to jumps, and is not a field of one. */
function holdsJumps([key, value]: Entry): boolean {
  const words = wordsIn(key);
  if (Array.isArray(value) && effectIn(key)) return true;
  if (isText(value)) return namesJumps(words) && hasTwoNumbers(value);
  if (namesJumps(words) || settingIn(words) === "jumps" || settingIn(words) === "squares") return true;
  if (isEnd(keyFor(key)) || isDecoration(words)) return false;
  // Under any other name: a list of pairs or objects, or a jump that has been given a name of its own.
  return isMap(value) ? fieldsOf(value).some(([inner]) => isEnd(inner)) : !isTexts(value);
}

/** Reads one entry of a map of jumps: `31: 9`, `snakes: …`, or the count beside them. */
export function readEntry(draft: Draft, key: string, value: Tree, heading: Label | undefined, path: string): void {
  const words = wordsIn(key);
  const label = labelIn(words) ?? heading;
  const isWrapper = heading !== undefined && !isText(value) && !isDecoration(words);
  if (startsOnASquare(key)) readFromSquare(draft, key, value, label, path);
  else if (mentionsAnAction(words) || effectIn(key)) readAction(draft, key, value, path);
  else if (isNumber(value) && isCount(words)) {
    if (label) draft.counts.set(label, Number(value));
  } else if (namesJumps(words) || holdsJumps([key, value]) || isWrapper) {
    // One jump may have a name of its own, but the name of a whole group says what its members are.
    const isOneJump = isMap(value) ? fieldsOf(value).some(([inner]) => isEnd(inner)) : isTexts(value);
    const isKnown = isOneJump || namesJumps(words) || settingIn(words) !== undefined;
    if (!isKnown) draft.ignoreBesideAJump(strangeWords(words), path);
    readJumps(draft, value, label, path);
  } else if (!isDecoration(words)) draft.ignore(key, path);
}

/** In `rollAgain: 6` and `skipTurns: 2`, a number up to this may be a roll or a count, and not a square. */
const HIGHEST_FACE = 6;

/** Reads `missATurn: [10, 12]`. What lies under an action that we lack, as in `back: {20: 5}`, is never a jump. */
export function readAction(draft: Draft, key: string, value: Tree, path: string): void {
  const effect = effectIn(key);
  if (effect && Array.isArray(value) && isTexts(value)) {
    for (const square of value) draft.squares.push({ at: squareIn(square, path), effect });
    return;
  }
  const mayBeSquares = isText(value) && (!isNumber(value) || Number(value) > HIGHEST_FACE || key.includes(" "));
  if (!(mayBeSquares && effect && readSpecialSquares(draft, value, effect))) draft.ignore(key, path);
}

/** Reads `31: 9`, `31: {to: 9}` or `10: "skip"`. */
function readFromSquare(draft: Draft, key: string, value: Tree, label: Label | undefined, path: string): void {
  // To YAML, {31:9} is one key with no value.
  if (value === "") readText(draft, key, label, path);
  else if (!isNumber(key) || Array.isArray(value)) throw coordinates(path, `${key}: ${textOf(value)}`);
  else if (isText(value)) {
    const effect = effectIn(value);
    if (effect) draft.squares.push({ at: squareIn(key, path), effect });
    else if (mentionsAnAction(wordsIn(value))) throw unknownAction(path, value);
    else draft.addPair(squareIn(key, path), squareIn(value, path), label);
  } else {
    // Where the fields give both ends, the key only numbers the jump.
    const fields = fieldsOf(value);
    const isWhole = fields.filter(([inner]) => isEnd(inner)).length > 1;
    readFields(draft, isWhole ? fields : [[keyFor("from"), key], ...fields], label, path);
  }
}
