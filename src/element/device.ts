/** What the device prefers, and whether the page is out of sight. */
export class Device {
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  get theme(): "light" | "dark" {
    return this.#dark.matches ? "dark" : "light";
  }

  /** A hidden page's timers are slowed, so its moves would pile up if they were animated. */
  get skipsAnimation(): boolean {
    return this.#reducedMotion.matches || document.hidden;
  }

  /** Returns the function that stops watching. */
  watch(onTheme: () => void, onMotion: () => void): () => void {
    const watched = [
      [this.#dark, "change", onTheme],
      [this.#reducedMotion, "change", onMotion],
      [document, "visibilitychange", onMotion],
    ] as const;
    for (const [target, type, listener] of watched) target.addEventListener(type, listener);
    return () => {
      for (const [target, type, listener] of watched) target.removeEventListener(type, listener);
    };
  }
}
