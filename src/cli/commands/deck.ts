import { writeDeck } from "../../formats/deck/write.js";
import { type Deck, type DeckWarning, kindOf, type Question } from "../../questions/deck.js";
import { plainMath } from "../../questions/math-text.js";
import { extensionOf, refuseIfMisnamed } from "../files/extensions.js";
import { readDeckFile } from "../files/read-deck.js";
import { refuseIfInUse, writeJsonOrCsv } from "../files/read-write.js";
import { note, print, printJson, sanitize, warn } from "../output.js";
import { type Painter, painterForOutput } from "../terminal/style.js";
import { wrap } from "../terminal/width.js";

export interface DeckFlags {
  readonly json?: boolean;
  readonly out?: string;
}

const WIDTH = 80;
const GREEN = 34;

export async function deck(path: string, { json, out }: DeckFlags): Promise<void> {
  const format = extensionOf(out ?? "") === "csv" ? "csv" : "json";
  if (out !== undefined) {
    refuseIfMisnamed(out, format === "csv" ? "CSV" : "JSON", "End the name in .json or .csv.");
    // This also protects the input, under any of its names.
    refuseIfInUse(out);
  }
  const reading = await readDeckFile(path);
  if (out !== undefined) writeJsonOrCsv(out, writeDeck(reading.deck, format), format);

  if (json) printJson(reading);
  else print(preview(reading.deck, reading.warnings, painterForOutput()).join("\n"));
  // After the preview, so that a long one cannot push them off the screen.
  for (const { message } of reading.warnings) warn(message);
  if (out !== undefined) note(`Written to ${out}.`);
}

function preview({ name, questions }: Deck, warnings: readonly DeckWarning[], paint: Painter): string[] {
  const warnedOf = new Set(warnings.map(({ question }) => question));
  const indent = `${questions.length}. `.length;
  const lines = questions.flatMap((question, index) => [
    ...hanging(`${index + 1}. `.padStart(indent), question.text),
    ...answerLines(question, indent, paint),
    ...(warnedOf.has(index) ? hanging("! ".padStart(indent + 2), "See the warning below.") : []),
    "",
  ]);
  const kinds = (["choice", "typed", "open"] as const).flatMap((kind) => {
    const count = questions.filter((question) => kindOf(question) === kind).length;
    return count > 0 ? `${count} ${kind}` : [];
  });
  const title = name === undefined ? "" : `${sanitize(name)}: `;
  const total = `${questions.length} ${questions.length === 1 ? "question" : "questions"}`;
  return [...lines, `${title}${total} (${kinds.join(", ")}). Right answers are marked ✓.`];
}

function answerLines(question: Question, indent: number, paint: Painter): string[] {
  const { right = [], wrong = [], tolerance, explanation } = question;
  const marked = (mark: string, text: string): string[] => hanging(`${" ".repeat(indent)}${mark} `, text);
  const how = kindOf(question) === "typed" ? `${tolerance ? ` ± ${tolerance}` : ""} (typed)` : "";
  return [
    ...right.flatMap((answer) => marked("✓", answer + how)).map((line) => paint(line, { colour: GREEN })),
    ...wrong.flatMap((answer) => marked("·", answer)),
    ...(right.length === 0 ? marked(" ", "(open: people judge the answer)") : []),
    ...(explanation ? marked("Why:", explanation) : []),
  ];
}

/** Wraps text after a label, with its later lines indented to match. */
function hanging(label: string, text: string): string[] {
  return plainMath(text)
    .split("\n")
    .flatMap((line) => wrap(sanitize(line.replaceAll("\t", " ")), WIDTH - label.length))
    .map((line, index) => (index === 0 ? label : " ".repeat(label.length)) + line);
}
