import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { LaddersError } from "../../engine/common/errors.js";
import { refuseIfTooDeep, refuseIfTooMany } from "./limits.js";
import { fileMessages } from "./messages.js";

export type { XmlElement };

/** Each tag, attribute and entity costs time and memory. A board of 10,000 rows has about 300,000. */
const MOST_PARTS = 400_000;
const PART = /[<&]|=\s{0,9}["']/g;

/** Parses the XML documents of one file, which share a limit. */
export class XmlParser {
  #parts = 0;

  /** `resolveEntity` gives the text of an entity that XML itself lacks, such as "&nbsp;". */
  rootOf(source: string, resolveEntity?: (entity: string) => string): XmlElement {
    if (source.includes("<!ENTITY")) throw new LaddersError("limit", fileMessages.declaresEntities());
    for (const _ of source.matchAll(PART)) refuseIfTooMany(++this.#parts, MOST_PARTS, fileMessages.tooManyParts);
    const text = source.trimStart();
    try {
      const root = parseXml(text, resolveEntity && { resolveUndefinedEntity: resolveEntity }).root as XmlElement;
      refuseDeepNesting(root, 1);
      return root;
    } catch (error) {
      // The parser is recursive, so the deepest nesting overflows its stack.
      if (error instanceof RangeError) refuseIfTooDeep(Number.POSITIVE_INFINITY);
      if (!(error instanceof XmlError)) throw error;
      const line = error.line + source.slice(0, -text.length).split("\n").length - 1;
      throw new LaddersError("unreadable", fileMessages.notXml({ where: { line }, found: error.excerpt.trim() }));
    }
  }
}

function refuseDeepNesting(element: XmlElement, depth: number): void {
  refuseIfTooDeep(depth);
  for (const child of element.children) if (child instanceof XmlElement) refuseDeepNesting(child, depth + 1);
}

/** The elements at a path of names below this one, whatever their namespace prefixes. */
export function elementsAt(parent: XmlElement | undefined, ...[name, ...deeper]: string[]): XmlElement[] {
  const children = (parent?.children ?? []).filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && child.name.slice(child.name.indexOf(":") + 1) === name,
  );
  return deeper.length === 0 ? children : children.flatMap((child) => elementsAt(child, ...deeper));
}

export function textAt(parent: XmlElement | undefined, ...path: string[]): string {
  return elementsAt(parent, ...path)[0]?.text ?? "";
}
