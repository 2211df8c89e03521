// What fuzzing has found, each as the smallest input that shows it.

import { readFileSync } from "node:fs";
import { Board, Game, verifyRecord } from "snakes-and-ladders";
import { readBoard } from "snakes-and-ladders/formats";
import { describe, expect, it } from "vitest";
import { refusal } from "../support/games.js";
import { expectSoundBoard } from "./oracles.js";

describe("a board", () => {
  it("has no effect without a name, which CSV could not hold", () => {
    expect(refusal(() => Board.from({ size: 9, jumps: [], squares: [{ at: 2, effect: "" }] })).code).toBe("unreadable");
  });

  it.each(["\u2028```", "a\u2029sep=;\u2029b"])("keeps the name %j, in which no line starts", (name) => {
    expectSoundBoard(Board.from({ name, size: 9, jumps: [] }));
  });

  it.each([
    ["ligatures", "ﷺ".repeat(100_000)],
    ["accents", "\u0301\u0323".repeat(51)],
  ])("is refused if its %s would be slow to normalise", (_, title) => {
    expect(refusal(() => readBoard(`${title}\n3 22`)).code).toBe("limit");
  });
});

describe("a record", () => {
  const record = JSON.parse(readFileSync(new URL("../samples/record-proof-v1.json", import.meta.url), "utf8"));
  const deep = JSON.parse(`${"[".repeat(20_000)}${"]".repeat(20_000)}`);
  const withProof = (change) => ({ ...record, proof: { ...record.proof, ...change } });

  it("fails its proof with dice that are nested too deep to print", () => {
    expect(refusal(() => verifyRecord({ ...record, rolls: [{ dice: deep }] })).code).toBe("proof-failed");
  });

  it("is refused with a proof that is not text", () => {
    for (const change of [{ commitment: { toString: 1 } }, { secret: deep }, { entropy: deep }]) {
      expect(refusal(() => verifyRecord(withProof(change))).code).toBe("proof-failed");
      expect(refusal(() => Game.fromRecord(withProof(change))).code).toBe("proof-failed");
    }
  });

  it("is saved again without what rode along in its proof", () => {
    expect(Object.keys(verifyRecord(withProof({ deep })).toRecord().proof)).toEqual(Object.keys(record.proof));
  });
});
