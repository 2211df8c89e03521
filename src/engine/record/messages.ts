import { type Causes, defineMessages, summaryOf } from "../common/messages.js";
import { type Excerpt, type Found, inEnglish } from "../common/unchecked.js";

type BadField = Found & { field: string };
/** `index` is the roll's place in the record's list, from 0. */
type AtRoll = { index: number };

export const recordMessages = defineMessages("record", {
  notARecord: ({ format }: { format: string }) => `This is not a saved game: it does not say "format": "${format}".`,
  badVersion: (field: BadField & { newest: number }) => damagedField(field, field.newest),
  notAnObject: (field: BadField) => damagedField(field, "an object"),
  notAList: (field: BadField) => damagedField(field, "a list"),
  notTrueOrFalse: (field: BadField) => damagedField(field, "true or false"),
  tooManyRolls: ({ most, count }: { most: number; count: number }) =>
    `A game has at most ${most} rolls, and this record has ${count}.`,
  badProof: () => 'A proof has a "commitment", a "secret" and any "stream" in text, and a list of texts for "entropy".',
  noPlayers: () => "The record is damaged. It has started, but has no players.",
  wrongResult: ({ rolls, field, played, found }: BadField & { rolls: number; played: Excerpt }) =>
    `The record is damaged. After roll ${rolls}, "${field}" is ${inEnglish(played)}, but it states ${inEnglish(found)}.`,
  damagedAtRoll: ({ index, causes }: AtRoll & Causes) =>
    `The record is damaged at roll ${index + 1} (rolls[${index}]). ${summaryOf(causes)}`,
  notARoll: ({ found }: Found) => `A roll is like {"dice": [4]}; found ${inEnglish(found)}.`,
  answerMissing: () => "It needs an answer, and has none.",
  choiceMissing: () => "It needs a choice, and has none.",
});

// Marked pure, so that a bundler leaves the group out of programs that use no proofs.
export const proofMessages = /* @__PURE__ */ defineMessages("proof", {
  failed: ({ causes }: Causes) => `The proof does not hold. ${summaryOf(causes)}`,
  missing: () => "The record has none: only an online game that has ended does.",
  badSecret: () => "A secret is 32 bytes, written as 64 hex digits.",
  badEntropy: ({ found }: Found) => `Each entropy is up to 64 letters, digits, _ and -; found ${inEnglish(found)}.`,
  otherSecret: () => "The secret is not the one that was committed to.",
  otherCommitment: ({ commitment }: { commitment: string }) =>
    `The record's commitment is ${commitment}, and not the one that was seen.`,
  entropyCount: ({ players, entropies }: { players: number; entropies: number }) =>
    `There are ${players} players, but ${entropies} entropies.`,
  otherRoll: ({ index, found, proven }: AtRoll & Found & { proven: readonly number[] }) =>
    `Roll ${index + 1} (rolls[${index}]) is ${inEnglish(found)}, but the proof gives [${proven}].`,
});

function damagedField({ field, found }: BadField, wanted: string | number): string {
  return `The record is damaged. "${field}" must be ${wanted}; found ${inEnglish(found)}.`;
}
