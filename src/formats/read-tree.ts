import type { Draft } from "./draft.js";
import { squareIn } from "./numbers.js";
import { readEntry, readJumps } from "./read-jumps.js";
import { readSetting, refuseNewerBoard } from "./read-settings.js";
import { unreadable } from "./refusals.js";
import { isMap, type Tree, type TreeMap, textOf } from "./tree.js";
import {
  effectIn,
  endIn,
  isDecoration,
  labelIn,
  mentionsLabel,
  namesJumps,
  settingIn,
  strangeWords,
  wordsIn,
} from "./words.js";

/** Reads a whole JSON, YAML or pasted document. */
export function readTree(draft: Draft, tree: Tree): void {
  const isOneJump = isMap(tree) && tree.entries.some(([key]) => /^from$/i.test(key));
  readBoardMap(draft, isMap(tree) && !isOneJump ? tree : { entries: [["list", [tree].flat()]] }, "");
}

function readBoardMap(draft: Draft, { entries }: TreeMap, parent: string): void {
  refuseNewerBoard(entries);
  let boardsSeen = 0;
  for (const [key, value] of entries) {
    const path = parent + key;
    const words = wordsIn(key);
    const setting = settingIn(words);
    const inner = labelIn(words) ? [] : (Array.isArray(value) ? value : [value]).filter(isBoard);
    const effect = effectIn(words);

    if (
      inner.length > 0 &&
      setting !== "size" &&
      (isMap(value) || setting !== "jumps" || inner.some((board) => board.entries.length > 1))
    ) {
      for (const board of inner) {
        const before = draft.pairs.length;
        readBoardMap(draft, board, `${path}.`);
        if (draft.pairs.length > before && ++boardsSeen > 1) {
          throw unreadable(path, textOf(board), "is a second board. Keep one board in a file.");
        }
      }
    } else if (effect && Array.isArray(value)) {
      for (const square of value) draft.squares.push({ at: squareIn(textOf(square), path), effect });
    } else if (readSetting(draft, key, value, path)) {
      // Nothing more to do.
    } else if (typeof value !== "string" && (setting === "jumps" || setting === "squares")) {
      readJumps(draft, value, undefined, path);
    } else if (setting === "jumps" && words.includes("jumps") && !/^\d+$/.test(textOf(value))) {
      readJumps(draft, value, undefined, path);
    } else if (words.length === 0 ? /\d/.test(key) : namesJumps(words)) {
      readEntry(draft, key, value, undefined, path);
    } else if (Array.isArray(value) && mentionsLabel(words) && endIn(words)) {
      throw unreadable(path, textOf(value), "lists only one end of each jump. Give each as a pair, such as [31, 9].");
    } else if (!isDecoration(words) || (mentionsLabel(words) && strangeWords(words).length === 0)) {
      draft.ignore(key, path);
    }
  }
}

/** Whether a map wraps a board or a part of one, as in {"board": {"size": …}} or {"config": {"snakes": …}}. */
function isBoard(tree: Tree): tree is TreeMap {
  if (!isMap(tree)) return false;
  const wraps = ([key, value]: TreeMap["entries"][number]): boolean => {
    const words = wordsIn(key);
    return (typeof value !== "string" && (namesJumps(words) || settingIn(words) === "jumps")) || isBoard(value);
  };
  return tree.entries.some(wraps) || statesSize(tree);
}

function statesSize({ entries }: TreeMap): boolean {
  const settings = entries.map(([key]) => settingIn(wordsIn(key)));
  return (
    !entries.some(([key]) => /^(from|start|head|bottom)/i.test(key)) &&
    (settings.includes("size") || settings.includes("rows"))
  );
}
