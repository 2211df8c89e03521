import { expect, test } from "vitest";
import { splitSums } from "../../src/questions/math-text.js";
import { speech } from "../../src/text/en/speech.js";
import { spokenMath } from "../../src/text/spoken-math.js";
import { speakingBrowser } from "./support.js";

async function phrasesIn(language: string, languages?: string[]) {
  await speakingBrowser({}, { language, languages });
  return import("../../src/web/speech/phrases.js");
}

test.each([
  ["7 − 3", "7 minus 3"],
  ["What is 6x7, or 20 ÷ 5 = ?", "What is 6 times 7, or 20 divided by 5 equals ?"],
  ["$\\frac{1}{2} + x^2$", "1 over 2 plus x to the power of 2"],
  ["$\\sqrt{9} < 4$", "the square root of 9 is less than 4"],
  ["Find $\\int_0^1 x\\,dx$ now", "Find the formula on the screen now"],
  ["A bare \\frac{1}{2}", "A bare 1 2"],
  ["A well-known war, 1914-1918, cost $5 and $6", "A well-known war, 1914-1918, cost $5 and $6"],
])("%s is said as: %s", (written, said) => {
  expect(spokenMath(written, speech)).toBe(said);
});

test("a sum among right-to-left words is found whole, so that it can keep its order", () => {
  const sums = splitSums("كم (12 − 3) × 2.5 = ? من 4").filter(({ isMath }) => isMath);
  expect(sums.map(({ text }) => text)).toEqual(["(12 − 3) × 2.5 = ?"]);
});

test.each([
  ["en", "DNA क्या होता है?", "hi"],
  ["en", "مرحبا", "ar"],
  ["en", "猫", "zh"],
  ["en", "猫が好き", "ja"],
  ["en", "Привет", "uk"],
  ["en", "What does नमस्ते mean?", "en"],
  ["es", "because", "es"],
  ["ar", "because", "en"],
  ["ar", "2x + $\\sin y$", "ar"],
])("on a page in %s, %s is read in %s", async (page, written, language) => {
  const { phraseOf } = await phrasesIn(page, ["en-US@posix", "uk"]);
  expect(phraseOf(written).language).toBe(language);
});

test("options follow their letters in the question's language, and things to count are not named", async () => {
  const { questionPhrases } = await phrasesIn("en");
  expect(questionPhrases({ kind: "choice", text: "कितने? 🍎🍎", options: ["1 + 1", "two"] }, ["A", "B"])).toEqual([
    { text: "कितने?", language: "hi" },
    { text: "A: 1 + 1", language: "hi" },
    { text: "B: two", language: "en" },
  ]);
});
