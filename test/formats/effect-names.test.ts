import { readBoard } from "snakes-and-ladders/formats";
import { describe, expect, it } from "vitest";
import { needsCount } from "../../src/engine/data/board-data.js";
import { builtInEffectNames } from "../../src/engine/effects/built-in.js";
import { effectSpellings } from "../../src/text/en/effect-spellings.js";
import { effects } from "../../src/text/en/effects.js";

describe.each(builtInEffectNames)("the built-in effect %s", (effect) => {
  const count = needsCount(effect) ? " 3" : "";
  it.each([effect + count, effects[effect].name + count])("is read under the name %j", (name) => {
    const files = [
      `size 30\n${name} on 10`,
      `Size,30\nSquare,Effect\n10,${name}`,
      JSON.stringify({ size: 30, squares: [{ at: 10, effect: name }] }),
    ];
    for (const file of files) {
      expect(readBoard(file), file).toMatchObject({ board: { squares: [{ at: 10, effect }] }, warnings: [] });
    }
  });

  it("is read from the example that a refusal offers", () => {
    expect(readBoard(`size 100\n${effectSpellings[effect].example}`).board.squares).toMatchObject([{ effect }]);
  });
});
