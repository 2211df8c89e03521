// Labels, questions and kind words as they are said.

import type { Game } from "../../engine/game/game.js";
import type { Prompt } from "../../questions/dealing.js";
import type { Marking } from "../../questions/marking.js";
import { splitMath } from "../../questions/math-text.js";
import { describeAnswer } from "../../text/describe-answer.js";
import { nameIn } from "../../text/describe-game.js";
import { praiseOthers } from "../../text/describe-praise.js";
import { spokenMath } from "../../text/spoken-math.js";
import { texts } from "../lib/texts.js";
import { languageOf } from "./guess-language.js";
import type { Phrase } from "./speech.js";
import { pageLocale } from "./voices.js";

type WrittenPhrase = Exclude<Phrase, string>;

/** A voice names these, which would give away a question that asks to count or to pick them. */
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\ufe0f/gu;

/** Something that a person wrote. Without letters to tell by, it is taken to be in the `usual` language. */
export function phraseOf(written: string, usual?: string): WrittenPhrase {
  const prose = splitMath(written).flatMap(({ text, isMath }) => (isMath ? [] : text));
  const language = languageOf(prose.join(" "), usual);
  // Only the page's language has words for the signs. The voice of another is left to say them as it can.
  const words = language === pageLocale() ? texts.speech : undefined;
  return { text: spokenMath(written.replace(EMOJI, ""), words), language };
}

/** The question, and each option after its letter. */
export function questionPhrases(prompt: Prompt | undefined, letters: readonly string[]): Phrase[] {
  if (!prompt) return [texts.card.askAloud];
  const question = phraseOf(prompt.text);
  const options = (prompt.options ?? []).map((option, index) => {
    const { text, language } = answerPhrase(option, question.language);
    return { text: `${letters[index]}: ${text}`, language };
  });
  return [question, ...options];
}

/** Whether it was right, the answer if it was not, and any explanation. */
export function verdictPhrases({ right, answers, explanation }: Marking, prompt: Prompt | undefined): Phrase[] {
  const { language } = phraseOf(prompt?.text ?? "");
  const phrases: Phrase[] = [right ? texts.card.wasRight : texts.card.wasWrong];
  if (!right && answers.length > 0)
    phrases.push(texts.card.rightAnswers(answers.length), ...answers.map((answer) => answerPhrase(answer, language)));
  return explanation ? [...phrases, phraseOf(explanation, language)] : phrases;
}

/** The kind words of the results, each after its player's name. */
export function praisePhrases(game: Game): Phrase[] {
  return [...praiseOthers(game, texts.praise)].flatMap(([seat, praise]) => [nameIn(game, seat), praise]);
}

function answerPhrase(answer: string, language: string): WrittenPhrase {
  return phraseOf(describeAnswer(answer, texts.card.truthValues), language);
}
