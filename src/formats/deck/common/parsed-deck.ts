import { LaddersError } from "../../../engine/common/errors.js";
import type { Message } from "../../../engine/common/messages.js";
import { excerpt } from "../../../engine/common/unchecked.js";
import {
  checkDeck,
  checkQuestion,
  type Deck,
  type DeckWarning,
  deckLimits,
  type Question,
} from "../../../questions/deck.js";
import { deckMessages } from "../../../questions/messages.js";
import { refuseIfTooMany } from "../../input/limits.js";
import { aboutAQuestion, faults, notes, refusals, type WhichQuestion } from "./messages.js";

export interface DeckReading {
  readonly deck: Deck;
  /** Every guess that was made, and everything that was left out. */
  readonly warnings: readonly DeckWarning[];
}

/** A question as a file gives it, before it is checked. */
export interface ParsedQuestion {
  readonly text: string;
  readonly right?: readonly string[];
  readonly wrong?: readonly string[];
  readonly tolerance?: number | string | undefined;
  readonly explanation?: string | undefined;
  /** Whether a picture or a sound was taken out of it. */
  readonly hasMedia?: boolean;
  /** What was assumed in reading it. */
  readonly notes?: readonly Message[];
  /** Why it cannot be played, where only its reader can tell. */
  readonly fault?: Message;
}

/** Collects the questions and warnings of a file. Every reader fills in one of these. */
export class ParsedDeck {
  name = "";
  readonly #questions: Question[] = [];
  readonly #warnings: DeckWarning[] = [];
  readonly #leftOut: Message[] = [];

  /** Keeps a question, or leaves it out with a warning if it cannot be played. */
  add(where: WhichQuestion["where"], given: ParsedQuestion): void {
    refuseIfTooManyQuestions(this.#questions.length + this.#leftOut.length + 1);
    const which = { where, text: excerpt(given.text.slice(0, 100).replace(/\s+/g, " ").trim() || undefined) };
    const fault = given.fault ?? mediaFault(given);
    const checked = fault ? { fault, question: undefined } : checkQuestion(given);
    if (!checked.question) {
      const message = aboutAQuestion.leftOut({ ...which, cause: checked.fault });
      this.#leftOut.push(message);
      this.warn("left-out", message);
      return;
    }
    const question = this.#questions.push(checked.question) - 1;
    const warnAbout = (code: string, causes: readonly Message[]): void => {
      for (const cause of causes) this.#warnings.push({ code, ...aboutAQuestion.kept({ ...which, cause }), question });
    };
    warnAbout("media", given.hasMedia ? [notes.media()] : []);
    warnAbout("assumed", given.notes ?? []);
    warnAbout("changed", checked.changes);
  }

  warn(code: string, message: Omit<DeckWarning, "code">): void {
    this.#warnings.push({ code, ...message });
  }

  toReading(): DeckReading {
    const [cause] = this.#leftOut;
    if (this.#questions.length === 0) {
      throw new LaddersError("unreadable", cause ? deckMessages.nonePlayable({ cause }) : refusals.noQuestions());
    }
    return { deck: checkDeck({ name: this.name, questions: this.#questions }).deck, warnings: this.#warnings };
  }
}

export function refuseIfTooManyQuestions(count: number): void {
  refuseIfTooMany(count, deckLimits.maxQuestions, refusals.tooManyQuestions);
}

/** An early check, for rows of which some may be titles or empty but for a number. */
export function refuseIfFarTooMany(rows: number): void {
  refuseIfTooManyQuestions(rows / 2);
}

function mediaFault({ text, right = [], hasMedia }: ParsedQuestion): Message | undefined {
  const lostItsKey = right.length > 0 && !right.some(Boolean);
  if (hasMedia && (text === "" || lostItsKey)) return faults.onlyMedia();
  return lostItsKey ? faults.noKey() : undefined;
}
