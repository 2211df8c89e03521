import { expect, test } from "vitest";
import { drawSecret, provableDice } from "../../src/engine/record/proof.js";
import { boards, Game } from "../../src/index.js";
import { auditDice } from "../../src/web/online/session/audit.js";

const SEAL = drawSecret();
const MEMBERS = [2, 5].map((id) => ({ id, name: "Sam", piece: "pawn", bot: false }));
const TICKET = { ...MEMBERS[1], picture: "owl", token: "token", entropy: "ours" };

function recordOf(entropy = ["theirs", "ours"], seal = SEAL) {
  const game = new Game({ board: boards.meadow, players: MEMBERS, dice: provableDice(seal.secret, entropy) });
  game.start();
  while (game.status === "in-progress") game.roll();
  return { ...structuredClone(game.toRecord()), proof: { ...seal, entropy } };
}

const keysAfter = ({ rolls }) => ({
  commitment: SEAL.commitment,
  tickets: [TICKET],
  watched: rolls.map(({ dice }) => dice.join()),
});

test("an honest record is fair to a player, and committed to a watcher", () => {
  const record = recordOf();
  expect(auditDice(record, keysAfter(record), MEMBERS)).toBe("fair");
  expect(auditDice(record, { ...keysAfter(record), tickets: [] }, MEMBERS)).toBe("committed");
});

test("a changed roll is found, even if it is the one that was watched", () => {
  const record = recordOf();
  record.rolls[0].dice = [record.rolls[0].dice[0] === 1 ? 2 : 1];
  expect(auditDice(record, keysAfter(record), MEMBERS)).toBe("badProof");
});

test.each([
  ["replaced", ["theirs", "other"]],
  ["moved to another seat", ["ours", "theirs"]],
])("our entropy %s is found, though the record agrees with itself", (_, entropy) => {
  const record = recordOf(entropy);
  expect(auditDice(record, keysAfter(record), MEMBERS)).toBe("wrongEntropy");
});

test("a secret under another commitment is found", () => {
  const record = recordOf(undefined, drawSecret());
  expect(auditDice(record, keysAfter(record), MEMBERS)).toBe("badProof");
});

test("a record that differs from what was watched is found", () => {
  const record = recordOf();
  const keys = keysAfter(record);
  const changed = keys.watched.with(0, keys.watched[0] === "1" ? "2" : "1");
  for (const watched of [changed, keys.watched.slice(0, -1), [...keys.watched, "1"]]) {
    expect(auditDice(record, { ...keys, watched }, MEMBERS)).toBe("wrongRolls");
  }
});
