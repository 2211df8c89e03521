// Whether "2" means the second option or the answer 2 is decided for a whole sheet, since its author had one habit.

import type { Message } from "../../../engine/common/messages.js";
import { type Answers, choiceAmong, choiceOf, decimalIn } from "../common/answers.js";
import { isPosition, keyReadings } from "../common/key.js";
import { faults, guesses, notes } from "../common/messages.js";
import { type Layout, mostly } from "./layout.js";
import type { KeyedOptions } from "./options.js";

export interface KeyStyle {
  /** What was assumed for the whole sheet. */
  readonly guess: Message | undefined;
  answersOf(row: KeyedOptions): Answers;
}

const STARRED = /^\*(?=[^*]+$)|\*$(?<=^[^*]+\*)/;

/** `rows` are those that have options. */
export function keyStyleOf(rows: readonly KeyedOptions[], layout: Layout): KeyStyle {
  const keyed = rows.filter(({ key }) => key !== "");
  if (layout.right.length === 0 || (keyed.length === 0 && mostly(rows, hasStar))) return styleWithoutKeys(rows);

  const firstNumber = countsFromZero(keyed, layout) ? 0 : 1;
  const readings = keyed.map(({ key, options }) => keyReadings(key, options, firstNumber));
  const onlyPositions = readings.filter(({ byPosition, byText }) => byPosition && !byText).length;
  const onlyTexts = readings.filter(({ byPosition, byText }) => byText && !byPosition).length;
  const fitsNothing = readings.filter(({ byPosition, byText }) => !byPosition && !byText).length;
  if (fitsNothing > keyed.length * 0.7 && !mostly(keyed, ({ key }) => isPosition(key)) && !layout.isTemplate) {
    return {
      guess: guesses.keysAreAnswers(),
      answersOf: ({ key, options }) => choiceOf(key ? [key] : [], options.filter(Boolean)),
    };
  }

  const prefersText = onlyTexts > onlyPositions && !layout.isTemplate;
  const couldConfuse = !layout.isTemplate && keyed.some(isAllNumbers);
  const choice = prefersText ? guesses.keysAreText() : guesses.keysArePositions();
  const guess = firstNumber === 0 ? guesses.keysFromZero() : couldConfuse ? choice : undefined;
  return { guess, answersOf: (row) => answersByKey(row, firstNumber, prefersText) };
}

function answersByKey({ key, options }: KeyedOptions, firstNumber: 0 | 1, prefersText: boolean): Answers {
  const { byPosition, byText } = keyReadings(key, options, firstNumber);
  const right = prefersText ? (byText ?? byPosition) : (byPosition ?? byText);
  if (!right) return { fault: key ? faults.badKey({ key: key.slice(0, 100) }) : faults.noKey() };
  const answers = choiceAmong(options, right);
  const isAmbiguous = byPosition && byText && String(byPosition) !== String(byText);
  if (right === byText && (isAmbiguous || (!byPosition && !prefersText && isAllNumbers({ key, options })))) {
    return { ...answers, notes: [notes.keyAsText({ key })] };
  }
  return isAmbiguous
    ? { ...answers, notes: [notes.keyAsPosition({ key, answer: answers.right?.[0] ?? "" })] }
    : answers;
}

function isAllNumbers({ key, options }: KeyedOptions): boolean {
  return [key, ...options.filter(Boolean)].every((text) => !Number.isNaN(decimalIn(text)));
}

/** A key of 0 shows it, unless 0 is an answer, or another key names the last option by counting from 1. */
function countsFromZero(rows: readonly KeyedOptions[], layout: Layout): boolean {
  const numbered = rows.filter(({ key }) => /^\d$/.test(key));
  const zeros = numbered.filter(({ key, options }) => key === "0" && !options.includes(key)).length;
  const lasts = numbered.filter(({ key, options }) => Number(key) === options.findLastIndex(Boolean) + 1).length;
  // In a template that says to count from 1, a lone 0 is more likely a slip.
  if (layout.isTemplate) return zeros > lasts + 1;
  return (
    zeros > lasts ||
    (lasts === 0 && layout.isJson === true && numbered.some(({ key, options }) => !options.includes(key)))
  );
}

function hasStar({ options }: KeyedOptions): boolean {
  return options.some((option) => STARRED.test(option));
}

function styleWithoutKeys(rows: readonly KeyedOptions[]): KeyStyle {
  if (rows.length > 0 && !mostly(rows, hasStar)) {
    return { guess: guesses.firstOptionIsRight(), answersOf: ({ options }) => choiceAmong(options, [0]) };
  }
  return {
    guess: undefined,
    answersOf: ({ options }) =>
      choiceAmong(
        options.map((option) => option.replace(STARRED, "").trim()),
        options.flatMap((option, index) => (STARRED.test(option) ? index : [])),
      ),
  };
}
