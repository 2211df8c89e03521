import { describe, expect, it } from "vitest";
import { mark } from "../../src/questions/marking.js";
import { plainMath, splitMath } from "../../src/questions/math-text.js";

describe("a typed answer", () => {
  it.for([
    ["New York", ["  new   YORK ", "Ｎｅｗ\u00a0Ｙｏｒｋ", "\u200fNew York"], ["NewYork", "York", "", " "]],
    ["été", ["e\u0301te\u0301", "ÉTÉ"], ["ete"]],
    ["don't", ["don’t", "DON´T"], ["dont"]],
    ["Straße", ["STRASSE"], ["Strase"]],
    ["ışık", ["IŞIK"], ["işik"]],
    ["İzmir", ["izmir"], ["ızmır"]],
    ["56", ["56.0", "56,0", "056", "+56", "56.", "٥٦", "५६", "５６"], ["5 6", "5.6", "-56", "560", "0x38", "56 cm"]],
    ["-3", ["−3", "–3", "- 3", "-3.00"], ["3", "--3", "3-"]],
    ["0", ["-0", "0.0", ",0"], ["", ".", "-", "o"]],
    ["0.5", [".5", "0,50", "0,500", "٠٫٥"], ["5", "0.05"]],
    ["1000", ["1,000", "1 000", "1'000", "1,000.0", "1.000,0"], ["1.000", "10,00", "1,0,0,0"]],
    ["1,000", ["1000"], ["1", "1.0"]],
    ["1", ["1.000", "1,0"], ["1,000"]],
    ["3.142", ["3,142"], ["3142"]],
    ["3,142", ["3.142", "3142"], ["3.14"]],
    ["100000", ["1,00,000", "100,000"], ["100.000"]],
    ["9007199254740993", ["9,007,199,254,740,993"], ["9007199254740992"]],
    ["007", ["٠٠٧"], ["7"]],
    ["3.5 cm", ["3,5cm", "3.50 CM"], ["3.5 m", "3.5"]],
    ["(1,2)", ["(1,2)"], ["(1.2)"]],
    ["2²", ["2^2"], ["22"]],
    ["1½", ["1 1/2"], ["11/2"]],
    ["H₂O", ["h2o"], ["HO"]],
    ["$\\frac{3}{4}$", ["3/4", "¾"], ["34", "4/3"]],
  ] as const)("to %s", ([key, right, wrong]) => {
    const isRight = (typed: string) => mark({ text: "?", right: [key] }, typed).right;
    expect([...right, ...wrong].filter(isRight)).toEqual(right);
  });

  it.for([
    ["3.14", 0.005, ["3.145", "3.135", "3,142"], ["3.1450000000000001", "3.134", "pi"]],
    ["0.3", 0.1, ["0.4", "0.2"], ["0.41"]],
    ["0", 1e-7, ["0.0000001", "-1e-7"], ["0.0000002", ""]],
    ["1", 2, ["-1", "3"], ["1,000"]],
  ] as const)("to %s, give or take exactly %s", ([key, tolerance, right, wrong]) => {
    const isRight = (typed: string) => mark({ text: "?", right: [key], tolerance }, typed).right;
    expect([...right, ...wrong].filter(isRight)).toEqual(right);
  });

  it("cannot be replaced by a claim to be right", () => {
    const question = { text: "7 × 8", right: ["56"], explanation: "5, 6, 7, 8." };
    expect(mark(question, true)).toEqual({ right: false, answers: ["56"], explanation: "5, 6, 7, 8." });
  });
});

it("any right option counts, and a wrong one never does, however alike they are", () => {
  const question = { text: "Which is written properly?", right: ["Paris", "Rome"], wrong: ["paris", "rome."] };
  const answers = ["Paris", "Rome", " ROME", "paris", "PARIS", "rome.", "Oslo"];
  expect(answers.filter((answer) => mark(question, answer).right)).toEqual(["Paris", "Rome", " ROME"]);
});

it("an open question is as people judged it", () => {
  expect([true, false, "true"].map((answer) => mark({ text: "Hop!" }, answer).right)).toEqual([true, false, false]);
});

describe("maths in text", () => {
  it.for([
    ["Is $x^2$ more than \\( 2x \\)?", "Is <x^2> more than < 2x >?"],
    ["$$a+b$$, then $5$", "<a+b>, then <5>"],
    ["$5 and $6", "$5 and $6"],
    ["$5+$6", "$5+$6"],
    ["5$+6$", "5$+6$"],
    ["$5 buys $n$ pens", "$5 buys <n> pens"],
    ["$\\$5 + x$", "<\\$5 + x>"],
    ["$ and $, \\(", "$ and $, \\("],
  ])("is found in %s", ([text, marked]) => {
    expect(splitMath(text).reduce((all, part) => all + (part.isMath ? `<${part.text}>` : part.text), "")).toBe(marked);
  });

  it.for([
    ["$2\\frac{1}{2} \\times \\sqrt{x+1}$", "2 1/2 × √(x+1)"],
    ["$\\frac{a+b}{2}h$ and $90^\\circ$", "((a+b)/2)h and 90°"],
    ["$\\int x$", "\\int x"],
  ])("is made plain in %s", ([text, plain]) => {
    expect(plainMath(text)).toBe(plain);
  });
});
