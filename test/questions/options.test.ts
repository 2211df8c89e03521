import { expect, test } from "vitest";
import { optionKeys } from "../../src/cli/play/card.js";
import { describeAnswer } from "../../src/text/describe-answer.js";
import { optionForKey } from "../../src/web/questions/answer-controls.js";

test.for([
  ["12 15 18", "abc"],
  ["b a c", "123"],
  ["$b$ $a$", "12"],
  ["x 2x 1 2", "abcd"],
  ["B $a$ 2", "cde"],
  ["a b c d e f g h i 1", "jklmnptvwx"],
])("in the terminal, the options %s have the keys %s", ([options, keys]) => {
  expect(optionKeys({ kind: "choice", text: "?", options: options.split(" ") }).join("")).toBe(keys);
});

test("in the page, a letter never picks one option when it spells another", () => {
  const picked = (key) => optionForKey(["b", "x", "c", "y"], { key, code: "" });
  expect([..."abcd"].map(picked)).toEqual(["b", undefined, "c", "y"]);
});

test("True and False are shown in the catalogue's words, and no other answer is", () => {
  const shown = (answer) => describeAnswer(answer, { True: "Vrai", False: "Faux" });
  expect(["True", "False", "True north"].map(shown)).toEqual(["Vrai", "Faux", "True north"]);
});
