import { createHmac } from "node:crypto";
import type { Dice } from "../../engine/dice/dice.js";
import { type Proof, provableDiceBy } from "../../engine/record/proof.js";

/** The dice that a proof describes, with Node's HMAC. */
export function diceOf({ secret, entropy, stream }: Proof): Dice {
  return provableDiceBy(hmac, secret, entropy, stream);
}

function hmac(key: Uint8Array, text: string): Uint8Array {
  // By way of text, the bytes come from Node's pool. `digest()` would allocate a buffer, which costs a third more.
  return Buffer.from(createHmac("sha256", key).update(text).digest("binary"), "binary");
}
