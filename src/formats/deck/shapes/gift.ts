// Moodle's GIFT: ::title::text{=right ~wrong}, with an empty line between questions.

import { looksLikeHtml, MarkupStripper } from "../common/markup.js";
import { faults } from "../common/messages.js";
import { type ParsedDeck, type ParsedQuestion, refuseIfTooManyQuestions } from "../common/parsed-deck.js";
import { giftAnswers } from "./gift-answers.js";

const NO_QUESTION = /^\s*(\/\/|\$CATEGORY:)/;
const TITLE = /^\s*::(.*?)::/s;
const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/;
const BLANK = "_____";
/** Braces that hold answers, unlike those of TeX or of a set, which people forget to escape. */
const ANSWERS =
  /\{\s*[=~#][^{}]*(\{[^{}]*\}[^{}]*){0,50}\}|(?<![}^]|[^_]_|\\[a-z]{1,12})\{\s*((T|TRUE|F|FALSE)\s*(#[^{}]*)?)?\}/gi;
const ANY_BRACES = /\{[^{}]*\}/g;
const CLOZE = /\{\d*:[A-Z_]+:/;
const BEGINS_A_QUESTION = /^::|[^{]\{\s*([=~#TF}]|$)/;
const MOST_LINES_PER_QUESTION = 8;

/** While a question is taken apart, each escape is one of Unicode's noncharacters, which no text holds. */
const ESCAPABLE = ":#={}~n\\";
const FIRST_STAND_IN = 0xfdd0;
/** \neq and the like are TeX, and not a line break. */
const ESCAPE = /\\([:#={}~\\]|n(?!(?:eq?|u|ot|otin|abla)\b))/g;

function hideEscapes(text: string): string {
  return text.replace(ESCAPE, (_, mark: string) => String.fromCharCode(FIRST_STAND_IN + ESCAPABLE.indexOf(mark)));
}

function restoreEscapes(text: string): string {
  return text.replace(/[\ufdd0-\ufdd7]/g, (standIn) =>
    ESCAPABLE.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN).replace("n", "\n"),
  );
}

export function isGift(text: string): boolean {
  if (!text.includes("{")) return false;
  if (/^(\$CATEGORY:|::[^\n]{0,300}::)/m.test(text)) return true;
  const sample = hideEscapes(text.slice(0, 50_000));
  const questions = sample.match(ANSWERS)?.length ?? 0;
  const lines = sample.replace(ANSWERS, "").split("\n");
  const prose = lines.filter((line) => line.trim() !== "" && !NO_QUESTION.test(line));
  const isTable = prose.every((line) => /\S\t\S/.test(line));
  return questions > 0 && prose.length <= questions * MOST_LINES_PER_QUESTION && !isTable;
}

export function readGift(parsed: ParsedDeck, text: string): void {
  const blocks = [...blocksOf(hideEscapes(text))];
  refuseIfTooManyQuestions(blocks.length);
  for (const { line, lines } of blocks) parsed.add({ line }, parseQuestion(lines.join("\n")));
}

interface Block {
  readonly line: number;
  readonly lines: string[];
  lastBrace: "" | "{" | "}";
}

function* blocksOf(text: string): Generator<Block> {
  let block: Block | undefined;
  let isAfterGap = false;
  for (const [index, line] of text
    .split("\n")
    .map((raw) => raw.trim())
    .entries()) {
    if (NO_QUESTION.test(line)) continue;
    if (line !== "") {
      if (!block || startsAnother(block, line, isAfterGap)) {
        if (block) yield block;
        block = { line: index + 1, lines: [], lastBrace: "" };
      }
      block.lines.push(line);
      const opened = line.lastIndexOf("{") - line.lastIndexOf("}");
      if (opened !== 0) block.lastBrace = opened > 0 ? "{" : "}";
    }
    isAfterGap = line === "";
  }
  if (block) yield block;
}

/** People also leave empty lines among a question's answers, and none between two questions. */
function startsAnother({ lines, lastBrace }: Block, line: string, isAfterGap: boolean): boolean {
  if (lastBrace === "{") return isAfterGap && !/^[=~#}]/.test(line);
  if (lastBrace === "") return isAfterGap && !line.startsWith("{");
  return isAfterGap || (lines.at(-1)?.endsWith("}") === true && BEGINS_A_QUESTION.test(line));
}

function parseQuestion(source: string): ParsedQuestion {
  const body = source.replace(TITLE, "");
  const stripper = new MarkupStripper();
  const format = FORMAT.exec(body)?.[1] ?? (looksLikeHtml(body) ? undefined : "plain");
  // An answer has the question's format, unless it names its own.
  const plain = (text: string): string =>
    stripper.strip(restoreEscapes(text.replace(FORMAT, "")), FORMAT.exec(text)?.[1] ?? format);
  const title = restoreEscapes(TITLE.exec(source)?.[1] ?? "").trim();

  const [marked, second] = body.matchAll(ANSWERS);
  const braces = marked ?? [...body.matchAll(ANY_BRACES)].at(-1);
  if (second || CLOZE.test(body)) return { text: plain(body), fault: faults.cloze() };
  if (!braces)
    return { text: plain(body) || title, fault: body.includes("{") ? faults.unclosedBrace() : faults.description() };

  const [before, after] = [body.slice(0, braces.index), body.slice(braces.index + braces[0].length)];
  // Moodle shows the title of a question that has no text.
  const text = plain(after.trim() === "" ? before : before + BLANK + after) || (stripper.hasMedia ? "" : title);
  const answers = giftAnswers(braces[0].slice(1, -1), plain, (literal) =>
    restoreEscapes(literal.replace(FORMAT, "")).trim(),
  );
  return { text, ...answers, hasMedia: stripper.hasMedia };
}
