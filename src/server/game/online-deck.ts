// The checks on a deck that is given with a new game, and on an answer to one of its questions.

import { LaddersError } from "../../engine/common/errors.js";
import { excerpt, isFields } from "../../engine/common/unchecked.js";
import { onlineDeckLimits } from "../../protocol/deck-limits.js";
import { onlineMessages } from "../../protocol/messages.js";
import type { Prompt } from "../../questions/dealing.js";
import { checkDeck } from "../../questions/deck.js";
import { type Answer, comparable } from "../../questions/marking.js";
import { Refusal } from "../refusal.js";

export function checkOnlineDeck(given: unknown): ReturnType<typeof checkDeck> {
  const { maxQuestions: most, maxBytes } = onlineDeckLimits;
  const found = isFields(given) && Array.isArray(given.questions) ? given.questions.length : 0;
  if (found > most) throw new LaddersError("limit", onlineMessages.tooManyQuestions({ most, found }));
  if (jsonBytesOf(given) > maxBytes)
    throw new Refusal(413, "limit", onlineMessages.deckTooLarge({ kibibytes: maxBytes / 1024 }));
  return checkDeck(given);
}

/** The size of a value as compact JSON. One that is nested too deeply to be written counts as too large. */
export function jsonBytesOf(value: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(value));
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}

/** A program may send a typed number as a number, and an option "True" as true. */
export function answerTo({ kind }: Prompt, given: Answer | number): Answer {
  return kind === "open" && typeof given === "boolean" ? given : String(given);
}

/** Refuses what could not be an answer to this question, so that a program's slip does not cost a player their turn. */
export function refuseIfUnfit({ kind, options }: Prompt, answer: Answer): void {
  const found = excerpt(answer);
  if (kind === "open" && typeof answer !== "boolean")
    throw new Refusal(400, "bad-answer", onlineMessages.notAJudgement({ found }));
  if (options && !options.map((option) => comparable(option)).includes(comparable(String(answer))))
    throw new Refusal(400, "bad-answer", onlineMessages.notAnOption({ found }));
}
