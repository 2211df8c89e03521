import { LaddersError } from "../common/errors.js";
import type { Message } from "../common/messages.js";
import { excerpt, isFields, sameValue } from "../common/unchecked.js";
import { proofMessages } from "../record/messages.js";
import { commitmentTo, provableDice } from "../record/proof.js";
import { type GameRecord, parseRecord } from "../record/record.js";
import { rulesetOf } from "../validation/check-ruleset.js";
import type { Kinds } from "../validation/kinds.js";
import { checkedOptions } from "../validation/options.js";
import { Game } from "./game.js";

export interface VerifyOptions extends Kinds {
  /** The commitment that was seen before the game. Without it, a record is only shown to agree with itself. */
  readonly commitment?: string | undefined;
}

/** Checks that every roll of a record follows from its proof, and returns the game. Else it throws `proof-failed`. */
export function verifyRecord(input: unknown, options: VerifyOptions = {}): Game {
  const { commitment, pieces, effects } = checkedOptions(options, ["commitment", "pieces", "effects"]);
  const record = parseRecord(input);
  try {
    checkRolls(record, commitment, effects);
    return Game.fromRecord(record, { pieces, effects });
  } catch (error) {
    if (!(error instanceof LaddersError) || error.code === "unknown-kind") throw error;
    throw failed(proofMessages.failed({ causes: error.faults }));
  }
}

function checkRolls(
  { proof, players, rolls, board, rules }: GameRecord,
  seen: string | undefined,
  effects: Kinds["effects"],
): void {
  if (!isFields(proof)) throw failed(proofMessages.missing());
  const dice = provableDice(proof.secret, proof.entropy, proof.stream);
  const actual = commitmentTo(proof.secret);
  if (proof.commitment.toLowerCase() !== actual) throw failed(proofMessages.otherSecret());
  if (seen !== undefined && (typeof seen !== "string" || seen.trim().toLowerCase() !== actual)) {
    throw failed(proofMessages.otherCommitment({ commitment: actual }));
  }
  if (proof.entropy.length !== players.length) {
    throw failed(proofMessages.entropyCount({ players: players.length, entropies: proof.entropy.length }));
  }
  const shape = rulesetOf(board, rules, effects).dice;
  for (const [index, roll] of rolls.entries()) {
    const proven = dice.roll(shape, index);
    if (!sameValue(roll?.dice, proven)) {
      throw failed(proofMessages.otherRoll({ index, found: excerpt(roll?.dice), proven }));
    }
  }
}

function failed(message: Message): LaddersError {
  return new LaddersError("proof-failed", message);
}
