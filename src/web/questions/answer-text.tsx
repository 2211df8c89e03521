import type { JSX } from "preact";
import { describeAnswer } from "../../text/describe-answer.js";
import { texts } from "../lib/texts.js";
import { MathText } from "./math-text.js";

/** An option or an answer, on a card, in the results or on paper. */
export function AnswerText({ answer }: { answer: string }): JSX.Element {
  return <MathText text={describeAnswer(answer, texts.card.truthValues)} />;
}
