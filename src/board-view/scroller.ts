import type { Geometry, Point } from "../art/index.js";
import { setAttribute } from "./dom.js";

/** Keeps a point of the board in the middle of its frame, where the board is too large for the frame. */
export class Scroller {
  readonly #frame: HTMLElement;
  readonly #geometry: Geometry;
  readonly #observer = new ResizeObserver(() => this.#scroll());
  #point: Point | undefined;
  #behavior: ScrollBehavior = "smooth";

  constructor(frame: HTMLElement, geometry: Geometry) {
    this.#frame = frame;
    this.#geometry = geometry;
  }

  follow(point: Point, behavior: ScrollBehavior): void {
    this.#behavior = behavior;
    if (point.x === this.#point?.x && point.y === this.#point.y) return;
    this.#point = point;
    // Observing afresh calls the observer once after the next layout. Measuring here would force a layout.
    this.#observer.disconnect();
    this.#observer.observe(this.#frame);
  }

  stop(): void {
    this.#observer.disconnect();
  }

  #scroll(): void {
    if (!this.#point) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.#frame;
    const overflows = scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
    // A keyboard can scroll only what it can focus.
    setAttribute(this.#frame, "tabindex", overflows ? 0 : undefined);
    this.#frame.scrollTo({
      left: (this.#point.x / this.#geometry.width) * scrollWidth - clientWidth / 2,
      top: (this.#point.y / this.#geometry.height) * scrollHeight - clientHeight / 2,
      behavior: this.#behavior,
    });
  }
}
