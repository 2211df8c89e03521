import { BOARD_FORMAT, BOARD_VERSION } from "../../../engine/board/board-data.js";
import { defaultRules, optionFaults } from "../../../engine/board/rules.js";
import { refuseNewer } from "../../../engine/common/version.js";
import { unreadable } from "../../input/limits.js";
import { numberIn } from "../../input/numbers.js";
import { type Entry, isMap, type Tree, textOf, valueIn } from "../../input/tree.js";
import type { Draft } from "../common/parsed-board.js";
import { settingIn, wordsIn } from "../common/words.js";
import { readPlayerNames } from "./players.js";

const RULE_NAMES = new Map(Object.keys(defaultRules).map((name) => [name.toLowerCase(), name]));

/** Reads an entry that tells of the board as a whole. Returns false if it is not one. */
export function readSetting(draft: Draft, key: string, value: Tree, where: string): boolean {
  const words = wordsIn(key);
  const rule = RULE_NAMES.get(words.join(""));
  if (rule) return readLooseRule(draft, rule, value);

  const setting = settingIn(words);
  switch (setting) {
    case "name":
      if (typeof value === "string") draft.name ??= value;
      return typeof value === "string";
    case "players":
      readPlayerNames(draft, value, where);
      return true;
    case "rules":
      if (!isMap(value)) return value === "";
      for (const [name, given] of value.entries) {
        const known = RULE_NAMES.get(wordsIn(name).join("")) ?? name;
        draft.rules.set(known, ruleValue(known, given));
      }
      return true;
    case "side":
      state(draft, "rows", value, where);
      state(draft, "columns", value, where);
      return true;
    case "rows":
    case "columns":
      state(draft, setting, value, where);
      return true;
    case "size":
      readSize(draft, value, where);
      return true;
    case "squares":
    case "jumps":
      if (!isSizeUnder(setting, value)) return false;
      readSize(draft, value, where);
      return true;
    default:
      return setting !== undefined;
  }
}

/** Whether the entries name our "format". Other programs have a "version" of their own, so it counts only then. */
export function readFormat(draft: Draft, entries: readonly Entry[]): boolean {
  if (!entries.some(([key, value]) => key === "format" && value === BOARD_FORMAT)) return false;
  for (const [, version] of entries.filter(([key]) => key === "version")) {
    refuseNewer("board format", valueIn(version), BOARD_VERSION);
    if (valueIn(version) === BOARD_VERSION) continue;
    throw unreadable("version", textOf(version), `is no version of the board format. Write ${BOARD_VERSION}.`);
  }
  draft.isCanonical = true;
  return true;
}

/** Outside "rules", a key such as "dice" or "finish" may mean something else, so only a value of ours is taken. */
function readLooseRule(draft: Draft, name: string, value: Tree): boolean {
  const given = ruleValue(name, value);
  if (optionFaults({ [name]: given }).length > 0) return false;
  draft.rules.set(name, given);
  return true;
}

function ruleValue(name: string, value: Tree): unknown {
  if (name !== "enterOn" || typeof value !== "string") return valueIn(value);
  return valueIn(value.split(/[\s,;]+/).filter((total) => total !== "" && total !== "any"));
}

const SIZE = /^(\d+)(?: ?[x×*] ?(\d+))?(?: ?(?:squares|cells|tiles))?$/i;

/** "squares: 100" and "board: 10x10" give a size. With anything else, these keys hold a list. */
function isSizeUnder(setting: "squares" | "jumps", value: Tree): boolean {
  const size = typeof value === "string" ? SIZE.exec(value) : null;
  return size !== null && (setting === "squares" || size[2] !== undefined);
}

/** Reads 100, "100 squares", "10x10", [10, 10] or {rows: 10, columns: 10}. */
function readSize(draft: Draft, value: Tree, where: string): void {
  if (isMap(value)) {
    for (const [key, part] of value.entries) {
      if (!readSetting(draft, key, part, where)) throw unreadable(where, textOf(value), "is not a size.");
    }
    return;
  }
  const [first = value, second, ...rest] = Array.isArray(value) ? value : (SIZE.exec(value)?.slice(1) ?? []);
  if (second === undefined || rest.length > 0) state(draft, "size", rest.length > 0 ? value : first, where);
  else {
    state(draft, "rows", first, where);
    state(draft, "columns", second, where);
  }
}

function state(draft: Draft, extent: "size" | "rows" | "columns", value: Tree, where: string): void {
  if (value === "") return;
  const text = textOf(value);
  const number = numberIn(text);
  if (number === undefined) throw unreadable(where, text, `is not a number, as the ${extent} must be.`);
  const earlier = draft[extent] ?? number;
  const [smaller, larger] = [Math.min(earlier, number), Math.max(earlier, number)];
  if (earlier !== number) {
    // A size of 6 beside a total of 36 is the side.
    const isSideAndArea = extent === "size" && smaller ** 2 === larger && !draft.isCanonical;
    if (!isSideAndArea)
      throw unreadable(where, text, `contradicts the ${earlier} given earlier for the ${extent}. Keep one.`);
  }
  draft[extent] = larger;
}
