import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, createView, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { LaddersError } from "../common/errors.js";
import { quote } from "../common/unchecked.js";
import { type Dice, diceFromBytes } from "./dice.js";
import { threefry } from "./threefry.js";

export type Seed = string | number;

const block = new Uint8Array(8);
const blockView = createView(block);

/** Dice that give the same rolls for the same seed, on every machine and in every release. */
export function seededDice(seed: Seed): Dice {
  const [key0, key1] = keyOf(seed);
  return diceFromBytes((index, blockNumber) => {
    threefry(key0, key1, index, blockNumber, blockView);
    return block;
  });
}

/** Hashing the seed keeps "game-1" and "game-2" unrelated, and lets a seed be any text. */
export function keyOf(seed: Seed): readonly [number, number] {
  // A missing seed would otherwise be hashed as the text "undefined", and every game would be the same.
  if (typeof seed !== "string" && typeof seed !== "number") {
    throw new LaddersError("unreadable", `A seed is text or a number; found ${quote(seed)}.`);
  }
  block.set(sha256(utf8ToBytes(String(seed))).slice(0, block.length));
  return [blockView.getInt32(0, true), blockView.getInt32(4, true)];
}

export function randomSeed(): string {
  return bytesToHex(randomBytes(6));
}
