import { describe, expect, test } from "vitest";
import { Board, boards } from "../../src/index.js";
import { boardOf, type Design, designOf, isDesign, storableRules, versionFor } from "../../src/web/boards/design.js";
import { countReplaced, filled, fitsFor } from "../../src/web/designer/labels/fill.js";
import { erased, resized } from "../../src/web/designer/model/design.js";
import { labelsPastTheEnd, withLabel } from "../../src/web/designer/model/labels.js";
import { toggledSpecial, usualSpecial, withCount } from "../../src/web/designer/model/specials.js";

const blank = designOf({ size: 8, jumps: [{ from: 2, to: 6 }] }, 2);
const listOf = (letters: string, first = 1) => ({ items: [...letters], first });
/** One letter for each square, and a dot for each that has no label. */
const lettersOn = ({ size, labels }: Design) =>
  Array.from({ length: size }, (_, index) => labels?.find(({ at }) => at === index + 1)?.text ?? ".").join("");

describe("a list", () => {
  test.each([
    ["abc", 1, "once", "abc....."],
    ["abc", 3, "repeat", "..abcabc"],
    ["abcdefg", 1, "resize", "abcdefg"],
    ["abcdefghij", 2, "resize", ".abcdefghij"],
    ["abcdefghij", 2, "once", ".abcdefg"],
  ] as const)("%s from square %i, with the fit %s, gives %s", (letters, first, fit, expected) => {
    expect(lettersOn(filled(blank, listOf(letters, first), fit))).toBe(expected);
  });

  test("is first offered in a way that loses no item, and spares the labels beyond it", () => {
    expect(fitsFor(blank, listOf("abcdefgh"))).toEqual(["once"]);
    expect(fitsFor(blank, listOf("abcdefghi"))).toEqual(["resize", "once"]);
    expect(fitsFor(blank, listOf("abcd"))).toEqual(["repeat", "once", "resize"]);
    expect(fitsFor(withLabel(blank, 8, "z"), listOf("abc"))).toEqual(["once", "repeat"]);
    expect(fitsFor(blank, listOf("a".repeat(10_001)))).toEqual(["once"]);
  });

  test("keeps the jumps on a resized board only if all of them fit", () => {
    expect(filled(blank, listOf("abcdef"), "resize")).toMatchObject({ size: 6, columns: 3, jumps: blank.jumps });
    expect(filled(blank, listOf("abcde"), "resize")).toMatchObject({ size: 5, jumps: [] });
  });

  test("says how many labels it replaces", () => {
    const before = filled(blank, listOf("abcd"), "once");
    expect(countReplaced(before, filled(before, listOf("bxy", 2), "once"))).toBe(2);
  });
});

describe("a label", () => {
  test("past the end of a shrunken board is out of play, and comes back", () => {
    const small = resized(withLabel(withLabel(blank, 8, " z "), 1, "a"), 7);
    expect(Board.from(boardOf(small)).labels).toEqual([{ at: 1, text: "a" }]);
    expect(labelsPastTheEnd(small)).toEqual([{ at: 8, text: "z" }]);
    expect(lettersOn(resized(small, 8))).toBe("a......z");
  });

  test("is the last thing that Erase takes off its square", () => {
    const withoutJump = erased(withLabel(blank, 6, "a"), 6);
    expect(withoutJump).toMatchObject({ jumps: [], labels: [{ at: 6, text: "a" }] });
    expect(erased(withoutJump, 6)).toStrictEqual({ ...blank, jumps: [] });
  });
});

test("a special square is taken off by the same tool, and replaced by one with another count", () => {
  const back3 = toggledSpecial(blank, 5, usualSpecial("back"));
  expect(toggledSpecial(back3, 5, usualSpecial("back"))).toEqual(blank);
  const back1 = toggledSpecial(back3, 5, withCount(usualSpecial("back"), 1));
  expect(back1.squares).toEqual([{ at: 5, effect: "back", count: 1 }]);
});

describe("a stored design", () => {
  const skipping = (turns: number) => toggledSpecial(blank, 5, withCount({ effect: "skip", count: 3 }, turns));

  test("is version 2 only while it uses something new", () => {
    const asking = { ...blank, rules: storableRules({ ask: "jumps" }) };
    for (const design of [withLabel(blank, 1, "a"), withLabel(blank, 99, "a"), skipping(2), asking])
      expect(versionFor([blank, design])).toBe(2);
    const notAsking = designOf({ size: 8, jumps: blank.jumps, rules: { ask: "never" } }, 2);
    const cleared = withLabel(withLabel(blank, 1, "a"), 1, " ");
    expect(versionFor([designOf(boards.classic, 2), skipping(1), notAsking, cleared])).toBe(1);
    expect(JSON.stringify([notAsking, cleared])).toBe(JSON.stringify([blank, blank]));
  });

  test.each([
    { labels: "a" },
    { labels: [{ at: 0, text: "a" }] },
    { labels: [{ at: 1, text: "a".repeat(201) }] },
    { squares: [{ at: 3, effect: "back", count: "3" }] },
  ])("is damaged with %j", (changes) => {
    expect(isDesign({ ...blank, ...changes })).toBe(false);
  });
});
