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
      for (const [at, effect, where, count] of itemsIn(parsed, value, "at", "effect", path, "count")) {
        // The engine checks the count.
        const counted = count !== undefined && { count: valueIn(count) as number };
        parsed.squares.push({ at: squareOrRefuse(at, where), effect, ...counted });
      }
    } else if (key === "labels" && (mustHaveLabels(parsed) || looksLikeLabels(value))) {
      for (const [at, text, where] of itemsIn(parsed, value, "at", "text", path))
        parsed.labels.push({ at: squareOrRefuse(at, where), text });
    } else if (key === "rules") {
      for (const [name, given] of fieldsIn(value, path)) parsed.rules.set(name, valueIn(given));
    } else if (key === "name" || key === "size" || key === "columns") {
      readSetting(parsed, key, textIn(value, path), path);
    } else if (key !== "format" && key !== "version")
      parsed.ignore({ where: path, found: key }, omissions.nonCanonicalKey);
  }
}

/** Version 1 had no labels, so a file in it may keep anything under that key. */
function mustHaveLabels({ version = 1 }: ParsedBoard): boolean {
  return version > 1;
}

function looksLikeLabels(list: Tree): boolean {
  const has = (item: Tree, name: string): boolean =>
    isMap(item) && item.entries.some(([key, value]) => key === name && typeof value === "string");
  return Array.isArray(list) && list.every((item) => has(item, "at") && has(item, "text"));
}

function itemsIn(
  parsed: ParsedBoard,
  list: Tree,
  first: string,
  second: string,
  path: string,
  optional?: string,
): [first: string, second: string, where: string, optional: Tree | undefined][] {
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
      if (key !== first && key !== second && key !== optional)
        parsed.ignore({ where, found: key }, omissions.nonCanonicalKey);
    return [textIn(one, where), textIn(other, where), where, optional && fields.get(optional)];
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
