// What the playground and space say in place of the jungle's sentences. Each stands under the key of the one that it
// replaces. The playground's ladders are still ladders, so it replaces only what speaks of snakes.

import type { Jump } from "../../engine/data/board-data.js";

/** The narration, the rules and the board read aloud. Other programs are given these too. */
export const sceneWords = {
  playground: {
    moves: { snake: (to: number) => `Whee! Down the slide to ${to}.`, notTaken: { snake: "No sliding this time!" } },
    howToPlay: {
      jumps: "Land on a ladder’s foot and climb it. Land on the top of a slide and slide down.",
      ask: {
        jumps:
          "Land on a ladder’s foot or the top of a slide, and answer a question. If you are right, climb the ladder or stay at the top of the slide. If not, stay at the foot or slide down.",
      },
      chain: "If that brings you to another ladder or slide, take that one too.",
    },
    boardAloud: { snake: ({ from, to }: Jump) => `Slide from ${from} to ${to}.` },
  },
  space: {
    moves: {
      snake: (to: number) => `Whoosh! Down the wormhole to ${to}.`,
      notTaken: { snake: "Safe from the wormhole!", ladder: "No lift-off this time." },
      ladder: (to: number) => `Blast off! Up to ${to}!`,
    },
    howToPlay: {
      jumps: "Land on a rocket and fly up to its star. Land on a wormhole and fall to its other end.",
      ask: {
        jumps:
          "Land on a rocket or a wormhole, and answer a question. If you are right, fly the rocket or stay clear of the wormhole. If not, the rocket waits or the wormhole takes you down.",
      },
      chain: "If that brings you to another rocket or wormhole, take that one too.",
    },
    boardAloud: {
      snake: ({ from, to }: Jump) => `Wormhole from ${from} to ${to}.`,
      ladder: ({ from, to }: Jump) => `Rocket from ${from} to ${to}.`,
    },
  },
};
