import { describe, expect, it } from "vitest";
import { checkDeck } from "../../src/questions/deck.js";
import { flashCardDeck } from "../../src/questions/flash-cards.js";
import { sumsDeck } from "../../src/questions/sums.js";
import { isSumsChoice } from "../../src/questions/sums-choice.js";

function answerTo(text: string): number {
  const [a, sign, b] = text.split(" ");
  const results = { "+": +a + +b, "−": +a - +b, "×": +a * +b, "÷": +a / +b };
  return sign ? results[sign] : [...text.replace("\n", "")].length;
}

describe("sums", () => {
  it.for([
    [{ kind: "counting" }, 10],
    [{ kind: "adding", within: 10 }, 10],
    [{ kind: "taking-away", within: 10 }, 9],
    [{ kind: "adding-and-taking-away", within: 20 }, 20],
    [{ kind: "adding-and-taking-away", within: 100 }, 100],
    [{ kind: "times", tables: [5] }, 60],
    [{ kind: "division", tables: [3, 7] }, 12],
  ])("%j are right and wordless, and the answer is as often small as large", ([choice, highest]) => {
    const deck = sumsDeck(choice, "seed");
    const ranks = [0, 0, 0, 0];
    for (const { text, right, wrong } of deck.questions) {
      const answer = answerTo(text);
      expect([right, wrong.length]).toEqual([[String(answer)], 3]);
      expect(answer).toBeLessThanOrEqual(highest);
      expect([text, ...wrong].join()).not.toMatch(/\p{L}|-/u);
      ranks[wrong.filter((option) => Number(option) < answer).length]++;
    }
    expect(Math.max(...ranks) - Math.min(...ranks)).toBeLessThanOrEqual(1);
    expect(new Set(deck.questions.map(({ text }) => text)).size).toBe(deck.questions.length);
    expect(checkDeck(deck)).toEqual({ deck, warnings: [] });
    expect(isSumsChoice(choice)).toBe(true);
  });

  it("offer only numbers from the same times table", () => {
    const options = sumsDeck({ kind: "times", tables: [7] }, "seed").questions.flatMap(({ wrong }) => wrong);
    expect(options.filter((option) => Number(option) % 7 !== 0)).toEqual([]);
  });
});

describe("flash cards", () => {
  const cards = ["big=grand/gros", "fat=gros", "bank=rive", "bank=banque", "tall=Grand", "half=0.5", "½=0,50"];
  const others = [{ text: "Hop!" }, { text: "Pick", right: ["a"], wrong: ["b"] }];
  const questions = cards.map((card) => card.split("=")).map(([text, back]) => ({ text, right: back.split("/") }));
  const ask = (as, isReversed) => flashCardDeck({ questions: [...questions, ...others] }, { as, isReversed }).questions;

  it("when typed, take every answer that the deck gives for what is shown", () => {
    expect(ask("typed", false)[3]).toEqual({ text: "bank", right: ["banque", "rive"] });
    expect(ask("typed", true)[1]).toEqual({ text: "gros", right: ["fat", "big"] });
  });

  it("as a choice, never offer another right answer as a wrong one", () => {
    const [big, fat, bank, , , half] = ask("choice", false);
    expect([big, fat, bank, half].map(({ wrong }) => wrong.length)).toEqual([3, 3, 3, 3]);
    expect([...big.wrong, ...fat.wrong].join()).not.toMatch(/gr/i);
    expect(bank.wrong).not.toContain("banque");
    expect(half.wrong).not.toContain("0,50");
    expect(ask("choice", true)[0].wrong.join()).not.toMatch(/tall|fat/);
  });

  it("leave other questions alone, and a lone card typed", () => {
    expect(ask("choice", true).slice(-2)).toEqual(others);
    const lone = { questions: [questions[1]] };
    expect(flashCardDeck(lone, { as: "choice", isReversed: false })).toEqual(lone);
  });
});

it("a deck that is made has the canonical form to the letter, so that it is stored only once", () => {
  const questions = ["1", "2"].map((text) => ({ text, right: [text + text], tolerance: 0.5, explanation: "Twice." }));
  const { deck } = checkDeck({ name: "Cards", questions });
  const styles = ["choice", "typed"].flatMap((as) => [true, false].map((isReversed) => ({ as, isReversed })));
  for (const made of [...styles.map((style) => flashCardDeck(deck, style)), sumsDeck({ kind: "counting" }, "s")]) {
    expect(JSON.stringify(made)).toBe(JSON.stringify(checkDeck(made).deck));
  }
});
