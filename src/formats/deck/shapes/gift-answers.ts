// What is between a GIFT question's braces. Its escapes are hidden, so every mark here has its special meaning.

import {
  type Answers,
  decimalIn,
  MOST_ANSWERS_READ,
  middleOf,
  trueOrFalse,
  type WeightedAnswer,
  weightedChoice,
  weightedNumbers,
  weightedTyped,
} from "../common/answers.js";
import { faults } from "../common/messages.js";

const WEIGHT = /^\s*%(-?\d+(?:[.,]\d+)?)%/;
const TRUE_OR_FALSE = /^(T|TRUE|F|FALSE)\s*(#|$)/i;
/** The # of an HTML entity such as &#39; begins no feedback. */
const FEEDBACK = /(?<!&)#.*/s;
const BEFORE_ANY_MARK = /(?=[=~])/;
/** Where each answer has a line, the = of "x = 2" or of an HTML attribute is text whose escape was forgotten. */
const BEFORE_A_LEADING_MARK = /(?=~)|(?<=[\n~])(?==)|(?<=\s)(?==\S)/;

type ToText = (source: string) => string;

/** `plain` removes markup. Typed answers have none, and go through `literal`. */
export function giftAnswers(source: string, plain: ToText, literal: ToText): Answers {
  const [answers = "", explanation = ""] = source.split("####");
  return { ...answersIn(answers.trim(), plain, literal), explanation: plain(explanation) };
}

function answersIn(source: string, plain: ToText, literal: ToText): Answers {
  if (source === "") return {};
  if (source.startsWith("#")) return numbersIn(source.slice(1).replace(/~.*/s, "").trim());
  if (source.includes("~")) return weightedChoice(split(source, plain, 0));
  if (source.includes("=") && source.includes("->")) return { fault: faults.matching() };
  if (TRUE_OR_FALSE.test(source)) return trueOrFalse(/^t/i.test(source));
  return weightedTyped(split(source, literal, 100));
}

function numbersIn(source: string): Answers {
  const answers = split(source, (text) => text.trim(), 100).map(({ text, weight }) => {
    const [low = "", high] = text.split("..");
    const [value = "", tolerance = ""] = text.split(":");
    return { weight, ...(high === undefined ? { text: value.trim(), tolerance } : middleOf(low, high)) };
  });
  return weightedNumbers(answers);
}

/** `unmarkedWeight` is that of a first answer with neither = nor ~. */
function split(source: string, toText: ToText, unmarkedWeight: number): WeightedAnswer[] {
  return source
    .split(/\n[=~]/.test(source) ? BEFORE_A_LEADING_MARK : BEFORE_ANY_MARK, MOST_ANSWERS_READ)
    .filter((part) => !/^[=~]?\s*$/.test(part))
    .map((part) => {
      const rest = part.replace(/^[=~]/, "");
      const stated = WEIGHT.exec(rest)?.[1];
      const usual = rest === part ? unmarkedWeight : part.startsWith("=") ? 100 : 0;
      return {
        text: toText(rest.replace(WEIGHT, "").replace(FEEDBACK, "")),
        weight: stated ? decimalIn(stated) : usual,
      };
    });
}
