import type { Scene } from "../../scene.js";
import { drawPark } from "./park.js";
import { drawRopeLadder } from "./rope-ladder.js";
import { drawPlayhouse, drawSandpit, drawSlide, slidePath } from "./slide.js";

/** Slides and rope ladders, with no snake anywhere. */
export const playground: Scene = {
  name: "playground",
  colours: {
    light: {
      frame: "#f2853f",
      background: "#fffdf6",
      rows: [
        ["#fff3d6", "#ffe5b0", "#dfa23c"],
        ["#e4f7e2", "#c8edcb", "#63b674"],
        ["#e2f4fd", "#c3e6f9", "#5aabdc"],
        ["#ffecee", "#ffd6dc", "#ea8a9c"],
      ],
    },
    dark: {
      frame: "#b5603a",
      background: "#1b1c36",
      rows: [
        ["#45344a", "#574058", "#c596b4"],
        ["#1f4447", "#285656", "#5fb0a0"],
        ["#223c66", "#2a4c7e", "#6a9ddb"],
        ["#38336a", "#474184", "#968fe0"],
      ],
    },
  },
  drawBackground: drawPark,
  up: { draw: drawRopeLadder },
  down: { path: slidePath, draw: drawSlide, drawStart: drawPlayhouse, drawEnd: drawSandpit },
};
