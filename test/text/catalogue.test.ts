import { describe, expect, it } from "vitest";
import { builtInEffectNames } from "../../src/engine/effects/built-in.js";
import { boards, Game, seededDice } from "../../src/index.js";
import { describeBoard, describeCursor } from "../../src/text/describe-board.js";
import { describeMove } from "../../src/text/describe-move.js";
import { describeRules } from "../../src/text/describe-rules.js";
import { anyOf, count, ordinal } from "../../src/text/en/grammar.js";
import { terminal, texts } from "../../src/text/en/index.js";
import { grammarOf } from "../../src/text/grammar.js";
import { boardOf } from "../support/games.js";

/** A language with the same keys as English, in which every entry is "#". */
function masked<Entry>(entry: Entry): Entry {
  if (typeof entry === "string") return "#" as Entry;
  if (typeof entry === "function") return (() => "#") as Entry;
  return Object.fromEntries(Object.entries(entry as object).map(([key, value]) => [key, masked(value)])) as Entry;
}

describe("in another language, no English is left", () => {
  const other = masked(texts);
  const rules = { enterOn: [1, 6], rollAgain: "highest", penalty: "restart", capture: true, playOn: true } as const;
  const board = { ...boards.orchard.toJSON(), rules };
  const ONLY_ENTRIES = /^#( #)*$/;

  it("in a whole game's narration", () => {
    const game = new Game({ board, players: ["Asha", "Ben", "Cy"], dice: seededDice("words") });
    game.start();
    while (game.status !== "finished") game.roll();
    const sentences = game.moves.map((move) => describeMove(move, game.players, { words: other.moves }));
    expect(sentences.join(" ")).toMatch(ONLY_ENTRIES);
  });

  it("in the printed rules, or in what a screen reader is told", () => {
    expect(describeRules(board, other).join(" ")).toMatch(ONLY_ENTRIES);
    expect(describeBoard(board, other)).toMatch(ONLY_ENTRIES);
    const cursor = {
      square: 3,
      jump: { from: 3, to: 9 },
      special: { at: 3, effect: "skip" },
      label: "a",
      isDragging: true,
    };
    expect(describeCursor(cursor, other)).toBe("# # # #");
  });
});

describe("effects", () => {
  it("that are a program's own go by their own name", () => {
    const board = boardOf(20, "", { 4: "teleport", 5: "again" });
    expect(describeBoard(board, texts)).toBe("A board of 20 squares. teleport on 4. Go again on 5.");
    const cursor = { square: 4, jump: undefined, special: board.squares[0], label: undefined, isDragging: false };
    expect(describeCursor(cursor, texts)).toBe("Square 4. teleport.");
  });

  it("bring the limit on a turn's rolls into the printed rules only if they give a roll", () => {
    const rulesWith = (effect: string): string => describeRules(boardOf(20, "", { 4: effect }), texts).join(" ");
    expect(rulesWith("again")).toContain("A turn has at most 3 rolls.");
    expect(rulesWith("skip")).not.toContain("at most");
  });

  it("with a count, and questions, are explained in the printed rules", () => {
    const { howToPlay, effects } = texts;
    const board = {
      ...boardOf(20, "3-9", { 4: "skip 2", 5: "back 2", 6: "forward" }),
      rules: { ask: "jumps" },
    } as const;
    expect(describeRules(board, texts).slice(2, -1)).toEqual([
      howToPlay.ask.jumps,
      effects.back.rule,
      howToPlay.missSeveral,
    ]);
  });

  it.each(builtInEffectNames)("%s has a mark that fits a terminal's square", (effect) => {
    expect(terminal.effectMarks[effect].length).toBeLessThanOrEqual(5);
  });
});

describe("grammar", () => {
  it("follows each language's plural rules", () => {
    const forms = { one: "one", two: "two", few: "few", other: "other" };
    const formsIn = (locale: string): string[] => [0, 1, 2, 3, 11].map((n) => grammarOf(locale).plural(n, forms));
    expect(formsIn("en")).toEqual(["other", "one", "other", "other", "other"]);
    expect(formsIn("fr")).toEqual(["one", "one", "other", "other", "other"]);
    expect(formsIn("ar")).toEqual(["other", "one", "two", "few", "other"]);
  });

  it("writes English counts, places and lists", () => {
    expect([0.5, 1, 2000].map((n) => count(n, "roll", "rolls"))).toEqual(["0.5 rolls", "1 roll", "2,000 rolls"]);
    expect([1, 2, 3, 4, 11, 22].map(ordinal)).toEqual(["1st", "2nd", "3rd", "4th", "11th", "22nd"]);
    expect(anyOf([1, 2, 6])).toBe("1, 2 or 6");
    expect(anyOf(Array.from({ length: 30 }, (_, at) => at + 1))).toMatch(/^1, 2, .*, 19 or 11 more$/);
  });
});
