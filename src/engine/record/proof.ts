// Provably fair dice. After the game, anyone can check that the rolls were fixed before it, and that nobody chose them.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { LaddersError } from "../common/errors.js";
import { excerpt } from "../common/unchecked.js";
import { type Dice, diceFromBytes } from "../dice/dice.js";
import { proofMessages } from "./messages.js";

export interface Proof {
  /** The SHA-256 of the secret's bytes, in hex. It is published before anyone joins. */
  readonly commitment: string;
  /** 32 bytes in hex, revealed when the game has ended. */
  readonly secret: string;
  /** What each seat contributed after seeing the commitment. */
  readonly entropy: readonly string[];
  /** In a race, the player's id. It gives each player dice of their own, from the one secret. */
  readonly stream?: string;
}

export const ENTROPY_PATTERN = "^[A-Za-z0-9_-]{0,64}$";

/** Draws a secret. Publish the commitment, and keep the secret until the game has ended. */
export function drawSecret(): Pick<Proof, "commitment" | "secret"> {
  const secret = bytesToHex(randomBytes(32));
  return { commitment: commitmentTo(secret), secret };
}

export function commitmentTo(secret: string): string {
  return bytesToHex(sha256(secretBytes(secret)));
}

/** Dice in which every roll follows from the secret and the players' entropy. */
export function provableDice(secret: string, entropy: readonly string[], stream?: string): Dice {
  return provableDiceBy((key, text) => hmac(sha256, key, utf8ToBytes(text)), secret, entropy, stream);
}

type HmacSha256 = (key: Uint8Array, text: string) => Uint8Array;

/** For a host with an HMAC of its own. Node's takes half the time of the portable one. */
export function provableDiceBy(sign: HmacSha256, secret: string, entropy: readonly string[], stream?: string): Dice {
  const key = secretBytes(secret);
  const pattern = new RegExp(ENTROPY_PATTERN);
  if (!Array.isArray(entropy) || !entropy.every((part) => typeof part === "string" && pattern.test(part))) {
    throw new LaddersError("proof-failed", proofMessages.badEntropy({ found: excerpt(entropy) }));
  }
  const joined = `${stream === undefined ? "" : `${stream}/`}${entropy.join(",")}`;
  return diceFromBytes((index, block) => sign(key, `${joined}:${index}:${block}`));
}

function secretBytes(secret: unknown): Uint8Array {
  if (typeof secret === "string" && /^[\da-f]{64}$/i.test(secret)) return hexToBytes(secret);
  throw new LaddersError("proof-failed", proofMessages.badSecret());
}
