import { drawAlertStart, type Geometry, type Scene } from "../art/index.js";
import { type Jump, jumpKind } from "../engine/data/board-data.js";
import { append, setAttribute, setMarkup } from "./dom.js";
import { transformFor } from "./placement.js";
import type { TimelineStep } from "./timeline.js";

/** A snake notices a piece that comes within this many squares of its head. */
const NOTICE_WITHIN = 1;
/** How long it stays alert after the step that it noticed. */
const ALERT_MS = { watching: 1200, laughing: 1600 };
/** Enough to hide the head that is in the drawing. */
const GROWTH = 1.5;

/** Snakes that notice pieces. An alert head is a small element over the one in the drawing, which is never repainted. */
export class SnakeLayer {
  readonly #element: HTMLElement;
  readonly #geometry: Geometry;
  readonly #scene: Scene;
  readonly #snakes: readonly Jump[];
  readonly #alert = new Map<Jump, HTMLElement>();

  constructor(board: HTMLElement, geometry: Geometry, scene: Scene) {
    this.#element = append(board, "div", "snakes");
    setAttribute(this.#element, "aria-hidden", true);
    this.#geometry = geometry;
    this.#scene = scene;
    this.#snakes = geometry.jumps.filter((jump) => jumpKind(jump) === "snake");
  }

  /** A snake watches a piece that comes near, and laughs along with one that is about to slide down it. */
  notice(step: TimelineStep, pace: number): void {
    for (const snake of this.#snakes) {
      if ("motion" in step && Math.abs(step.motion.to - snake.from) <= NOTICE_WITHIN)
        this.#show(snake, step.motion.to, step.milliseconds + ALERT_MS.watching * pace);
      else if ("hop" in step && step.hop.type === "snake" && step.hop.from === snake.from)
        this.#show(snake, undefined, step.milliseconds + ALERT_MS.laughing * pace);
    }
  }

  #show(snake: Jump, watched: number | undefined, duration: number): void {
    const { markup, spot } = drawAlertStart(snake, this.#geometry, this.#scene, watched);
    const earlier = this.#alert.get(snake);
    earlier?.remove();
    const head = append(this.#element, "div", "alert-snake");
    this.#alert.set(snake, head);
    setMarkup(head, markup);

    const grown = (growth: number, tilt = 0): string => transformFor({ ...spot, scale: spot.scale * growth, tilt });
    const sway = watched === undefined ? 9 : 3;
    const transforms = [
      grown(earlier ? GROWTH : 1),
      ...[-1, 1, -1, 1, -1, 0].map((side) => grown(GROWTH, side * sway)),
    ];
    const keyframes = [...transforms, grown(1)].map((transform) => ({ transform, easing: "ease-in-out" }));
    head.animate(keyframes, { duration, fill: "forwards" }).onfinish = () => {
      head.remove();
      if (this.#alert.get(snake) === head) this.#alert.delete(snake);
    };
  }
}
