import { readFileSync } from "node:fs";
import {
  boards,
  cyclingDice,
  type Dice,
  Game,
  provableDice,
  randomDice,
  seededDice,
  verifyRecord,
} from "snakes-and-ladders";
import { describe, expect, it } from "vitest";
import { botAnswerAt } from "../../src/engine/dice/bot-answer.js";
import { undoPastBots } from "../../src/engine/game/past-bots.js";
import { commitmentTo } from "../../src/engine/record/proof.js";
import { boardOf, played, refusal, throughJson } from "../support/games.js";
import { lessonBoard } from "../support/lesson-board.js";

const ROLLS = { board: boards.classic, rules: { ask: "rolls" } } as const;
const JUMPS = { board: boards.classic, rules: { ask: "jumps" } } as const;
const KNIGHT = { ...JUMPS, players: [{ name: "Asha", piece: "knight", startAt: 2 }] };
const SECRET = "ab".repeat(32);

describe("with a question on every roll", () => {
  it("the roll waits for its answer", () => {
    const game = played(ROLLS);
    const heard: unknown[] = [];
    game.on("question", (question) => heard.push(question));
    expect(game.roll(4)).toBeNull();
    expect([game.question, game.view().question, ...heard]).toEqual(new Array(3).fill({ dice: [4], targets: [4] }));
    expect(game.pending).toBeNull();
    expect(game.answer(true)).toMatchObject({ right: true, target: 4, to: 14, chosen: false });
    expect(game.view().question).toBeNull();
  });

  it("a wrong answer triggers nothing, and ends the turn even on a bonus roll", () => {
    const board = boardOf(30, "", { 5: "skip" });
    const players = [5, 5].map((startAt) => ({ name: "Kim", startAt }));
    const game = played({ board, players, rules: { ask: "rolls", rollAgain: "highest", capture: true } }, 6);
    expect(game.answer(false)).toMatchObject({
      right: false,
      target: null,
      to: 5,
      hops: [],
      blocked: null,
      next: "pass",
    });
    expect([game.squares, game.currentPlayer?.seat]).toEqual([[5, 5], 1]);
  });

  it("a roll with no target, or a penalised one, has no question", () => {
    const rules = { ask: "rolls", enterOn: [1, 6], rollAgain: "highest", maxRolls: 1, penalty: "void-roll" } as const;
    expect(played({ rules }, 3, 6).moves.map((move) => "right" in move)).toEqual([false, false]);
  });

  it("only an answer is taken while one is due, and only then", () => {
    const game = played(ROLLS, 4);
    const refused = [() => game.roll(), () => game.choose(4), () => game.preview(4), () => game.answer("yes" as never)];
    expect(refused.map((call) => refusal(call).code)).toEqual(["answer-due", "answer-due", "answer-due", "bad-answer"]);
    game.answer(true);
    expect(refusal(() => game.answer(true)).code).toBe("bad-answer");
  });
});

describe("with a question at jumps", () => {
  it.each([
    ["climbs a ladder", 2, true, { to: 14 }],
    ["stays at its foot", 2, false, { to: 4, notTaken: "ladder" }],
    ["escapes a snake", 14, true, { to: 16, notTaken: "snake" }],
    ["slides down it", 14, false, { to: 6 }],
  ])("a piece %s", (_, startAt, right, move) => {
    expect(played({ ...JUMPS, players: [{ name: "Asha", startAt }] }, 2).answer(right)).toMatchObject({
      ...move,
      right,
    });
  });

  it("only the first jump of a chain depends on the answer, and a move forward is never asked about", () => {
    const options = {
      board: boardOf(30, "3-9 9-5", { 1: "forward 2" }),
      rules: { ask: "jumps", chain: true },
    } as const;
    expect(played(options, 3).answer(true)?.to).toBe(5);
    expect(played(options).roll(1)?.to).toBe(5);
  });

  it("a piece captures on a jump that it did not take", () => {
    const game = played(
      { ...JUMPS, rules: { ask: "jumps", capture: true }, players: ["Asha", { name: "Ben", startAt: 4 }] },
      4,
    );
    game.answer(false);
    expect(game.squares).toEqual([4, 0]);
  });

  it("the answer comes before the choice, and one undo takes back all three", () => {
    const game = played(KNIGHT, 3);
    expect(game.answer(false)).toBeNull();
    expect([game.question, game.pending]).toEqual([null, { dice: [3], targets: [5, 17, 21, 23] }]);
    expect(game.preview(21)).toEqual(game.choose(21));
    expect(game.moves).toMatchObject([{ to: 21, right: false, chosen: true }]);
    game.undo();
    expect([game.canUndo, game.question, game.pending, game.squares]).toEqual([false, null, null, [2]]);
  });

  it("a board is refused if an answer can strand a piece", () => {
    const options = { board: boardOf(100, "99-50"), players: ["Asha"] };
    expect(new Game({ ...options, rules: { dice: "2d6" } }).status).toBe("not-started");
    expect(refusal(() => new Game({ ...options, rules: { dice: "2d6", ask: "jumps" } })).faults).toMatchObject([
      { code: "unwinnable", squares: [99] },
    ]);
  });
});

