import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { drawBoard, geometryOf, keyedLabels } from "../../src/art/index.js";
import { fitLabels } from "../../src/art/labels/fit.js";
import { drawSheet, drawSheetPages } from "../../src/art/paper/sheet.js";
import { boards } from "../../src/index.js";
import { boardWords } from "../../src/text/en/board.js";

const OPTIONS = { theme: "light", title: "", rules: [], words: boardWords } as const;
const LONG = "Tell everyone about the best day that you ever had, and then ask the player on your left.";

const withLabel = (text: string) => ({ size: 100, jumps: [], labels: [{ at: 5, text }] });
const linesOf = (text: string) => fitLabels(withLabel(text))[0].lines.map((line) => line.text);
const textsIn = (markup: string) => [...markup.matchAll(/<text[^>]*>([^<]*)</g)].map(([, words]) => words);
const graphemesOf = (text: string) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

describe("a label", () => {
  it.each([
    ["because"],
    ["9-2"],
    ["Name three red things", "Name", "three red", "things"],
    ["mother-in-law", "mother-", "in-law"],
    ["विद्यालय जाओ", "विद्यालय", "जाओ"],
    ["你好，「世界」。", "你好，", "「世界」。"],
    ["สวัสดีโรงเรียน", "สวัสดี", "โรงเรียน"],
    ["🍎🇮🇳👍🏽👨‍👩‍👧‍👦", "🍎🇮🇳", "👍🏽👨‍👩‍👧‍👦"],
  ])("%s breaks only between words", (text, ...lines) => {
    expect(linesOf(text)).toEqual(lines.length > 0 ? lines : [text]);
  });

  it("stays within its room, and is whole unless it is keyed, and then cut between graphemes", () => {
    const pieces = fc.constantFrom(
      "W",
      "i",
      " ",
      "é",
      "e\u0301",
      "क्षि",
      "م",
      "ש",
      "界",
      "ดี",
      "👨‍👩‍👧‍👦",
      "🇮🇳",
      "-",
      "\n",
    );
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 40, size: "max" }), (parts) => {
        const text = `a${parts.join("")}`;
        const [{ lines, fontSize, isKeyed, top, bottom }] = fitLabels(withLabel(text));
        expect(fontSize * Math.max(...lines.map(({ width }) => width))).toBeLessThanOrEqual(86.01);
        expect(fontSize * lines.length).toBeLessThanOrEqual(bottom - top);
        const shown = lines.flatMap((line) => graphemesOf(line.text)).filter((letter) => letter.trim());
        const whole = graphemesOf(text).filter((letter) => letter.trim());
        expect(shown).toEqual(isKeyed ? [...whole.slice(0, shown.length - 1), "…"] : whole);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it("runs in the direction of its first letter", () => {
    const directionOf = (text: string) => /direction="(\w+)"/.exec(drawBoard(withLabel(text), OPTIONS))?.[1];
    expect(["(3) שלום", "ما اسمك؟", "cat قط", "٣ + ٤"].map(directionOf)).toEqual(["rtl", "rtl", "ltr", "ltr"]);
  });

  it("stays text, and lies over everything else", () => {
    const markup = drawBoard({ ...boards.classic.toJSON(), labels: [{ at: 16, text: "<b>" }] }, OPTIONS);
    expect(markup).toMatch(/>&#60;b&#62;<\/text>(<\/g>)+<\/svg>$/);
  });

  it("leaves the ends of its square's jumps in sight, even in lanes", () => {
    const jumps = [2, 19, 22].map((from) => ({ from, to: 82 }));
    const board = { size: 100, jumps: [...jumps, { from: 82, to: 39 }], labels: [{ at: 82, text: LONG }] };
    const { path, centre, squareAt } = geometryOf(board);
    for (const end of [...jumps.map((jump) => path(jump).at(-1)), path(board.jumps[3])[0]]) {
      expect(squareAt(end)).toBe(82);
      expect(end.y - centre(82).y).toBeLessThan(fitLabels(board)[0].top);
    }
  });

  it("is left out where a draft has misplaced it or left it blank", () => {
    const labels = [
      { at: 101, text: "off" },
      { at: 16, text: " " },
    ];
    expect(drawBoard({ ...boards.classic.toJSON(), labels }, OPTIONS)).toBe(drawBoard(boards.classic, OPTIONS));
  });
});

describe("the key", () => {
  it("lists only what is too long, which depends on how large the squares are", () => {
    const labels = [LONG, "cat", "Photosynthesis"].map((text, index) => ({ at: 9 - index, text }));
    expect(keyedLabels({ size: 100, jumps: [], labels })).toEqual([labels[2], labels[0]]);
    expect(keyedLabels({ size: 20, jumps: [], labels })).toEqual([labels[0]]);
  });

  it.each([
    [1, 1],
    [30, 2],
    [100, 5],
  ])("holds %i long labels whole, in a sheet of %i pages", (count, pages) => {
    const labels = Array.from({ length: count }, (_, index) => ({ at: index + 1, text: LONG }));
    const board = { size: 100, jumps: [], labels };
    expect(drawSheetPages(board, OPTIONS)).toHaveLength(pages);
    const written = textsIn(drawSheet(board, OPTIONS)).join(" ");
    for (const { at } of labels) expect(written).toContain(` ${at} ${LONG}`);
  });
});

describe("a counted effect", () => {
  const drawn = (at: number, effect: string, count?: number) =>
    drawBoard({ size: 9, jumps: [], squares: [{ at, effect, count }] }, OPTIONS);

  it.each([
    [2, "forward", 3, "+3", "Forward 3", 0],
    [5, "forward", 1, "+1", "Forward 1", 180],
    [3, "forward", 2, "+2", "Forward 2", -90],
    [2, "back", 12, "−12", "Back 12", 180],
    [1, "back", 1, "−1", "Back 1", 90],
    [5, "skip", 2, "×2", "Miss 2 goes", 0],
  ])("on %i, %s %i shows %s and “%s”, turned along the track", (at, effect, count, badge, caption, degrees) => {
    expect(textsIn(drawn(at, effect, count))).toEqual(expect.arrayContaining([badge, caption]));
    expect(drawn(at, effect, count)).toContain(`rotate(${degrees}) scale(0.85)`);
  });

  it("is not taken for a program's own effect of the same name", () => {
    expect(drawn(2, "back")).toBe(drawn(2, "bach").replace("bach", "back"));
  });
});
