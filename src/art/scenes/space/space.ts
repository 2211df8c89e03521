import type { Scene } from "../../scene.js";
import { drawMoon } from "./moon.js";
import { drawFlight, drawRocket } from "./rocket.js";
import { drawWhirl, drawWormhole, wormholePath } from "./wormhole.js";

/** Rockets up, and wormholes down. */
export const space: Scene = {
  name: "space",
  colours: {
    light: {
      frame: "#35307f",
      background: "#fbfaff",
      rows: [
        ["#e3f3fb", "#c9e6f6", "#5fa6d3"],
        ["#e6ebfd", "#cfd9f9", "#7b8fdf"],
        ["#eee8fd", "#ddd2f8", "#9c84dd"],
        ["#f9e8f8", "#f0d2f0", "#c881ca"],
      ],
    },
    dark: {
      frame: "#4a44a8",
      background: "#0c0d26",
      rows: [
        ["#142a4a", "#1b375e", "#5590cc"],
        ["#1a2252", "#232e6a", "#6f80dc"],
        ["#261f56", "#332a6e", "#8f7fe0"],
        ["#331d50", "#432766", "#b27bd4"],
      ],
    },
  },
  drawBackground: drawMoon,
  up: { path: ({ from, to }) => [from, to], draw: drawFlight, drawStart: drawRocket },
  down: { path: wormholePath, draw: drawWormhole, drawStart: drawWhirl },
};
