import { LaddersError } from "../engine/errors.js";
import { Draft } from "./draft.js";
import { parseLiteral } from "./literal.js";
import { readRows } from "./read-rows.js";
import { readTree } from "./read-tree.js";
import { rowsOf } from "./rows.js";
import { isMap, type Tree } from "./tree.js";
import { parseYaml } from "./yaml.js";

const COMMENTS = /^[ \t]*(?:#|\/\/).*|^[ \t]*\/\*[\s\S]{0,5000}?\*\//gm;
const OPENS_A_BRACKET = /^\s*(?!\[\p{L}[\p{L} ]*\][ \t]*\n)[{[(]/u;
const ASSIGNS_A_BRACKET =
  /^[\w$.<>[\], *&:|\t]{1,200}=[ \t]*(?:(?:new )?[\w.<>[\]]{1,40}[ \t]?)?\s?[{[(]|^[ \t]*"[^"\n]{1,40}"[ \t]*:\s?[{[]/m;
/** A key whose value is in brackets, or is indented or listed on the lines below; or a list of such things. */
const NESTS_LIKE_YAML =
  /:[ \t]+[{[&*]|^[ \t]{0,80}- +(?:[{[]|[\w"']+:)|:[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n){0,20}(?:[ \t]{1,80}\S[^\n:]{0,80}:|[ \t]{0,80}- )/m;

/** Tells a file's shape from its text, and reads it. There are two families: trees, and rows. */
export function draftOf(whole: string): Draft {
  // A sample copied from a web page or a chat often keeps its fence.
  const text = whole.replace(/^```.*$/gm, "");
  const code = text.replace(COMMENTS, "");
  if (OPENS_A_BRACKET.test(code) || ASSIGNS_A_BRACKET.test(code)) return fromTree(parseLiteral(text));

  const yaml = NESTS_LIKE_YAML.test(text) ? parseYaml(text) : undefined;
  if (yaml instanceof LaddersError) {
    // Typed lists are often almost YAML. Brackets, though, are never typed by accident.
    if (/[{[]/.test(code)) return fromTree(parseLiteral(text));
    if (/^[ \t-]*(from|start|head|bottom):/im.test(code)) throw yaml;
  } else if (yaml !== undefined && nests(yaml)) return fromTree(yaml);

  const draft = new Draft();
  readRows(draft, rowsOf(text));
  return draft;
}

function nests(tree: Tree): boolean {
  return Array.isArray(tree) || (isMap(tree) && tree.entries.some(([, value]) => typeof value !== "string"));
}

function fromTree(tree: Tree): Draft {
  const draft = new Draft();
  readTree(draft, tree);
  return draft;
}
