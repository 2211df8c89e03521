import { LaddersError } from "../../../engine/common/errors.js";
import { elementsAt, parseXml, refuseIfCostlyXml, textAt, type XmlElement } from "../../input/xml.js";
import {
  type Answers,
  decimalIn,
  type WeightedAnswer,
  weightedChoice,
  weightedNumbers,
  weightedTyped,
} from "../common/answers.js";
import { MarkupStripper } from "../common/markup.js";
import { faults, refusals } from "../common/messages.js";
import type { ParsedDeck, ParsedQuestion } from "../common/parsed-deck.js";

export function readMoodleXml(parsed: ParsedDeck, text: string): void {
  refuseIfCostlyXml([text]);
  const quiz = parseXml(text);
  if (quiz.name !== "quiz") throw new LaddersError("unreadable", refusals.otherXml({ root: quiz.name }));
  const questions = elementsAt(quiz, "question").filter(({ attributes }) => attributes.type !== "category");
  for (const [index, question] of questions.entries()) parsed.add({ question: index + 1 }, parseQuestion(question));
}

function parseQuestion(question: XmlElement): ParsedQuestion {
  const stripper = new MarkupStripper();
  const plain = (element: XmlElement | undefined): string =>
    stripper.strip(textAt(element, "text"), element?.attributes.format);
  const text = plain(elementsAt(question, "questiontext")[0]);
  const explanation = plain(elementsAt(question, "generalfeedback")[0]);
  const answers = answersOf(question, plain);
  // Before version 2, Moodle kept a question's picture apart from its text.
  const hasMedia = stripper.hasMedia || textAt(question, "image").trim() !== "";
  const name = textAt(question, "name", "text");
  return { text: text || (answers.fault ? name : ""), explanation, hasMedia, ...answers };
}

function answersOf(question: XmlElement, plain: (element: XmlElement) => string): Answers {
  const answers = elementsAt(question, "answer");
  const literal = (answer: XmlElement): WeightedAnswer => ({
    text: textAt(answer, "text").trim(),
    weight: decimalIn(answer.attributes.fraction ?? textAt(answer, "fraction")) || 0,
  });
  const { type = "" } = question.attributes;
  switch (type) {
    case "multichoice":
    case "multichoiceset":
    case "oumultiresponse":
    case "truefalse":
      return weightedChoice(answers.map((answer) => ({ ...literal(answer), text: plain(answer) })));
    case "shortanswer":
      return weightedTyped(answers.map(literal));
    case "numerical":
      return weightedNumbers(
        answers.map((answer) => ({ ...literal(answer), tolerance: textAt(answer, "tolerance").trim() })),
      );
    case "essay":
      return {};
    case "description":
      return { fault: faults.description() };
    case "matching":
    case "match":
      return { fault: faults.matching() };
    case "cloze":
    case "multianswer":
      return { fault: faults.cloze() };
    default:
      return { fault: faults.otherType({ type }) };
  }
}
