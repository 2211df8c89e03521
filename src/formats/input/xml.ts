// As much of XML as workbooks and Moodle use: elements, attributes and text. A validating parser takes seconds on a
// file near the limits, and refuses the bare & and the &nbsp; of files that people write by hand.

import { decodeHTMLStrict } from "entities/decode";
import { LaddersError } from "../../engine/common/errors.js";
import { refuseIfTooDeep, refuseIfTooManyMatches } from "./limits.js";
import { lineAt } from "./location.js";
import { fileMessages } from "./messages.js";

export interface XmlElement {
  /** Without any namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  /** All the text within it, at any depth. */
  text: string;
}

/** Each tag, attribute and entity costs time and memory. A board of 10,000 rows has about 250,000. */
const MOST_PARTS = 300_000;
const PART = /[<&]|=\s{0,9}["']/g;
const ATTRIBUTE = /([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const TAG = /<(\/?)(?:[\w.-]+:)?([\w.-]+)((?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*')){0,200})\s*(\/?)>/;
/** Text, a tag, a CDATA section, or something to pass over. It is sticky, so the first fault ends the search. */
const TOKEN = new RegExp(`([^<]+)|${TAG.source}|<!\\[CDATA\\[(.*?)\\]\\]>|<!--.*?-->|<(?:\\?|!DOCTYPE)[^<>]*>`, "isy");

/** Call it before parsing, with all the documents of one file, since they share a limit. */
export function refuseIfCostlyXml(documents: readonly string[]): void {
  const text = documents.join("");
  if (text.includes("<!ENTITY")) throw new LaddersError("limit", fileMessages.declaresEntities());
  refuseIfTooManyMatches(text, PART, MOST_PARTS, fileMessages.tooManyParts);
}

/** Gives the root element. Those that have a visitor are handed to it and not kept, which spares much memory. */
export function parseXml(xml: string, visitor?: { name: string; visit(element: XmlElement): void }): XmlElement {
  const document: XmlElement = { name: "", attributes: {}, children: [], text: "" };
  const ancestors: XmlElement[] = [];
  let current = document;
  const close = (element: XmlElement, parent: XmlElement): void => {
    if (element.name === visitor?.name) visitor.visit(element);
    else {
      parent.children.push(element);
      parent.text += element.text;
    }
  };
  for (let at = 0; at < xml.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(xml);
    if (!token) throw notXml(xml, at);
    const { 1: text, 2: isClosing, 3: name, 4: attributes = "", 5: isEmpty, 6: cdata = "" } = token;
    if (name === undefined) current.text += text === undefined ? cdata : decoded(text);
    else if (isClosing) {
      const parent = ancestors.pop();
      if (!parent || name !== current.name) throw notXml(xml, at);
      close(current, parent);
      current = parent;
    } else {
      const element = { name, attributes: attributesIn(attributes), children: [], text: "" };
      if (isEmpty) close(element, current);
      else {
        refuseIfTooDeep(ancestors.push(current));
        current = element;
      }
    }
  }
  const [root, second] = document.children;
  if (!root || second || current !== document) throw notXml(xml, xml.length);
  return root;
}

function attributesIn(source: string): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (let match = ATTRIBUTE.exec(source); match; match = ATTRIBUTE.exec(source)) {
    attributes[match[1] ?? ""] = decoded(match[2] ?? match[3] ?? "");
  }
  return attributes;
}

function decoded(text: string): string {
  return text.includes("&") ? decodeHTMLStrict(text) : text;
}

function notXml(xml: string, offset: number): LaddersError {
  return new LaddersError("unreadable", fileMessages.notXml(lineAt(xml, offset)));
}

/** The elements at a path of names below this one. */
export function elementsAt(parent: XmlElement | undefined, name: string, deeper?: string): XmlElement[] {
  const children = parent?.children.filter((child) => child.name === name) ?? [];
  return deeper === undefined ? children : children.flatMap((child) => elementsAt(child, deeper));
}

export function textAt(parent: XmlElement | undefined, name: string, deeper?: string): string {
  return elementsAt(parent, name, deeper)[0]?.text ?? "";
}
