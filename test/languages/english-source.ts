// What the source says of the English catalogue: the parameters of its entries.

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseAst } from "vite";

const folder = fileURLToPath(new URL("../../src/", import.meta.url));

/** The text of every script in `src/`, by its path there. */
export const sources = new Map(
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => [file.replaceAll("\\", "/"), readFileSync(folder + file, "utf8")]),
);

/** A catalogue's strings and functions, by paths such as "moves.notTaken.snake". */
export function entriesOf(catalogue: object, prefix = ""): Map<string, unknown> {
  return new Map(
    Object.entries(catalogue).flatMap(([key, value]) =>
      typeof value === "object" ? [...entriesOf(value, `${prefix}${key}.`)] : [[prefix + key, value]],
    ),
  );
}

/** The declared types of each English function's parameters, by its path. A message's begins with "messages.". */
export const parameterTypes = new Map<string, { node: unknown; text: string }[]>();

function collect(path: string, node, source: string): void {
  const types = node?.params?.map((param) => param.typeAnnotation?.typeAnnotation);
  if (types)
    parameterTypes.set(
      path,
      types.map((type) => ({ node: type, text: type ? source.slice(type.start, type.end) : "" })),
    );
  for (const { key, value } of node?.properties ?? []) collect(`${path}.${key?.name ?? key?.value}`, value, source);
}

for (const [file, source] of sources) {
  if (!file.startsWith("text/en/") && !source.includes("= defineMessages(")) continue;
  const { body } = parseAst(source, { lang: "ts" });
  for (const { id, init } of body.flatMap((node) => node.declaration?.declarations ?? [])) {
    const isMessages = init.callee?.name === "defineMessages";
    collect(
      isMessages ? `messages.${init.arguments[0].value}` : id.name,
      isMessages ? init.arguments[1] : init,
      source,
    );
  }
}
