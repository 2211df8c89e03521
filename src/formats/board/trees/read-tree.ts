// The top of a JSON, YAML or pasted document: what wraps the board, what tells of it, and what holds its jumps.

import { secondBoard, unreadable } from "../../input/limits.js";
import { numberIn } from "../../input/numbers.js";
import { type Entry, isMap, type Tree, type TreeMap, textOf } from "../../input/tree.js";
import { effectIn, mentionsAnAction } from "../common/effect-words.js";
import type { Draft } from "../common/parsed-board.js";
import { endIn, isDecoration, labelIn, mentionsLabel, namesJumps, settingIn, wordsIn } from "../common/words.js";
import { readFormat, readSetting } from "../values/settings.js";
import { readCanonical } from "./canonical.js";
import { readAction, readEntry, readJumps, startsOnASquare } from "./jumps.js";

export function readTree(draft: Draft, tree: Tree): void {
  readBoardMap(draft, asBoard(tree), "");
}

/** A bare list, or one jump on its own, is a board that has nothing else. */
function asBoard(tree: Tree): TreeMap {
  return isMap(tree) && !isOneJump(tree) ? tree : { entries: [["list", [tree].flat()]] };
}

function readBoardMap(draft: Draft, { entries }: TreeMap, parent: string): void {
  if (readFormat(draft, entries)) {
    readCanonical(draft, { entries }, parent);
    return;
  }
  let hasReadABoard = false;
  for (const [key, value] of entries) {
    const path = parent + key;
    if (!wrapsABoard([key, value])) {
      readPart(draft, key, value, path);
      continue;
    }
    for (const board of [value].flat()) {
      const before = draft.pairs.length;
      readBoardMap(draft, asBoard(board), `${path}.`);
      if (draft.pairs.length === before) continue;
      if (hasReadABoard) throw secondBoard(path, textOf(board));
      hasReadABoard = true;
    }
  }
}

function readPart(draft: Draft, key: string, value: Tree, path: string): void {
  if (readSetting(draft, key, value, path)) return;
  const words = wordsIn(key);
  if (effectIn(key) || mentionsAnAction(words)) {
    readAction(draft, key, value, path);
  } else if (startsOnASquare(key) || namesJumps(words)) {
    readEntry(draft, key, value, undefined, path);
  } else if (isListOfJumps(words, value)) {
    readJumps(draft, value, undefined, path);
  } else if (mentionsLabel(words) && endIn(words)) {
    throw unreadable(path, textOf(value), "gives only one end of a jump. Give each as a pair, such as [31, 9].");
  } else if (!isDecoration(words)) draft.ignore(key, path);
}

function isListOfJumps(words: readonly string[], value: Tree): boolean {
  const setting = settingIn(words);
  if (typeof value !== "string") return setting === "jumps" || setting === "squares";
  return words.includes("jumps") && numberIn(value) === undefined;
}

/** Whether an entry holds a board or a part of one, as in {"board": {"size": …}} or {"easy": {"snakes": …}}. */
function wrapsABoard([key, value]: Entry): boolean {
  const words = wordsIn(key);
  if (labelIn(words)) return false;
  // Under a name such as "dice" or "window", a size is not the board's.
  const mayStateSize = settingIn(words) === "jumps";
  const maps = Array.isArray(value) ? value.filter(isMap).filter((map) => !isOnlyALabel(map)) : [value].filter(isMap);
  return maps.some((map) => !isOneJump(map) && (map.entries.some(leadsToJumps) || (mayStateSize && statesSize(map))));
}

function leadsToJumps([key, value]: Entry): boolean {
  const words = wordsIn(key);
  return typeof value !== "string" && (namesJumps(words) || settingIn(words) === "jumps" || wrapsABoard([key, value]));
}

function statesSize({ entries }: TreeMap): boolean {
  return entries.some(([key]) => ["size", "side", "rows"].includes(settingIn(wordsIn(key)) ?? ""));
}

/** As in {"from": 3, "to": 22}. A board too may have a "start" and an "end", but it has a list as well. */
function isOneJump({ entries }: TreeMap): boolean {
  const ends = new Set(entries.flatMap(([key]) => endIn(wordsIn(key)) ?? []));
  return ends.size > 1 && entries.every(([, value]) => typeof value === "string");
}

/** As in [{"snake": [31, 9]}, …], which lists jumps and not boards. */
function isOnlyALabel({ entries }: TreeMap): boolean {
  return entries.length === 1 && entries.every(([key]) => mentionsLabel(wordsIn(key)));
}
