import { emitKeypressEvents, type Key } from "node:readline";

/** In characters. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Switches to the alternate screen, hides the cursor, and turns line wrapping off. */
const ENTER_FULL_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE_FULL_SCREEN = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** What `key` returns for Ctrl-C, Ctrl-D, a signal to stop, or the end of input. */
export const STOP = "stop";

/** Takes over the whole terminal until `close`, to show frames and read single keys. */
export class Screen {
  readonly #keys: string[] = [];
  #wake: () => void = () => {};
  #frame: (size: Size) => readonly string[] = () => [];

  constructor() {
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on("keypress", this.#onKey).on("end", this.#onStop).resume();
    process.stdout.on("resize", this.#redraw).write(ENTER_FULL_SCREEN);
    for (const signal of STOP_SIGNALS) process.on(signal, this.#onStop);
  }

  /** Shows a frame, and again whenever the terminal changes size. */
  show(frame: (size: Size) => readonly string[]): void {
    this.#frame = frame;
    this.#redraw();
  }

  /** Waits for a while, or for less if a key is pressed. The key stays to be read. */
  async pause(milliseconds?: number): Promise<void> {
    if (this.#keys.length > 0) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      if (milliseconds !== undefined) timer = setTimeout(resolve, milliseconds);
    });
    clearTimeout(timer);
  }

  /** The next key: its character, or else a name such as "enter". It is nothing if the time runs out first. */
  async key(milliseconds?: number): Promise<string | undefined> {
    await this.pause(milliseconds);
    return this.#keys.shift();
  }

  close(): void {
    for (const signal of STOP_SIGNALS) process.off(signal, this.#onStop);
    process.stdout.off("resize", this.#redraw).write(LEAVE_FULL_SCREEN);
    process.stdin.off("keypress", this.#onKey).off("end", this.#onStop).setRawMode(false).pause();
  }

  readonly #redraw = (): void => {
    const size = { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
    const lines = this.#frame(size).slice(0, size.height);
    process.stdout.write(`\x1b[H${lines.map((line) => `\x1b[2K${line}`).join("\r\n")}\x1b[J`);
  };

  readonly #onKey = (text: string | undefined, { name, ctrl }: Key): void => {
    const key = text && !/\p{Cc}/u.test(text) ? text : name;
    if (ctrl && (name === "c" || name === "d")) this.#onStop();
    else if (key !== undefined && !ctrl) {
      this.#keys.push(key === "return" ? "enter" : key);
      this.#wake();
    }
  };

  readonly #onStop = (): void => {
    this.#keys.unshift(STOP);
    this.#wake();
  };
}
