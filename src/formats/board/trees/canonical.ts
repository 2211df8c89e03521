// JSON or YAML that names our own format. It is read as `Board.from` would read it, with no other spellings.

import { isMap, type Tree, textOf, valueIn } from "../../input/tree.js";
import type { ParsedBoard } from "../common/parsed-board.js";
import { refusals, squareOrRefuse, unreadable } from "../common/refusals.js";
import { omissions } from "../common/warnings.js";
import { readSetting } from "../values/settings.js";

export function readCanonical(parsed: ParsedBoard, board: Tree, parent: string): void {
  for (const [key, value] of fieldsIn(board, parent)) {
    const path = parent + key;
    if (key === "jumps") {
      parsed.listsJumps = true;
      for (const [from, to, where] of itemsIn(parsed, value, "from", "to", path))
        parsed.addPair(squareOrRefuse(from, where), squareOrRefuse(to, where), undefined);
    } else if (key === "squares") {
      for (const [at, effect, where] of itemsIn(parsed, value, "at", "effect", path))
        parsed.squares.push({ at: squareOrRefuse(at, where), effect });
    } else if (key === "rules") {
      for (const [name, given] of fieldsIn(value, path)) parsed.rules.set(name, valueIn(given));
    } else if (key === "name" || key === "size" || key === "columns") {
      readSetting(parsed, key, textIn(value, path), path);
    } else if (key !== "format" && key !== "version")
      parsed.ignore({ where: path, found: key }, omissions.nonCanonicalKey);
  }
}

function itemsIn(
  parsed: ParsedBoard,
  list: Tree,
  first: string,
  second: string,
  path: string,
): [string, string, string][] {
  if (list === "") return [];
  if (!Array.isArray(list)) throw unreadable(refusals.notAList({ where: path, found: textOf(list) }));
  return list.map((item, index) => {
    const where = `${path}[${index}]`;
    const fields = fieldsIn(item, where);
    const [one, other] = [fields.get(first), fields.get(second)];
    if (one === undefined || other === undefined) {
      throw unreadable(refusals.missingKey({ where, found: textOf(item), keys: [first, second] }));
    }
    for (const key of fields.keys())
      if (key !== first && key !== second) parsed.ignore({ where, found: key }, omissions.nonCanonicalKey);
    return [textIn(one, where), textIn(other, where), where];
  });
}

/** Parsers differ on which of two values for a key they keep, so a repeated key is refused. */
function fieldsIn(tree: Tree, where: string): Map<string, Tree> {
  if (!isMap(tree)) throw unreadable(refusals.notAnObject({ where, found: textOf(tree) }));
  const fields = new Map<string, Tree>();
  for (const [key, value] of tree.entries) {
    if (fields.has(key))
      throw unreadable(where === "" ? refusals.repeatedBoardKey({ key }) : refusals.repeatedKey({ where, found: key }));
    fields.set(key, value);
  }
  return fields;
}

function textIn(tree: Tree, where: string): string {
  if (typeof tree === "string") return tree;
  throw unreadable(refusals.notASingleValue({ where, found: textOf(tree) }));
}
