import { expect, test } from "vitest";
import { drawSheet } from "../../src/art/paper/sheet.js";
import { needsCount } from "../../src/engine/data/board-data.js";
import { builtInEffectNames } from "../../src/engine/effects/built-in.js";
import { boards } from "../../src/index.js";
import { describeRules } from "../../src/text/describe-rules.js";
import { texts } from "../../src/text/en/index.js";

const squares = builtInEffectNames.map((effect, at) => ({
  at: 2 + at,
  effect,
  ...(needsCount(effect) && { count: 1 }),
}));
const board = { ...boards.classic.toJSON(), squares };
const options = { theme: "light", title: "", rules: [] } as const;

test("the drawing and the printed rules name squares alike", () => {
  const drawing = drawSheet(board, { ...options, words: texts.boardWords });
  for (const word of ["Start", "Miss a go", "Go again", "Back", "Forward"]) {
    expect(drawing).toMatch(new RegExp(`>${word}( 1)?<`));
    expect(describeRules(board, texts).join(" ")).toContain(word);
  }
});

test("a sheet draws the words that it is given", () => {
  const effects = { skip: { name: "Passe" }, again: { name: "Rejoue" } };
  const words = { start: "Départ", finish: "Arrivée", effects, to: (to: number) => `à ${to}` };
  const sheet = drawSheet({ ...board, squares: boards.orchard.squares }, { ...options, words });
  const drawn = sheet.match(/(?<=>)[^<\d]+(?=\d*<\/text)/g);
  expect(new Set(drawn)).toEqual(new Set(["Départ", "Arrivée", "Passe", "Rejoue", "à "]));
});
