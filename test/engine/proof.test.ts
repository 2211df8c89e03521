import { createHash, createHmac } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { drawSecret, Game, provableDice, verifyRecord } from "../../src/index.js";
import { laddersJson, scratchFolder } from "../support/cli.js";

const SECRET = "0123456789abcdef".repeat(4);
const sha256 = (hex) => createHash("sha256").update(Buffer.from(hex, "hex")).digest("hex");
const sample = () => JSON.parse(readFileSync(new URL("../samples/record-proof-v1.json", import.meta.url), "utf8"));

/** The published procedure, with none of the engine's code. */
function published(entropy, n, { count, sides }) {
  const faces = [];
  for (let block = 0; faces.length < count; block++) {
    const bytes = createHmac("sha256", Buffer.from(SECRET, "hex")).update(`${entropy.join(",")}:${n}:${block}`);
    for (const b of bytes.digest()) if (b < 256 - (256 % sides)) faces.push((b % sides) + 1);
  }
  return faces.slice(0, count);
}

function verifyFile(record, ...flags) {
  const file = join(scratchFolder(), "record.json");
  writeFileSync(file, JSON.stringify(record));
  return laddersJson(["verify", file, ...flags]);
}

// 86 sides pass over the most bytes. No legal throw is likely to need a second block, but 40 dice always do.
test.each([
  [1, 6],
  [2, 6],
  [1, 2],
  [3, 20],
  [10, 86],
  [10, 100],
  [40, 86],
])("%id%i rolls as published", (count, sides) => {
  for (const entropy of [[""], ["k3J", "", "_-".repeat(32)]]) {
    const dice = provableDice(SECRET, entropy);
    for (let n = 0; n < 200; n++)
      expect(dice.roll({ count, sides }, n)).toEqual(published(entropy, n, { count, sides }));
  }
});

test("a commitment is the SHA-256 of a fresh secret's 32 bytes", () => {
  const { secret, commitment } = drawSecret();
  expect(secret).toMatch(/^[\da-f]{64}$/);
  expect(commitment).toBe(sha256(secret));
  expect(drawSecret().secret).not.toBe(secret);
});

test("a version 1 record verifies, and the command says how much that shows", async () => {
  const { commitment } = sample().proof;
  expect(verifyRecord(sample(), { commitment }).endedBy).toBe("win");
  const [seen, unseen] = await Promise.all([verifyFile(sample(), "--commitment", commitment), verifyFile(sample())]);
  expect(seen).toMatchObject({ status: 0, json: { verified: true }, stderr: "" });
  expect(unseen).toMatchObject({ status: 0, stderr: expect.stringContaining("agrees with itself") });
});

const failure = expect.objectContaining({ code: "proof-failed" });

test.each([
  ["one roll", ({ rolls }) => rolls[1].dice.fill((rolls[1].dice[0] % 6) + 1)],
  ["one entropy", ({ proof }) => proof.entropy.fill("other", 1)],
  ["the secret", ({ proof }) => Object.assign(proof, { secret: SECRET })],
  [
    "the secret and its commitment",
    ({ proof }) => Object.assign(proof, { secret: SECRET, commitment: sha256(SECRET) }),
  ],
  ["the winner", ({ result }) => result.ranking.fill(1 - result.ranking[0])],
  ["the whole proof", (record) => Object.assign(record, { proof: undefined })],
])("a record with %s altered fails", async (_, alter) => {
  const record = sample();
  alter(record);
  expect(() => verifyRecord(record)).toThrow(failure);
  expect(await verifyFile(record)).toMatchObject({ status: 1, json: { error: failure } });
});

test("a valid record fails against another commitment", async () => {
  expect(() => verifyRecord(sample(), { commitment: sha256(SECRET) })).toThrow(failure);
  expect(await verifyFile(sample(), "--commitment", sha256(SECRET))).toMatchObject({ json: { error: failure } });
});

test("a record keeps its proof when it is opened and saved, unless its game was changed", () => {
  const game = Game.fromRecord(sample());
  expect(verifyRecord(game.toRecord(), { commitment: sample().proof.commitment }).ranking).toEqual(game.ranking);
  game.undo();
  expect(game.toRecord()).not.toHaveProperty("proof");
  game.redo();
  expect(game.toRecord().proof).toEqual(sample().proof);
});
