import type { Prompt } from "../../../questions/dealing.js";
import { deckLimits } from "../../../questions/deck.js";
import type { Answer } from "../../../questions/marking.js";
import type { MarkedAnswer } from "../../../questions/quiz-game.js";
import { terminal, texts } from "../../../text/en/index.js";
import { sanitize } from "../../output.js";
import type { BoxLine } from "../../terminal/box.js";
import { lettersOf } from "../../terminal/width.js";
import { markingLines, optionKeys, promptIn, questionLines } from "../card.js";
import type { CardState } from "./frame.js";

const words = terminal.question;

/** A question on the full screen, and what has been typed in answer to it so far. */
export class QuestionCard {
  readonly #title: string;
  readonly #stake: string;
  readonly #prompt: Prompt;
  #typed = "";

  constructor(name: string, stake: string, prompt: Prompt) {
    this.#title = texts.card.heading(name);
    this.#stake = stake;
    this.#prompt = prompt;
  }

  get state(): CardState {
    const { kind } = this.#prompt;
    const keys = optionKeys(this.#prompt);
    const help = {
      choice: words.keys.choice(`${keys[0]}-${keys.at(-1)}`),
      typed: words.keys.typed,
      open: words.keys.open,
    };
    return {
      title: this.#title,
      lines: [{ text: this.#stake }, { text: "" }, ...questionLines(this.#prompt)],
      ...(kind === "typed" && { typed: sanitize(this.#typed) }),
      keys: help[kind],
    };
  }

  /** Whether letters are an answer here, and not commands. */
  get isTyping(): boolean {
    return this.#prompt.kind === "typed";
  }

  /** Returns the answer, if this key completes one. */
  press(key: string): Answer | undefined {
    const { kind, options = [] } = this.#prompt;
    const lowerCase = key.toLowerCase();
    if (kind === "choice") return options[optionKeys(this.#prompt).indexOf(lowerCase)];
    if (kind === "open") return lowerCase === "y" || lowerCase === "n" ? lowerCase === "y" : undefined;
    // The keys that roll are often pressed once too often, so neither may begin an answer or give an empty one.
    if (key === "enter") return this.#typed.trim() || undefined;
    if (key === "backspace") this.#typed = lettersOf(this.#typed).slice(0, -1).join("");
    const isCharacter = [...key].length === 1;
    if (isCharacter && this.#typed.length < deckLimits.maxTextLength) this.#typed = (this.#typed + key).trimStart();
    return undefined;
  }
}

/** The question again, with its marking in place of its options. */
export function markedCard(name: string, marked: MarkedAnswer): CardState {
  const question: BoxLine[] = questionLines({ kind: "open", text: promptIn(marked).text });
  return {
    title: texts.card.heading(name),
    lines: [...question, { text: "" }, ...markingLines(marked)],
    keys: words.keys.marked(marked.marking.right),
  };
}
