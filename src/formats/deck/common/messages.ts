import { defineMessages, type Message } from "../../../engine/common/messages.js";
import { type Excerpt, listOf, quote } from "../../../engine/common/unchecked.js";
import { cite, describeLocation, type LocatedExcerpt, type Location } from "../../input/location.js";

type Cause = { cause: Pick<Message, "message"> };
/** `text` is the start of the question. Where a file has no useful lines, `where` is its number among the file's. */
export type WhichQuestion = { where: Location | { question: number }; text: Excerpt };

export const refusals = defineMessages("deckFile", {
  noQuestions: () => "The file has no questions. Write one on each row, with its answer in the next column.",
  tooManyQuestions: ({ most }: { most: number }) =>
    `The file has more than ${most} questions, which is the most in a deck. Split it into smaller files.`,
  notJson: () => "The file begins like JSON, but is not valid JSON. Is it cut off, or is a comma or a bracket missing?",
  otherJson: () => 'This JSON is not a deck. A deck has a list of "questions", each with its "text".',
  otherXml: ({ root }: { root: string }) =>
    `This is not Moodle XML, which begins with <quiz>; found ${quote(root)}. Paste the questions as text instead.`,
});

export const aboutAQuestion = defineMessages("deckQuestion", {
  leftOut: ({ cause, ...which }: Cause & WhichQuestion) => `${nameOf(which)} was left out. ${cause.message}`,
  kept: ({ cause, ...which }: Cause & WhichQuestion) => `${nameOf(which)} needs a look. ${cause.message}`,
});

/** Why a question was left out. */
export const faults = defineMessages("deckFault", {
  matching: () => "A matching question cannot be played.",
  cloze: () => "A question with gaps of its own (cloze) cannot be played.",
  description: () => "It is a description, and asks nothing.",
  otherType: ({ type }: { type: string }) => `A question of the type ${quote(type)} cannot be played.`,
  unclosedBrace: () => "Its answers begin with { and have no closing }.",
  onlyMedia: () => "It or its answer is only a picture or a sound, and a deck holds text.",
  noKey: () => "No answer is marked as right.",
  noBack: () => "It has no answer beside it.",
  noOptions: () => "It has no options and no answer.",
  badKey: ({ key }: { key: string }) => `Its key, ${quote(key)}, names none of its options.`,
  badNumber: ({ found }: { found: string }) => `Its answer must be a number; found ${quote(found)}.`,
  formulaError: ({ found }: { found: string }) => `It holds ${quote(found)}, where a spreadsheet's formula failed.`,
});

/** What was assumed or dropped in a question that was kept. */
export const notes = defineMessages("deckNote", {
  media: () => "Its picture or sound was left out.",
  poll: () => "It is a poll, so it is asked as an open question, without its options.",
  open: () => "It has no answer, so it is asked as an open question.",
  typed: () => "It has no options, so its key is the answer to be typed.",
  allRight: () => "All its options are right, so its answer is typed.",
  wildcard: () => "A * in its answer was dropped, so the rest must be typed as it stands.",
  keyAsPosition: ({ key, answer }: { key: string; answer: string }) =>
    `Its key, ${quote(key)}, was taken as a position, which gives ${quote(answer)}, and not as the answer itself.`,
  keyAsText: ({ key }: { key: string }) =>
    `Its key, ${quote(key)}, was taken as the answer itself, and not as a position.`,
  extraCells: ({ found }: { found: string }) =>
    `${quote(found)} is beyond the last column, and was ignored. Is a comma outside quotation marks?`,
});

const NAME_THE_COLUMNS = "To be sure, add a header such as: Question, Correct answer, Incorrect answer.";

/** What was assumed about a whole file. Columns count from 1. */
export const guesses = defineMessages("deckGuess", {
  keysArePositions: () => "Some options are numbers. A key such as 2 was taken as a position: the second option.",
  keysAreText: () =>
    "Some options are numbers. Since some keys cannot be positions, each was taken as the answer itself.",
  keysFromZero: () => "The keys were taken to count from 0, so that 1 is the second option.",
  keysAreAnswers: () => "The answers are not among the options, so all the options were taken as wrong ones.",
  firstOptionIsRight: () => 'There is no column of keys, so the first option was taken as right. Add "Correct answer".',
  questionColumn: ({ column }: { column: number }) =>
    `No column is named "Question", so column ${column} was taken as the questions.`,
  answerColumn: ({ column }: { column: number }) =>
    `No column is named "Answer", so column ${column} was taken as the answers.`,
  optionColumns: ({ names }: { names: readonly string[] }) =>
    `The columns ${listOf(names.map(quote), "and")} were taken as the options.`,
  keyColumn: ({ question, key }: { question: number; key: number }) =>
    `No header was recognised, so column ${question} was taken as the questions and column ${key} as the keys. ` +
    NAME_THE_COLUMNS,
  rightThenWrong: ({ right }: { right: number }) =>
    `No header was recognised, so column ${right} was taken as the right answers, and the rest as wrong ones. ` +
    NAME_THE_COLUMNS,
  frontAndBack: ({ front, back }: { front: number; back: number }) =>
    `Columns ${front} and ${back} were taken as the fronts and backs of cards, and the others were ignored.`,
  separator: ({ separator }: { separator: string }) =>
    `Each line was split at its first ${quote(separator)} into a question and its answer.`,
  pairsOfLines: () => "The lines come in pairs, so the second of each was taken as the answer to the first.",
  header: (at: LocatedExcerpt) => `${cite(at)} was taken for a header or a title, and is not asked.`,
  ignoredColumns: ({ names }: { names: readonly string[] }) =>
    `Nothing was read from ${listOf(names.map(quote), "or")}. If it holds answers, name it "Option" or "Answer".`,
  ignoredColumnsAt: ({ columns }: { columns: readonly number[] }) =>
    `Nothing was read from column ${listOf(columns, "or")}. ${NAME_THE_COLUMNS}`,
  html: () => "The cards seem to be written in HTML, so their tags were removed.",
  encoding: ({ found }: { found: string }) =>
    `Some letters look wrong, as in ${quote(found)}. Save the file as UTF-8 or xlsx, or paste its text.`,
});

function nameOf({ where, text }: WhichQuestion): string {
  const place =
    typeof where === "object" && "question" in where ? `Question ${where.question}` : describeLocation(where);
  return text ? `${place}: ${text}` : place;
}
