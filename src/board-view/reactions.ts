// How pieces show what is happening to them, with their faces and their bodies.

import { EXPRESSIONS, type Expression } from "../art/index.js";
import type { Hop } from "../engine/turn/move.js";
import type { Motion, TimelineStep } from "./timeline.js";

/** A piece's shape at one moment. What is left out is as it is at rest. */
export interface Pose {
  readonly size?: number;
  /** Above 1 it is tall and thin, and below 1 it is squashed. */
  readonly stretch?: number;
  /** In degrees, clockwise. */
  readonly tilt?: number;
  /** How far it is off the ground, in its own heights. */
  readonly lift?: number;
}

export interface Reaction {
  readonly expression?: Expression;
  /** Evenly spaced over a step of the timeline. */
  readonly poses: readonly Pose[];
  /** They follow the step, unless another reaction does. */
  readonly landing?: readonly Pose[];
}

const { delighted, surprised, winking, starry } = EXPRESSIONS;

const REST: Pose = {};
/** On a phone a face is too small to read, so a piece grows while something happens to it. */
const LARGE: Pose = { size: 1.35 };
const CROUCH: Pose = { stretch: 0.84 };
const LARGE_CROUCH: Pose = { ...LARGE, ...CROUCH };

const HOP: readonly Pose[] = [{ stretch: 0.88 }, { stretch: 1.1 }, { stretch: 1.04 }, { stretch: 0.88 }];
const SETTLE: readonly Pose[] = [{ stretch: 0.88 }, { stretch: 1.05 }, { stretch: 0.98 }, REST, REST, REST];
const JUMP: readonly Pose[] = [LARGE_CROUCH, { ...LARGE, stretch: 1.1, lift: 0.16 }, CROUCH, REST];
const SHAKE_OFF: readonly Pose[] = [LARGE, LARGE_CROUCH, { ...LARGE, tilt: -14 }, { size: 1.2, tilt: 12 }, REST];

const READY: Reaction = { poses: [REST, REST, CROUCH] };
const EAGER: Reaction = { expression: delighted, poses: [REST, { ...LARGE, stretch: 1.06 }, LARGE_CROUCH] };
/** It jumps clear of the square, which shows what was under it. */
const STARTLED: Reaction = {
  expression: surprised,
  poses: [CROUCH, { size: 1.15, stretch: 1.14, lift: 0.36 }, { size: 1.25, lift: 0.42 }, LARGE],
};

const TO_MOTION: Readonly<Record<Motion["style"], Reaction>> = {
  step: { poses: HOP, landing: SETTLE },
  leap: { poses: HOP, landing: SETTLE },
  shake: { expression: surprised, poses: [REST, REST] },
  climb: { expression: delighted, poses: [LARGE_CROUCH, LARGE, LARGE, LARGE, LARGE], landing: [LARGE, ...JUMP] },
  slide: { expression: surprised, poses: [LARGE, LARGE], landing: SHAKE_OFF },
};
const TUMBLE: Reaction = { expression: surprised, poses: [LARGE, { ...LARGE, tilt: -360 }], landing: SHAKE_OFF };

const CAPTURING: Reaction = {
  expression: winking,
  poses: [REST, CROUCH, { ...LARGE, tilt: 12 }],
  landing: [{ ...LARGE, tilt: 12 }, { ...LARGE, tilt: -8 }, REST],
};
const FINISHING: Reaction = { expression: starry, poses: [CROUCH, ...JUMP], landing: [REST, ...JUMP] };
const CHEERING: Reaction = {
  expression: delighted,
  poses: [REST, CROUCH, { lift: 0.25, tilt: -10 }, CROUCH, { lift: 0.25, tilt: 10 }, REST],
};

/** What the piece of `seat` does during a step of the move of `mover`, if anything. */
export function reactionTo(step: TimelineStep, seat: number, mover: number): Reaction | undefined {
  if ("motion" in step) return seat === step.motion.seat ? reactionDuring(step.motion) : undefined;
  if (step.hop.type === "capture" && seat === step.hop.seat) return STARTLED;
  return seat === mover ? reactionBefore(step.hop) : undefined;
}

/** What it does when `mover` has come to rest on the last square. */
export function reactionToFinish(seat: number, mover: number): Reaction {
  return seat === mover ? FINISHING : CHEERING;
}

/** In the pause before a hop. A walk has no pause. */
function reactionBefore({ type, from, to }: Hop): Reaction | undefined {
  if (type === "walk" || type === "bounce") return undefined;
  if (type === "leap") return READY;
  if (type === "capture") return CAPTURING;
  return to > from ? EAGER : STARTLED;
}

function reactionDuring({ style, cause }: Motion): Reaction {
  if (cause === "capture") return TUMBLE;
  if (cause === "forward") return { ...TO_MOTION[style], expression: delighted };
  const isSetback = cause === "back" || cause === "bounce" || cause === "penalty";
  return isSetback ? { ...TO_MOTION[style], expression: surprised } : TO_MOTION[style];
}

/** A piece is squashed and stretched from the ground that it stands on, and keeps its area. */
export function transformOfPose({ size = 1, stretch = 1, tilt = 0, lift = 0 }: Pose): string {
  const rise = lift + (size * (stretch - 1)) / 2;
  return `translateY(${-100 * rise}%) rotate(${tilt}deg) scale(${size / stretch}, ${size * stretch})`;
}
