// JSON or YAML that names our own format. It means what it means to `Board.from`, so no other spelling is looked for.

import { unreadable } from "../../input/limits.js";
import { squareIn } from "../../input/numbers.js";
import { isMap, type Tree, textOf, valueIn } from "../../input/tree.js";
import type { Draft } from "../common/parsed-board.js";
import { readSetting } from "../values/settings.js";

const ONLY_CANONICAL = 'A file that names our "format" is read only in the canonical form.';

export function readCanonical(draft: Draft, board: Tree, parent: string): void {
  for (const [key, value] of fieldsIn(board, parent || "The board")) {
    const path = parent + key;
    if (key === "jumps") {
      draft.listsJumps = true;
      for (const [from, to, where] of itemsIn(draft, value, "from", "to", path))
        draft.addPair(squareIn(from, where), squareIn(to, where), undefined);
    } else if (key === "squares") {
      for (const [at, effect, where] of itemsIn(draft, value, "at", "effect", path))
        draft.squares.push({ at: squareIn(at, where), effect });
    } else if (key === "rules") {
      for (const [name, given] of fieldsIn(value, path)) draft.rules.set(name, valueIn(given));
    } else if (key === "name" || key === "size" || key === "columns") {
      readSetting(draft, key, textIn(value, path), path);
    } else if (key !== "format" && key !== "version") draft.ignore(key, path, ONLY_CANONICAL);
  }
}

function itemsIn(draft: Draft, list: Tree, first: string, second: string, path: string): [string, string, string][] {
  if (list === "") return [];
  if (!Array.isArray(list)) throw unreadable(path, textOf(list), `is not a list. ${ONLY_CANONICAL}`);
  return list.map((item, index) => {
    const where = `${path}[${index}]`;
    const fields = fieldsIn(item, where);
    const [one, other] = [fields.get(first), fields.get(second)];
    if (one === undefined || other === undefined) {
      throw unreadable(where, textOf(item), `needs "${first}" and "${second}". ${ONLY_CANONICAL}`);
    }
    for (const key of fields.keys()) if (key !== first && key !== second) draft.ignore(key, where, ONLY_CANONICAL);
    return [textIn(one, where), textIn(other, where), where];
  });
}

/** Parsers differ on which of two values for a key they keep, so a repeat has no one meaning. */
function fieldsIn(tree: Tree, where: string): Map<string, Tree> {
  if (!isMap(tree)) throw unreadable(where, textOf(tree), `is not an object. ${ONLY_CANONICAL}`);
  const fields = new Map<string, Tree>();
  for (const [key, value] of tree.entries) {
    if (fields.has(key)) throw unreadable(where, key, "is given twice. Keep one.");
    fields.set(key, value);
  }
  return fields;
}

function textIn(tree: Tree, where: string): string {
  if (typeof tree === "string") return tree;
  throw unreadable(where, textOf(tree), `is not a single value. ${ONLY_CANONICAL}`);
}
