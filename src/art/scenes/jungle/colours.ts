import type { SceneJump } from "../../scene.js";
import { BLACK, WHITE } from "../../themes.js";
import { type NonEmpty, pickForJump, SALTS } from "../../variation.js";

type SnakeColours = readonly [body: string, pattern: string, outline: string];
type LadderColours = readonly [rail: string, rung: string, outline: string];

const SNAKE_COLOURS: NonEmpty<SnakeColours> = [
  ["#4dbb4f", "#e4f77c", "#1d6130"],
  ["#f2594b", "#ffe2a8", "#8a2226"],
  ["#9d6be8", "#ffd3f0", "#4b2a8c"],
  ["#35a3ee", "#d4f6ff", "#174f8f"],
  ["#ff9429", "#fff0a0", "#8f4210"],
  ["#f56fb0", "#fff0f6", "#8f2460"],
  ["#1fbfae", "#fff2a1", "#0c605e"],
];

/** Several, so that ladders that cross can be told apart. */
const LADDER_COLOURS: NonEmpty<LadderColours> = [
  ["#e9ac5c", "#f7cf8c", "#74421c"],
  ["#c9803f", "#eab272", "#5e3216"],
  ["#f5cf87", "#dba05a", "#74421c"],
];

export function snakeColours(jump: SceneJump): SnakeColours {
  return jump.theme === "ink" ? [WHITE, "#555", BLACK] : pickForJump(SNAKE_COLOURS, jump, SALTS.snakeColours);
}

export function ladderColours(jump: SceneJump): LadderColours {
  return jump.theme === "ink" ? [WHITE, WHITE, BLACK] : pickForJump(LADDER_COLOURS, jump, SALTS.ladderColours);
}
