import { drawPicture, type Expression, type Picture } from "../art/index.js";
import { append, setAttribute, setMarkup } from "./dom.js";
import { type Pose, type Reaction, transformOfPose } from "./reactions.js";
import type { Timing } from "./timeline-player.js";

const LANDING_MS = 560;
/** An expression outlasts its step by this much. A fast game does not shorten it, since it holds nothing up. */
const LINGER_MS = 1000;

/** The picture on a piece. It acts out reactions, while the piece around it travels. */
export class PieceFace {
  readonly element: HTMLElement;
  #picture: Picture | undefined;
  #drawing: string | undefined;
  #resting: Expression | undefined;
  #passing: Expression | undefined;
  #drawn: { picture?: Picture; drawing?: string | undefined; expression?: Expression | undefined } = {};
  #animation: Animation | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(piece: HTMLElement) {
    this.element = append(piece, "span", "piece-picture");
    setAttribute(this.element, "aria-hidden", true);
  }

  /** `resting` is its expression between reactions. */
  show(picture: Picture, drawing: string | undefined, resting: Expression | undefined): void {
    this.#picture = picture;
    this.#drawing = drawing;
    this.#resting = resting;
    this.#draw();
  }

  /** Takes the place of any earlier reaction. With reduced motion, only the expression changes. */
  react({ expression, poses, landing = [] }: Reaction, milliseconds: number, { pace, reducedMotion }: Timing): void {
    this.#begin(expression);
    if (expression) this.#timer = setTimeout(() => this.stop(), milliseconds + LINGER_MS * Math.max(1, pace));
    if (reducedMotion) return;
    const duration = milliseconds + (landing.length > 0 ? LANDING_MS * pace : 0);
    const split = milliseconds / duration;
    this.#animation = this.element.animate([...keyframesOf(poses, 0, split), ...keyframesOf(landing, split, 1)], {
      duration,
    });
  }

  stop(): void {
    this.#begin(undefined);
  }

  #begin(expression: Expression | undefined): void {
    clearTimeout(this.#timer);
    this.#animation?.cancel();
    this.#passing = expression;
    this.#draw();
  }

  #draw(): void {
    const [picture, drawing, drawn] = [this.#picture, this.#drawing, this.#drawn];
    const expression = drawing ? undefined : (this.#passing ?? this.#resting);
    if (!picture || (picture === drawn.picture && drawing === drawn.drawing && expression === drawn.expression)) return;
    this.#drawn = { picture, drawing, expression };
    setMarkup(this.element, drawing ?? drawPicture(picture, "colour", expression));
  }
}

/** Spreads poses evenly from one offset to another. */
function keyframesOf(poses: readonly Pose[], from: number, to: number): Keyframe[] {
  return poses.map((pose, index) => ({
    transform: transformOfPose(pose),
    offset: Math.min(to, from + ((to - from) * index) / (poses.length - 1)),
    easing: "ease-in-out",
  }));
}
