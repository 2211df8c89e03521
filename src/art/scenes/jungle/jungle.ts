import type { Scene } from "../../scene.js";
import { drawLadder } from "./ladder.js";
import { drawMeadow } from "./meadow.js";
import { drawSnakeBody } from "./snake-body.js";
import { drawSnakeHead } from "./snake-head.js";

/** Snakes and wooden ladders. It is the default. */
export const jungle: Scene = {
  name: "jungle",
  drawBackground: drawMeadow,
  up: { draw: drawLadder },
  down: { draw: drawSnakeBody, drawStart: drawSnakeHead },
};
