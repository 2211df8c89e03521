import { numberIn } from "../../input/numbers.js";
import { isMap, type Tree } from "../../input/tree.js";
import type { Draft } from "../common/parsed-board.js";
import { describesARow, wordsIn } from "../common/words.js";

/** Reads names from "Asha, Ben", a list, or objects that each have a name. A bare count names nobody. */
export function readPlayerNames(draft: Draft, value: Tree, where: string): void {
  if (Array.isArray(value)) {
    for (const item of value) {
      if (typeof item === "string") draft.players.push(item);
      else readPlayerNames(draft, item, where);
    }
  } else if (isMap(value)) {
    for (const [key, part] of value.entries) {
      if (/name/i.test(key)) readPlayerNames(draft, [part].flat(), where);
      else if (!describesARow(wordsIn(key)) && !/^(count|total)$/i.test(key))
        draft.ignore(key, where, "A board file gives only the players' names.");
    }
  } else if (numberIn(value) === undefined) {
    for (const name of value.split(",")) if (name.trim()) draft.players.push(name.trim());
  }
}
