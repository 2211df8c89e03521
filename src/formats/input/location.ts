// What a message about a file points at: a place in it, and the text that was found there.

import { quote } from "../../engine/common/unchecked.js";

/** A path of keys such as "jumps[2].to", a line of text, or a row of a grid. Lines and rows count from 1. */
export type Location = string | { readonly line: number } | { readonly gridRow: number };

/** Text from a file. It comes in pieces where a number has to stand in for a column's missing name. */
export type FileExcerpt = string | readonly (string | { readonly column: number })[];

export interface LocatedExcerpt {
  readonly where: Location;
  readonly found: FileExcerpt;
}

export function describeLocation(where: Location): string {
  if (typeof where === "string") return where;
  return "line" in where ? `Line ${where.line}` : `Row ${where.gridRow} of the grid`;
}

export function excerptText(found: FileExcerpt): string {
  if (typeof found === "string") return found;
  return found.map((piece) => (typeof piece === "string" ? piece : `column ${piece.column}`)).join("");
}

/** How most English messages about a file begin: `Line 3: "22"`. */
export function cite({ where, found }: LocatedExcerpt): string {
  return `${describeLocation(where)}: ${quote(excerptText(found))}`;
}

/** The line that holds this offset. */
export function lineAt(text: string, offset: number): LocatedExcerpt {
  const line = text
    .slice(0, offset + 1)
    .trimEnd()
    .split("\n").length;
  return { where: { line }, found: text.split("\n", line)[line - 1]?.trim() ?? "" };
}
