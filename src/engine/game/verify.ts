import { LaddersError } from "../common/errors.js";
import { isFields, quote, sameValue } from "../common/unchecked.js";
import { commitmentTo, provableDice } from "../record/proof.js";
import { type GameRecord, parseRecord } from "../record/record.js";
import { rulesetOf } from "../turn/ruleset.js";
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
    throw failed(`The proof does not hold. ${error.message}`);
  }
}

function checkRolls(
  { proof, players, rolls, board, rules }: GameRecord,
  seen: string | undefined,
  effects: Kinds["effects"],
): void {
  if (!isFields(proof)) throw failed("The record has none: only an online game that has ended does.");
  const dice = provableDice(proof.secret, proof.entropy);
  const actual = commitmentTo(proof.secret);
  if (proof.commitment.toLowerCase() !== actual) throw failed("The secret is not the one that was committed to.");
  if (seen !== undefined && (typeof seen !== "string" || seen.trim().toLowerCase() !== actual)) {
    throw failed(`The record's commitment is ${actual}, and not the one that was seen.`);
  }
  if (proof.entropy.length !== players.length) {
    throw failed(`There are ${players.length} players, but ${proof.entropy.length} entropies.`);
  }
  const shape = rulesetOf(board, rules, effects).dice;
  for (const [index, roll] of rolls.entries()) {
    const proven = dice.roll(shape, index);
    if (!sameValue(roll?.dice, proven)) {
      throw failed(
        `Roll ${index + 1} (rolls[${index}]) is ${quote(roll?.dice)}, but the proof gives ${quote(proven)}.`,
      );
    }
  }
}

function failed(message: string): LaddersError {
  return new LaddersError("proof-failed", message);
}
