const WIDTH = 40;
const REDRAW_MS = 100;

/** A bar on standard error, if that is a terminal. It appears only once a job has run for a moment. */
export class ProgressBar {
  #lastDrawn = performance.now();
  #isShown = false;

  show(share: number): void {
    if (!process.stderr.isTTY || performance.now() - this.#lastDrawn < REDRAW_MS) return;
    const filled = Math.round(WIDTH * share);
    process.stderr.write(`\r${"█".repeat(filled)}${"░".repeat(WIDTH - filled)} ${Math.floor(100 * share)}%`);
    this.#lastDrawn = performance.now();
    this.#isShown = true;
  }

  clear(): void {
    if (this.#isShown) process.stderr.write(`\r${" ".repeat(WIDTH + 5)}\r`);
  }
}
