import { wayOf } from "../art/geometry.js";
import { drawAlertStart, type Geometry, type Scene } from "../art/index.js";
import type { Jump } from "../engine/data/board-data.js";
import { isJump } from "../engine/turn/move.js";
import { append, setAttribute, setMarkup } from "./dom.js";
import { transformFor } from "./placement.js";
import type { TimelineStep } from "./timeline.js";

/** A jump notices a piece that comes within this many squares of its start. */
const NOTICE_WITHIN = 1;
/** How long it stays alert after the step that it noticed. */
const ALERT_MS = { watching: 1200, taken: 1600 };
/** Enough to hide the start that is in the drawing. */
const GROWTH = 1.5;

/**
 * The starts of jumps, such as snakes' heads, that have noticed a piece. Each is a small element over the one in the
 * drawing, which is never repainted.
 */
export class AlertLayer {
  readonly #element: HTMLElement;
  readonly #alert = new Map<Jump, HTMLElement>();

  constructor(board: HTMLElement) {
    this.#element = append(board, "div", "alerts");
    setAttribute(this.#element, "aria-hidden", true);
  }

  /** A snake watches a piece that comes near, and laughs along with one that is about to slide down it. */
  notice(step: TimelineStep, pace: number, geometry: Geometry, scene: Scene): void {
    for (const jump of geometry.jumps) {
      const isNear = "motion" in step && Math.abs(step.motion.to - jump.from) <= NOTICE_WITHIN;
      const isTaken = "hop" in step && isJump(step.hop) && step.hop.from === jump.from;
      if (!(isNear || isTaken) || !wayOf(scene, jump).drawStart) continue;
      const drawn = drawAlertStart(jump, geometry, scene, isNear ? step.motion.to : undefined);
      this.#show(jump, drawn, isTaken ? 9 : 3, step.milliseconds + ALERT_MS[isTaken ? "taken" : "watching"] * pace);
    }
  }

  clear(): void {
    this.#element.replaceChildren();
    this.#alert.clear();
  }

  #show(jump: Jump, { markup, spot }: ReturnType<typeof drawAlertStart>, sway: number, duration: number): void {
    const earlier = this.#alert.get(jump);
    earlier?.remove();
    const start = append(this.#element, "div", "alert-start");
    this.#alert.set(jump, start);
    setMarkup(start, markup);

    const grown = (growth: number, tilt = 0): string => transformFor({ ...spot, scale: spot.scale * growth, tilt });
    const transforms = [
      grown(earlier ? GROWTH : 1),
      ...[-1, 1, -1, 1, -1, 0].map((side) => grown(GROWTH, side * sway)),
    ];
    const keyframes = [...transforms, grown(1)].map((transform) => ({ transform, easing: "ease-in-out" }));
    start.animate(keyframes, { duration, fill: "forwards" }).onfinish = () => {
      start.remove();
      if (this.#alert.get(jump) === start) this.#alert.delete(jump);
    };
  }
}
