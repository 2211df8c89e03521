import type { Texts } from "./catalogue.js";

/** An option or an answer as it is shown. Decks of every language spell true and false in English. */
export function describeAnswer(answer: string, words: Texts["card"]["truthValues"]): string {
  return answer === "True" || answer === "False" ? words[answer] : answer;
}
