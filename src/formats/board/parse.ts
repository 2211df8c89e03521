import { LaddersError } from "../../engine/common/errors.js";
import { refuseIfTooMany } from "../input/limits.js";
import { rowsOf } from "../input/rows.js";
import { isMap, type Tree } from "../input/tree.js";
import { parseYaml } from "../input/yaml.js";
import { declaresACollection } from "./code/declarations.js";
import { parseLiteral } from "./code/literal.js";
import { withoutTypeScript } from "./code/typescript.js";
import { Draft } from "./common/parsed-board.js";
import { readRows } from "./rows/read-rows.js";
import { readTree } from "./trees/read-tree.js";

const MOST_LINES = 100_000;

/** A sample copied from a web page or a chat often keeps its fence. With /m, a line would also start at U+2028 in a name. */
const FENCE = /(?<=^|\n)```.*/g;
const COMMENT = /^(#|\/\/)/;
const OPENS_A_LITERAL = /^([{[(]|\/\*)/;
const SECTION_TITLE = /^\[[a-z ]+\]$/i;
const JSON_MEMBER = /^"\w+" ?: ?[{[]/;

const KEY_AND_VALUE = /^(?:- +)?[\w"'][\w"' -]{0,60}:(?:\s+(.*)|$)/;
const YAML_ITEM = /^- +([{[-]|[\w"']+:)/;
const FIELD_OF_A_JUMP = /^[\s-]*(from|start|head|bottom):/i;

/** Tells a file's shape from its text, and reads it. There are two families: trees, and rows. */
export function draftOf(fenced: string): Draft {
  const draft = new Draft();
  const text = withoutTypeScript(fenced.replace(FENCE, ""), draft);
  const tree = treeIn(text, draft);
  if (tree === undefined) readRows(draft, rowsOf(text));
  else readTree(draft, tree);
  return draft;
}

function treeIn(text: string, draft: Draft): Tree | undefined {
  const allLines = text.split("\n");
  refuseIfTooMany(allLines.length, MOST_LINES, "lines");
  const lines = allLines.filter((line) => line.trim() !== "" && !COMMENT.test(line.trim()));
  if (isLiteral(lines.map((line) => line.trim()))) return parseLiteral(text, draft);
  if (!lines.some((line, index) => nestsLikeYaml(line.trim(), lines[index + 1] ?? ""))) return undefined;

  const yaml = parseYaml(withPlainSpaces(text));
  if (!(yaml instanceof LaddersError)) return isFlat(yaml) ? undefined : yaml;
  // A typed list is often almost YAML. Brackets and named fields, though, are never typed by accident.
  if (lines.some((line) => /[{[]/.test(line))) return parseLiteral(text, draft);
  if (lines.some((line) => FIELD_OF_A_JUMP.test(line))) throw yaml;
  return undefined;
}

function isLiteral(lines: readonly string[]): boolean {
  const [first = ""] = lines;
  if (OPENS_A_LITERAL.test(first) && !SECTION_TITLE.test(first)) return true;
  return JSON_MEMBER.test(first) || lines.some(declaresACollection);
}

/** Whether a line is an item with parts, or a key whose value is in brackets or on the lines below. */
function nestsLikeYaml(line: string, next: string): boolean {
  if (YAML_ITEM.test(line)) return true;
  const entry = KEY_AND_VALUE.exec(line);
  if (!entry) return false;
  const value = entry[1] ?? "";
  if (value !== "" && !value.startsWith("#")) return /^[{[&*]/.test(value);
  return /^\s*(- |[{[])/.test(next) || (/^\s/.test(next) && /:(\s|$)/.test(next));
}

/** YAML takes neither tabs as indentation, nor the no-break spaces of text copied from a web page. */
function withPlainSpaces(text: string): string {
  return text.replaceAll("\u00a0", " ").replace(/(?<=^|\n)\t+/g, (tabs) => "  ".repeat(tabs.length));
}

/** To YAML, lines such as "Snakes: 31-9" are a map of texts. They are better read as lines. */
function isFlat(tree: Tree): boolean {
  return typeof tree === "string" || (isMap(tree) && tree.entries.every(([, value]) => typeof value === "string"));
}
