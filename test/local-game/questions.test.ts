import { describe, expect, test } from "vitest";
import { Game, type GameOptions } from "../../src/index.js";
import type { Deck } from "../../src/questions/deck.js";
import { keyboardFor } from "../../src/questions/keyboard.js";
import { dueQuestion, newQuiz } from "../../src/questions/quiz.js";
import { describeStake } from "../../src/text/describe-stake.js";
import { texts } from "../../src/text/en/index.js";
import { splitAtLabels } from "../../src/web/game/playback/move-parts.js";
import { LocalQuestions } from "../../src/web/local/local-questions.js";
import { quizForRematch } from "../../src/web/local/rematch-quiz.js";

const deckOf = (name: string, size: number): Deck => ({
  questions: Array.from({ length: size }, (_, index) => ({ text: `${name} ${index}`, right: ["yes"], wrong: ["no"] })),
});

function started(options: GameOptions = {}) {
  const game = new Game({ players: ["Asha", "Ben"], rules: { ask: "rolls" }, ...options });
  game.start();
  return game;
}

function playing(decks: (Deck | null)[], options?: GameOptions) {
  const game = started(options);
  const questions = new LocalQuestions(game, newQuiz(decks, "seed"), () => {});
  const ask = (face: number) => {
    game.roll([face]);
    return questions.cardFor(game.moves.length);
  };
  return { game, questions, ask };
}

describe("on one screen", () => {
  test("each player is asked from their own deck, and one with none is asked aloud", () => {
    const { game, ask } = playing([deckOf("easy", 5), deckOf("hard", 5), null], { players: ["A", "B", "C"] });
    const asked = ["yes", "no", true].map((answer) => {
      const card = ask(2);
      card?.onAnswer?.(answer);
      return card?.prompt?.text.split(" ")[0];
    });
    expect(asked).toEqual(["easy", "hard", undefined]);
    expect(game.squares).toEqual([2, 0, 2]);
  });

  test("the key comes only with the marking, and a second answer is ignored", () => {
    const { game, questions, ask } = playing([deckOf("q", 5), null]);
    const card = ask(2);
    expect(card?.marked).toBeUndefined();
    card?.onAnswer?.("no");
    card?.onAnswer?.("yes");
    expect(game.moves).toMatchObject([{ right: false }]);
    expect(questions.cardFor(0)?.marked).toMatchObject({ given: "no", marking: { right: false, answers: ["yes"] } });
  });

  test("overruling replays the roll with the other answer, even one that won", () => {
    const { game, questions, ask } = playing([deckOf("q", 5), null], { board: { size: 6, jumps: [] } });
    ask(6)?.onAnswer?.("no");
    questions.cardFor(0)?.onOverrule?.();
    expect(game.winner?.name).toBe("Asha");
    expect(questions.results()).toEqual([{ seat: 0, asked: 1, right: 1, missed: [] }]);
    questions.cardFor(0)?.onOverrule?.();
    expect([game.status, game.squares]).toEqual(["in-progress", [0, 0]]);
    expect(questions.results()).toMatchObject([{ asked: 1, right: 0, missed: [{ given: "no" }] }]);
  });

  test("a marking stays while the choice that follows it is due", () => {
    const players = [{ name: "Asha", piece: "knight", startAt: 14 }];
    const { game, questions, ask } = playing([deckOf("q", 5)], { players });
    ask(3)?.onAnswer?.("yes");
    expect(game.pending).not.toBeNull();
    questions.cardFor(0)?.onOverrule?.();
    expect(game.moves).toMatchObject([{ right: false, to: 14 }]);
  });

  test("an undo gives the same question, unanswered", () => {
    const { game, ask } = playing([deckOf("q", 50), null]);
    const card = ask(2);
    card?.onAnswer?.("no");
    game.undo();
    const again = ask(5);
    expect([again?.prompt, again?.marked]).toEqual([card?.prompt, undefined]);
  });

  test("a rematch keeps the decks, and begins each with another question", () => {
    let quiz = newQuiz([deckOf("a", 2), deckOf("b", 3)], "seed");
    const firstQuestions = () => [0, 1].map((seat) => dueQuestion(quiz, [], seat)?.index);
    for (let round = 0; round < 20; round++) {
      const [before, { decks }] = [firstQuestions(), quiz];
      quiz = quizForRematch(quiz, `rematch ${round}`);
      expect(firstQuestions().filter((index, seat) => index === before[seat])).toEqual([]);
      expect(quiz.decks).toBe(decks);
    }
  });
});

test.for([
  [["56", "3,5"], "decimal"],
  [["56", "-3"], "text"],
  [["56", "Lima"], "text"],
] as const)("a deck with the typed answers %j has the %s keyboard", ([answers, keyboard]) => {
  const typed = answers.map((answer) => ({ text: "?", right: [answer] }));
  expect(keyboardFor({ questions: [...typed, ...deckOf("choice", 1).questions] })).toBe(keyboard);
});

test.for([
  ["rolls", [4], "Get it right to move to 4."],
  ["rolls", [4, 9], "Get it right to move."],
  ["jumps", [4, 5], "Get it right to climb from 4 to 14."],
  ["jumps", [16], "Get it right to escape the snake on 16."],
  ["jumps", [4, 16], "Get it right to climb a ladder or escape a snake."],
] as const)("asking on %s, the targets %j are told as: %s", ([ask, targets, stake]) => {
  expect(describeStake(started({ rules: { ask } }), { dice: [3], targets }, texts.card.stakes)).toBe(stake);
});

test("a move pauses at a label on its target, and shows none that it only passes or stays on", () => {
  const labels = [2, 3, 12].map((at) => ({ at, text: `on ${at}` }));
  const game = started({ board: { size: 20, jumps: [{ from: 3, to: 12 }], labels }, players: ["Asha"] });
  const partsOf = (face: number, right: boolean) => {
    game.roll([face]);
    const move = game.answer(right);
    return move && splitAtLabels(move, game.board).map(({ hops, label }) => [hops.map(({ type }) => type), label?.at]);
  };
  expect(partsOf(3, true)).toEqual([
    [["walk"], 3],
    [["ladder"], 12],
  ]);
  expect(partsOf(1, false)).toEqual([[[], undefined]]);
});
