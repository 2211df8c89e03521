import type { Message } from "../../engine/common/messages.js";
import type { Excerpt } from "../../engine/common/unchecked.js";
import type { FileExcerpt, LocatedExcerpt, Location } from "../../formats/input/location.js";
import type { LanguageSettings } from "../../text/en/common.js";
import { isolated } from "../../text/isolate.js";
import type { Messages, Phrases } from "./messages.js";

/** The parameters that are not plain numbers or texts. Each message has only some of them. */
interface Params {
  readonly where?: Place;
  readonly found?: FileExcerpt | Excerpt | number;
  readonly next?: LocatedExcerpt;
  readonly ignored?: readonly FileExcerpt[];
  /** A question's number, and the start of its text as JSON. */
  readonly number?: number;
  readonly text?: Excerpt;
  readonly cause?: Partial<Message>;
}

type Place = Location | { readonly question: number };
type Groups = Readonly<Record<string, Readonly<Record<string, (params: object) => string>> | undefined>>;

type Direction = LanguageSettings["direction"];

const LONGEST_EXCERPT = 60;
/** Parameters that name a case for the sentence to choose by, and those that are in the language already. */
const OUR_OWN = ["kind", "dimension", "at", "next"];

/** Undefined if the language has no sentence for this message, or for its cause. */
export function translate(
  { id = "", params = {} }: Partial<Message>,
  messages: Messages,
  direction: Direction,
): string | undefined {
  const [group = "", name = ""] = id.split(".");
  const write = (messages as unknown as Groups)[group]?.[name];
  if (!write) return undefined;
  const { cause } = params as Params;
  const translatedCause = cause && translate(cause, messages, direction);
  if (cause && !translatedCause) return undefined;
  const shown = Object.entries({ ...params, ...inWords(params, messages.phrases) }).map(([key, value]) => [
    key,
    OUR_OWN.includes(key) ? value : isolatedIn(value, direction),
  ]);
  return write({ ...Object.fromEntries(shown), cause: translatedCause });
}

function isolatedIn(value: unknown, direction: Direction): unknown {
  if (Array.isArray(value)) return value.map((item) => isolatedIn(item, direction));
  return typeof value === "string" ? isolated(value, direction) : value;
}

function inWords({ where, found, next, ignored, number, text }: Params, phrases: Phrases): object {
  const place = where ?? (number === undefined ? undefined : { question: number });
  const placeName = place === undefined ? undefined : nameOfPlace(place, phrases);
  const foundText = typeof found === "object" ? (found ? textOf(found, phrases) : phrases.nothing) : found;
  const cite = (name: string, excerpt: string): string => phrases.cite(name, phrases.quoted(shortened(excerpt)));
  // A question's text is an excerpt already, in the quotation marks of JSON.
  const cited = text ? text.replace(/^"|"$/g, "").replace(/\\(["\\])/g, "$1") : foundText;
  return {
    where: placeName,
    found: typeof foundText === "string" ? shortened(foundText) : foundText,
    at: placeName === undefined || cited === undefined ? placeName : cite(placeName, String(cited)),
    next: next && cite(nameOfPlace(next.where, phrases), textOf(next.found, phrases)),
    ignored: ignored?.map((excerpt) => shortened(textOf(excerpt, phrases))),
  };
}

function nameOfPlace(place: Place, phrases: Phrases): string {
  if (typeof place === "string") return place;
  if ("question" in place) return phrases.question(place.question);
  return "line" in place ? phrases.line(place.line) : phrases.gridRow(place.gridRow);
}

function textOf(found: FileExcerpt, phrases: Phrases): string {
  if (typeof found === "string") return found;
  return found.map((piece) => (typeof piece === "string" ? piece : phrases.column(piece.column))).join("");
}

function shortened(text: string): string {
  return text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
}