it("a question that is due can be undone, and is dropped by ending the game", () => {
  const game = played(ROLLS, 4);
  game.end();
  expect([game.question, game.toRecord().rolls]).toEqual([null, []]);
  game.undo();
  expect(game.question?.dice).toEqual([4]);
  expect(undoPastBots(game)).toEqual([{ seat: 0, dice: [4] }]);
});

describe("a record", () => {
  it("holds a roll whose answer, or whose choice after it, is still due", () => {
    const game = played(KNIGHT, 3);
    expect(game.toRecord().rolls).toEqual([{ dice: [3] }]);
    game.answer(false);
    expect(game.toRecord().rolls).toEqual([{ dice: [3], right: false }]);
    expect(Game.fromRecord(throughJson(game)).choose(21).to).toBe(21);
  });

  it.each([
    [[{ dice: [4] }, { dice: [2] }], "roll 1"],
    [[{ dice: [4], choice: 4 }], "roll 1"],
    [[{ dice: [4], right: "y" }], '"y"'],
    [
      [
        { dice: [4], right: true },
        { dice: [2], right: true },
      ],
      "roll 2",
    ],
  ])("with the rolls %j is refused", (rolls, mention) => {
    const { code, message } = refusal(() => Game.fromRecord({ ...played(JUMPS).toRecord(), rolls }));
    expect([code, message]).toEqual(["bad-answer", expect.stringContaining(mention)]);
  });

  it("keeps a game's choice not to ask, on a board that does", () => {
    const game = played({ board: lessonBoard, rules: { ask: "never" } }, 3);
    expect(Game.fromRecord(throughJson(game)).squares).toEqual([16, 0]);
  });

  it("with questions can be verified", () => {
    const game = new Game({ ...ROLLS, players: ["Asha"], dice: provableDice(SECRET, ["a"]) });
    game.playToEnd();
    const proof = { commitment: commitmentTo(SECRET), secret: SECRET, entropy: ["a"] };
    expect(verifyRecord({ ...game.toRecord(), proof }).moves).toEqual(game.moves);
  });

  it("of version 2 opens, and is written as it was", () => {
    const sample = JSON.parse(readFileSync(new URL("../samples/record-v2.json", import.meta.url), "utf8"));
    const game = Game.fromRecord(sample);
    expect([game.squares, game.question, game.warnings]).toEqual([[17, 12], null, []]);
    expect(throughJson(game)).toEqual(sample);
  });

  it("stays in version 1, with no trace of questions, if nothing newer is used", () => {
    const board = { ...boardOf(30, "3-9", { 5: "skip 1" }), labels: [], rules: { ask: "never" } } as const;
    const game = played({ board, rules: { ask: "never" }, players: [{ name: "Asha", startAt: 0 }] }, 5);
    expect(game.toRecord()).toMatchObject({ version: 1, board: { version: 1 } });
    expect(JSON.stringify([game, game.rules, game.view()])).not.toMatch(
      /ask|question|right|count|label|startAt|ToMiss/,
    );
  });
});

describe("bots", () => {
  const playedOut = (dice: Dice, accuracy?: number): Game => {
    const game = new Game({ board: boardOf(3000), rules: { ask: "rolls" }, players: ["Asha"], dice });
    game.playToEnd(undefined, accuracy);
    return game;
  };
  const sources: [string, () => Dice][] = [
    ["seeded", () => seededDice("picnic")],
    ["provable", () => provableDice(SECRET, [""])],
    ["scripted", () => cyclingDice([1, 2, 3, 4, 5, 6])],
  ];

  it.each(sources)("answer as often as told with %s dice, alike each time, and leave the rolls alone", (_, dice) => {
    const { moves } = playedOut(dice(), 0.6);
    expect(moves.filter(({ right }) => right).length / moves.length).toBeCloseTo(0.6, 1);
    expect(playedOut(dice(), 0.6).moves).toEqual(moves);
    const source = dice();
    expect(moves.map((move) => move.dice)).toEqual(
      moves.map(({ index }) => source.roll({ count: 1, sides: 6 }, index)),
    );
  });

  it("throw a program's own dice only once for each roll", () => {
    let throws = 0;
    const { moves } = playedOut({ roll: () => [1 + (throws++ % 6)] });
    expect(throws).toBe(moves.length);
  });

  it("answer differently with another seed, or with random dice", () => {
    const answers = (dice: Dice) => Array.from({ length: 200 }, (_, index) => botAnswerAt(dice, index)).join();
    expect(new Set([seededDice(1), seededDice(2), randomDice(), randomDice()].map(answers)).size).toBe(4);
  });

  it.each([0, 1.5, Number.NaN])("refuse an accuracy of %d", (accuracy) => {
    expect(refusal(() => playedOut(seededDice(1), accuracy)).code).toBe("bad-rules");
  });
});
