import { append, setAttribute } from "../board-view/dom.js";
import type { PlayWords } from "../text/language.js";

/** Several are kept, since moves may come faster than they are read out. */
const MOST_LINES = 20;

/** An unseen log, which a screen reader reads out as it grows. */
export class Announcer {
  readonly #log: HTMLElement;

  constructor(root: ShadowRoot) {
    this.#log = append(root, "div", "announcements");
    setAttribute(this.#log, "role", "log");
    setAttribute(this.#log, "aria-live", "polite");
  }

  say(sentences: string, { locale, direction }: PlayWords["language"]): void {
    if (!sentences) return;
    Object.assign(append(this.#log, "p", ""), { textContent: sentences, lang: locale, dir: direction });
    if (this.#log.childElementCount > MOST_LINES) this.#log.firstElementChild?.remove();
  }

  clear(): void {
    this.#log.replaceChildren();
  }
}
