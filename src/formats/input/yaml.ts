import { Composer, type CST, isAlias, isMap, isNode, isScalar, isSeq, Lexer, Parser } from "yaml";
import { LaddersError } from "../../engine/common/errors.js";
import { refuseIfTooDeep, refuseIfTooMany } from "./limits.js";
import { lineAt } from "./location.js";
import { fileMessages } from "./messages.js";
import { type Tree, type TreeEntry, textOf } from "./tree.js";

/** Room for a jump on each of 10,000 squares, with its keys. An alias counts as all the values that it expands to. */
const MOST_YAML_VALUES = 75_000;
const MOST_TOKENS = 4 * MOST_YAML_VALUES;

/** A syntax error is returned and not thrown, because the caller may still read the text as another format. */
export function parseYaml(text: string): Tree | LaddersError {
  // The library's own check for repeated keys takes quadratic time, and we want to keep the repeats.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  const documents = [...composer.compose(boundedTokens(text))];
  const filled = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== "");
  const errorAt = documents.flatMap(({ errors }) => errors)[0]?.pos[0];
  if (errorAt !== undefined) return new LaddersError("unreadable", fileMessages.notYaml(lineAt(text, errorAt)));
  if (filled[1]) throw new LaddersError("unreadable", fileMessages.secondDocument(lineAt(text, filled[1].range[0])));
  return new TreeBuilder().treeOf(filled[0]?.contents, 1);
}

function* boundedTokens(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    refuseIfTooMany(++tokens, MOST_TOKENS, fileMessages.tooManyYamlTokens);
    yield* parser.next(token);
    // The parser's stack also holds the document and the value being read.
    refuseIfTooDeep(parser.stack.length - 2);
  }
  yield* parser.end();
}

class TreeBuilder {
  readonly #anchors = new Map<string, unknown>();
  #values = 0;

  treeOf(node: unknown, depth: number): Tree {
    refuseIfTooMany(++this.#values, MOST_YAML_VALUES, fileMessages.tooManyYamlValues);
    if (isAlias(node)) {
      if (this.#anchors.has(node.source)) return this.treeOf(this.#anchors.get(node.source), depth);
      throw new LaddersError("unreadable", fileMessages.unknownAlias({ alias: `*${node.source}` }));
    }
    if (isNode(node) && node.anchor) this.#anchors.set(node.anchor, node);
    if (isScalar(node))
      return node.type === "PLAIN" && /^(~|null)$/.test(String(node.value)) ? "" : String(node.value ?? "");
    if (!isSeq(node) && !isMap(node)) return "";

    refuseIfTooDeep(depth);
    if (isSeq(node)) return node.items.map((item) => this.treeOf(item, depth + 1));
    const entries = node.items.map(
      ({ key, value }): TreeEntry => [textOf(this.treeOf(key, depth + 1)), this.treeOf(value, depth + 1)],
    );
    return { entries };
  }
}
