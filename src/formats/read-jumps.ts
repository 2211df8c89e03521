import type { Draft } from "./draft.js";
import { numberIn, squareIn } from "./numbers.js";
import { parsePhrase } from "./phrase.js";
import { type Field, isEnd, keyFor, readFields } from "./read-fields.js";
import { isGrid, readGrid } from "./read-grid.js";
import { coordinates, halfAPair, notAJump, unreadable } from "./refusals.js";
import { isMap, type Tree, type TreeMap, textOf } from "./tree.js";
import { isDecoration, type Label, labelIn, namesJumps, settingIn, wordsIn } from "./words.js";

/** Reads a part of a tree that holds jumps: a map of squares, pairs, objects or phrases, however they are wrapped. */
export function readJumps(draft: Draft, tree: Tree, label: Label | undefined, path: string): void {
  draft.listsJumps = true;
  if (isMap(tree)) readMap(draft, tree, label, path);
  else if (typeof tree === "string") readText(draft, tree, label, path);
  else if (tree.length > 0 && tree.every(isText) && tree.some(isNumber)) readSquares(draft, tree, label, path);
  else if (tree.every((row) => Array.isArray(row) && row.every(isText)) && isGrid(tree)) readGrid(draft, tree);
  else for (const [index, item] of tree.entries()) readJumps(draft, item, label, `${path}[${index}]`);
}

function isText(tree: Tree): tree is string {
  return typeof tree === "string";
}

function isNumber(text: string): boolean {
  return /^[^,]*$/.test(text) && numberIn(text) !== undefined;
}

function readText(draft: Draft, text: string, label: Label | undefined, path: string): void {
  if (text.trim() === "") return;
  const phrase = parsePhrase(text, label, path);
  if (!phrase) throw isNumber(text) ? halfAPair(path, text) : notAJump(path, text);
  for (const pair of phrase.pairs) draft.addPair(pair.from, pair.to, pair.label);
  if (phrase.strange.length > 0) draft.ignore(phrase.strange.join(" "), path);
}

/** Reads [3, 22] or ["snake", 31, 9]. */
function readSquares(draft: Draft, items: readonly string[], heading: Label | undefined, path: string): void {
  const labelOf = (item: string): Label | undefined => labelIn(wordsIn(item));
  const label = items.map(labelOf).find(Boolean) ?? heading;
  const filled = items.filter((item) => item !== "" && !labelOf(item));
  const squares = filled.map((item) => squareIn(item, path));
  const [from, to] = squares;
  if (from === undefined || to === undefined) throw halfAPair(path, textOf([...items]));
  if (squares.length === 2) draft.addPair(from, to, label);
  else if (path.endsWith("]"))
    throw unreadable(path, textOf([...items]), "is not a pair. Give just two square numbers.");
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

function readMap(draft: Draft, { entries }: TreeMap, label: Label | undefined, path: string): void {
  if (entries.length > 0 && !entries.some(([key, value]) => isNumber(key) || holdsJumps(key, value))) {
    readFields(
      draft,
      entries.map(([key, value]): Field => [keyFor(key), value]),
      label,
      path,
    );
    return;
  }
  for (const [key, value] of entries) readEntry(draft, key, value, label, path ? `${path}.${key}` : key);
}

/** Whether an entry leads to jumps, and is not a field of one. */
function holdsJumps(key: string, value: Tree): boolean {
  const words = wordsIn(key);
  if (words.length === 0) return /\d/.test(key);
  if (isText(value)) return namesJumps(words) && /\d\D+\d/.test(value);
  if (namesJumps(words) || settingIn(words) === "jumps" || settingIn(words) === "squares") return true;
  if (isEnd(keyFor(key)) || isDecoration(words)) return false;
  // Under any other name: a list of pairs or objects, or a jump that has been given a name of its own.
  return isMap(value) ? value.entries.some(([inner]) => isEnd(keyFor(inner))) : !value.every(isText);
}

/** Reads one entry of a map of jumps: `31: 9`, `31: {to: 9}`, `snakes: …`, or the count beside them. */
export function readEntry(draft: Draft, key: string, value: Tree, label: Label | undefined, path: string): void {
  const words = wordsIn(key);
  if (isNumber(key) && isText(value)) {
    if (value === "") throw halfAPair(path, key);
    draft.addPair(squareIn(key, path), squareIn(value, path), label);
  } else if (isNumber(key) && isMap(value)) {
    const fields = value.entries.map(([inner, part]): Field => [keyFor(inner), part]);
    const isWhole = fields.filter(([inner]) => isEnd(inner)).length > 1;
    readFields(draft, isWhole ? fields : [[keyFor("from"), key], ...fields], label, path);
  } else if (words.length === 0 && /\d/.test(key)) {
    // To YAML, {31:9} is one key with no value.
    if (value !== "") throw coordinates(path, `${key}: ${textOf(value)}`);
    readText(draft, key, label, path);
  } else if (isText(value) && isNumber(value)) {
    const counted = labelIn(words) ?? label;
    const isCount = namesJumps(words) || /^(count|number|num|n|total|size|length)$/.test(words.join(""));
    if (isCount && counted) draft.counts.set(counted, Number(value));
    else if (!isCount && !isDecoration(words)) draft.ignore(key, path);
  } else if (namesJumps(words) || holdsJumps(key, value) || (label && !isText(value) && !isDecoration(words))) {
    readJumps(draft, value, labelIn(words) ?? label, path);
  } else if (!isDecoration(words)) draft.ignore(key, path);
}
