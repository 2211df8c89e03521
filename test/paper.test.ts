import { expect, test } from "vitest";
import { cardsOf, rowsOf } from "../src/web/share/paper/cards.js";
import { dicePageOf, spinnerPageOf } from "../src/web/share/paper/dice-pages.js";

const choice = (right: string[], wrong: string[]) => ({ text: "Which?", right, wrong });
const textsIn = (markup: string) => [...markup.matchAll(/<text[^>]*>([^<]*)</g)].map(([, words]) => words);

test("the answer key names the places that the right options have on the card", () => {
  const cards = cardsOf({ questions: Array(200).fill(choice(["a"], ["b", "c", "d"])) });
  const places = [0, 0, 0, 0];
  for (const { options, answers } of cards) {
    expect(answers).toEqual([{ text: "a", option: options.indexOf("a") }]);
    places[answers[0].option]++;
  }
  expect(Math.min(...places)).toBeGreaterThan(35);
});

test("a card is the same whichever of its options is right", () => {
  const [one, other] = [choice(["a"], ["b", "c"]), choice(["c", "b"], ["a"])].map(
    (question) => cardsOf({ questions: [question] })[0],
  );
  expect(one.options).toEqual(other.options);
  expect(other.answers.map(({ option }) => other.options[option]).sort()).toEqual(["b", "c"]);
});

test("a typed answer is in the key alone, and an open question has none", () => {
  expect(cardsOf({ questions: [{ text: "7 × 8", right: ["56"] }, { text: "Sing." }] })).toMatchObject([
    { number: 1, options: [], answers: [{ text: "56" }] },
    { number: 2, options: [], answers: [] },
  ]);
});

test("cards stand two to a row and in order, but a huge one stands alone", () => {
  const cards = cardsOf({ questions: [5, 1000, 5, 5, 5].map((length) => ({ text: "?".repeat(length) })) });
  expect(rowsOf(cards).map((row) => row.map(({ number }) => number))).toEqual([[1], [2], [3, 4], [5]]);
});

test.each([2, 6, 100])("a spinner has each of %i sides once", (sides) => {
  const numbers = textsIn(spinnerPageOf({ count: 1, sides }, "light")).filter((words) => /^\d+$/.test(words));
  expect(numbers.map(Number)).toEqual(Array.from({ length: sides }, (_, index) => index + 1));
});

test("a page says how often to spin or throw, if what it holds is not enough for one roll", () => {
  const said = (markup: string) => /\d+ times/.exec(textsIn(markup).join(" "))?.[0];
  const pages = (draw) => [1, 2, 3].map((count) => said(draw({ count, sides: 6 }, "ink")));
  expect(pages(spinnerPageOf)).toEqual([undefined, "2 times", "3 times"]);
  expect(pages(dicePageOf)).toEqual([undefined, undefined, "3 times"]);
});
