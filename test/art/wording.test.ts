import { expect, test } from "vitest";
import { drawSheet } from "../../src/art/sheet.js";
import { boards } from "../../src/index.js";
import { describeRules } from "../../src/text/describe-rules.js";
import { texts } from "../../src/text/en/index.js";

const board = { ...boards.classic.toJSON(), squares: boards.orchard.squares };
const options = { theme: "light", title: "", rules: [] } as const;

test("the page, the drawing and the printed rules name squares alike", () => {
  expect(drawSheet(board, { ...options, words: texts.boardWords })).toBe(drawSheet(board, options));
  const { start, skip, again } = texts.boardWords;
  for (const word of [start, skip, again]) expect(describeRules(board).join(" ")).toContain(word);
});

test("a sheet draws the words that it is given", () => {
  const words = { start: "Départ", finish: "Arrivée", skip: "Passe", again: "Rejoue", to: (to: number) => `à ${to}` };
  const drawn = drawSheet(board, { ...options, words }).match(/(?<=>)[^<\d]+(?=\d*<\/text)/g);
  expect(new Set(drawn)).toEqual(new Set(["Départ", "Arrivée", "Passe", "Rejoue", "à "]));
});
