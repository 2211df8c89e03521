import type { Seed } from "../engine/dice/seeded.js";
import { kindOf, type Question, type QuestionKind } from "./deck.js";
import { seededRandom, shuffled } from "./random.js";

/** A question that was answered. `question` is its index in the deck. */
export interface Asked {
  readonly seat: number;
  readonly question: number;
  readonly right: boolean;
}

/** A question as a player sees it before answering. It holds no key. */
export interface Prompt {
  readonly kind: QuestionKind;
  readonly text: string;
  readonly options?: readonly string[];
}

/** A missed question is the player's third from then. Each further miss doubles the wait, to leave room for new ones. */
const FIRST_WAIT = 3;

/**
 * The index of the question that `seat` is asked next. `past` is all that was asked from this deck, oldest first.
 * Nothing else is remembered, so a reload or an undo deals the same question again.
 */
export function dealNext(deckSize: number, seed: Seed, past: readonly Asked[], seat: number): number {
  const own = past.filter((asked) => asked.seat === seat);
  const justAsked = past.at(-1)?.question;
  const missed = missedQuestions(own);
  const [review] = [...missed]
    .filter(([question, { dueAt }]) => dueAt <= own.length && question !== justAsked)
    .sort(([, a], [, b]) => a.dueAt - b.dueAt);
  if (review) return review[0];

  const dealt = dealtSinceDeckRanOut(deckSize, past);
  const hadBefore = new Uint8Array(deckSize);
  for (const { question } of own) hadBefore[question] = 1;
  // The most important comes first. One that no question meets is passed over.
  const preferences: ((question: number) => boolean)[] = [
    (question) => question !== justAsked,
    (question) => question !== own.at(-1)?.question,
    (question) => !dealt[question],
    (question) => !missed.has(question),
    (question) => !hadBefore[question],
  ];
  let candidates = [...dealt.keys()];
  for (const isPreferred of preferences) {
    const preferred = candidates.filter(isPreferred);
    if (preferred.length > 0) candidates = preferred;
  }
  return candidates[seededRandom(seed, `deal ${past.length}`)(candidates.length)] ?? 0;
}

/** The questions that a player last got wrong. `dueAt` is how many they will have been asked when it comes back. */
function missedQuestions(own: readonly Asked[]): Map<number, { wait: number; dueAt: number }> {
  const missed = new Map<number, { wait: number; dueAt: number }>();
  own.forEach(({ question, right }, at) => {
    const lastWait = missed.get(question)?.wait;
    const wait = lastWait ? 2 * lastWait : FIRST_WAIT;
    if (!right) missed.set(question, { wait, dueAt: at + wait });
    else if (lastWait) missed.delete(question);
  });
  return missed;
}

/** For each question, 1 if it has been dealt. */
function dealtSinceDeckRanOut(deckSize: number, past: readonly Asked[]): Uint8Array {
  const dealt = new Uint8Array(deckSize);
  let count = 0;
  for (const { question } of past) {
    if (dealt[question]) continue;
    dealt[question] = 1;
    if (++count % deckSize === 0) dealt.fill(0);
  }
  return dealt;
}

/** `askedBefore` is how many questions the game has asked, so that one that comes back is shuffled afresh. */
export function promptOf(question: Question, seed: Seed, askedBefore: number): Prompt {
  const { text, right = [], wrong = [] } = question;
  const kind = kindOf(question);
  if (kind !== "choice") return { kind, text };
  // Sorted first, so that the order does not depend on which are right, even for someone who knows the seed.
  const options = [...right, ...wrong].sort();
  if (isTrueOrFalse(options))
    return { kind, text, options: /^t/i.test(options[0] ?? "") ? options : options.reverse() };
  return { kind, text, options: shuffled(options, seededRandom(seed, `options ${askedBefore}`)) };
}

/** A prompt has such options in the order True, False. */
function isTrueOrFalse(options: readonly string[]): boolean {
  const words = options.map((option) => option.toLowerCase());
  return words.length === 2 && words.includes("true") && words.includes("false");
}
