import { describe, expect, it } from "vitest";
import { type Asked, dealNext, promptOf } from "../../src/questions/dealing.js";
import { checkDeck } from "../../src/questions/deck.js";
import { dueQuestion, newQuiz, parseQuiz, quizResults, withAnswer } from "../../src/questions/quiz.js";
import { refusal, throughJson } from "../support/games.js";

function deal(deckSize: number, seats: number, count: number, isRight = (_at: number) => true): number[] {
  const past: Asked[] = [];
  for (let at = 0; at < count; at++) {
    past.push({ seat: at % seats, question: dealNext(deckSize, "seed", past, at % seats), right: isRight(at) });
  }
  return past.map(({ question }) => question);
}

describe("dealing", () => {
  it("repeats nothing until the deck runs out, and then gives each player what the other had", () => {
    const dealt = deal(20, 2, 60);
    for (const start of [0, 20, 40]) expect(new Set(dealt.slice(start, start + 20)).size).toBe(20);
    expect(new Set(dealt.slice(0, 40).filter((_, at) => at % 2 === 0)).size).toBe(20);
  });

  it("brings a missed question back to that player, once, on their third question after it", () => {
    const dealt = deal(50, 3, 50, (at) => at !== 4);
    expect([...dealt.keys()].filter((at) => dealt[at] === dealt[4])).toEqual([4, 13]);
  });

  it("goes on to new questions for a player who misses them all", () => {
    expect(new Set(deal(50, 1, 40, () => false)).size).toBeGreaterThan(10);
  });

  it.for([2, 3, 4, 7])("never asks the same twice running from a deck of %i", (deckSize) => {
    for (const seats of [1, 2, 3]) {
      const dealt = deal(deckSize, seats, 100, (at) => at % 5 < 2);
      expect(dealt.filter((question, at) => question === dealt[at - 1])).toEqual([]);
    }
  });

  it("makes do with one question", () => {
    expect(deal(1, 2, 4, () => false)).toEqual([0, 0, 0, 0]);
  });
});

describe("a prompt", () => {
  it("is the same whichever option is right, and puts each in every place", () => {
    const promptsOf = (right: string[], wrong: string[]) =>
      Array.from({ length: 40 }, (_, asked) => promptOf({ text: "?", right, wrong, explanation: "!" }, "seed", asked));
    const prompts = promptsOf(["a"], ["b", "c"]);
    expect(promptsOf(["c", "b"], ["a"])).toEqual(prompts);
    expect(new Set(prompts.map(({ options }) => options.join())).size).toBe(6);
    expect(Object.keys(prompts[0])).toEqual(["kind", "text", "options"]);
  });

  it("keeps True before False", () => {
    for (let asked = 0; asked < 8; asked++) {
      const { options } = promptOf({ text: "?", right: ["False"], wrong: ["True"] }, "seed", asked);
      expect(options).toEqual(["True", "False"]);
    }
  });
});

describe("a quiz", () => {
  const deckOf = (texts: string) => checkDeck({ questions: [...texts].map((text) => ({ text, right: [text] })) }).deck;
  const [letters, digits] = [deckOf("abcdef"), deckOf("123456")];
  const moves = [{ seat: 0, right: false }, { seat: 1, right: true }, { seat: 2 }, { seat: 3, right: true }];
  const start = newQuiz([letters, null, digits, letters], "seed");
  const first = dueQuestion(start, [], 0);
  const second = withAnswer(start, first, false, "oops");
  const quiz = withAnswer(second, dueQuestion(second, moves.slice(0, 3), 3), true);

  it("deals each seat from its own deck, and a bot nothing", () => {
    expect(quiz.decks).toEqual([letters, digits]);
    expect(dueQuestion(quiz, moves, 2).prompt.text).toMatch(/\d/);
    expect(dueQuestion(quiz, moves, 1)).toBeNull();
  });

  it("counts only the answers that the game has, through undo and redo", () => {
    const { text } = first.prompt;
    expect(dueQuestion(quiz, [], 0)).toEqual(first);
    expect(quizResults(quiz, []).map(({ asked }) => asked)).toEqual([0, 0, 0]);
    expect(quizResults(quiz, moves)).toEqual([
      { seat: 0, asked: 1, right: 0, missed: [{ text, answers: [text], given: "oops" }] },
      { seat: 2, asked: 0, right: 0, missed: [] },
      { seat: 3, asked: 1, right: 1, missed: [] },
    ]);
    expect(withAnswer(quiz, first, true).answers).toEqual([{ roll: 0, seat: 0, question: first.index, right: true }]);
  });

  it("is read back as it was saved", () => {
    expect(parseQuiz(throughJson(quiz), 4)).toEqual(quiz);
  });

  it.for([
    [{ version: 2 }, "newer-version"],
    [{ seed: null }, "bad-record"],
    [{ deckOfSeat: [0, 0, 0] }, "bad-record"],
    [{ deckOfSeat: [0, 0, 0, 2] }, "bad-record"],
    [{ decks: [letters, { questions: [{}, { text: "?" }] }] }, "bad-record"],
    [{ answers: [{ roll: 0, seat: 0, question: 6, right: true }] }, "bad-record"],
    [{ answers: [{ roll: 0, seat: 1, question: 0, right: true }] }, "bad-record"],
    [{ answers: quiz.answers.toReversed() }, "bad-record"],
  ])("is refused if damaged (%#)", ([damage, code]) => {
    expect(refusal(() => parseQuiz({ ...quiz, ...damage }, 4)).code).toBe(code);
  });
});
