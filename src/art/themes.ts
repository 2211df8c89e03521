import type { NonEmpty } from "./variation.js";

/** `ink` is black and white, for printing. */
export type ThemeName = "light" | "dark" | "ink";

/** A snake's colours. */
export type SnakeColours = readonly [body: string, pattern: string, outline: string];

export interface Theme {
  readonly frame: string;
  /** What shows between the tiles. */
  readonly background: string;
  /** Each row has two tints of one hue, so that the eye follows it from end to end. */
  readonly rows: NonEmpty<readonly [even: string, odd: string, arrow: string]>;
  readonly finishTile: string;
  readonly text: string;
  /** The border round text, which keeps it readable over a snake or a ladder. */
  readonly halo: string;
  readonly grass: readonly [far: string, near: string];
  readonly cloud: string;
  readonly shadow: string;
  /** Several, so that ladders that cross can be told apart. */
  readonly ladderColours: NonEmpty<readonly [rail: string, rung: string, outline: string]>;
  readonly snakeColours: NonEmpty<SnakeColours>;
  /** What to use for a colour that the light and dark themes share: itself, or black or white in ink. */
  fill(colour: string): string;
  /** The line round shapes that would otherwise be white on white. Only ink has one. */
  readonly outline: string;
  /** Symbols and words on a strong colour. */
  readonly symbol: string;
  /** Whether to save ink: lines only, with no shading or grass. */
  readonly isInk: boolean;
}

export const WHITE = "#fff";
export const BLACK = "#000";
/** Eyes and mouths. */
export const DARK = "#33263a";
export const GOLD = "#ffc933";

const SNAKE_COLOURS: NonEmpty<SnakeColours> = [
  ["#4dbb4f", "#e4f77c", "#1d6130"],
  ["#f2594b", "#ffe2a8", "#8a2226"],
  ["#9d6be8", "#ffd3f0", "#4b2a8c"],
  ["#35a3ee", "#d4f6ff", "#174f8f"],
  ["#ff9429", "#fff0a0", "#8f4210"],
  ["#f56fb0", "#fff0f6", "#8f2460"],
  ["#1fbfae", "#fff2a1", "#0c605e"],
];

const light: Theme = {
  frame: "#2a9d96",
  background: "#fffdf6",
  rows: [
    ["#e6f5d5", "#cbe9b4", "#6fb35a"],
    ["#fff4cc", "#ffe6a1", "#e0a52c"],
    ["#ffe9dd", "#ffd2bd", "#ec8f6c"],
    ["#f1e8fc", "#dfd0f6", "#a388d9"],
    ["#e0f2fc", "#c0e2f7", "#5fabdb"],
  ],
  finishTile: "#ffd95a",
  text: "#3a3153",
  halo: "#fffdf6",
  grass: ["#c4e8a4", "#9fd884"],
  cloud: "#d5ecfa",
  shadow: "#3a315326",
  ladderColours: [
    ["#e9ac5c", "#f7cf8c", "#74421c"],
    ["#c9803f", "#eab272", "#5e3216"],
    ["#f5cf87", "#dba05a", "#74421c"],
  ],
  snakeColours: SNAKE_COLOURS,
  fill: (colour) => colour,
  outline: "none",
  symbol: WHITE,
  isInk: false,
};

const dark: Theme = {
  ...light,
  frame: "#5a5fb5",
  background: "#171c3a",
  rows: [
    ["#1f4450", "#27575f", "#5fb0a8"],
    ["#223c68", "#2a4c80", "#6a9ddb"],
    ["#31346e", "#3e428a", "#8a8fe0"],
    ["#42306b", "#543c83", "#a888dc"],
    ["#4c2d59", "#63396c", "#c281c2"],
  ],
  finishTile: "#7040c8",
  text: "#fff4d9",
  halo: "#171c3a",
  grass: ["#1d4149", "#245a52"],
  cloud: "#2e376b",
  shadow: "#00000040",
};

const ink: Theme = {
  frame: WHITE,
  background: WHITE,
  rows: [[WHITE, WHITE, "#555"]],
  finishTile: WHITE,
  text: BLACK,
  halo: WHITE,
  grass: [WHITE, WHITE],
  cloud: WHITE,
  shadow: "none",
  ladderColours: [[WHITE, WHITE, BLACK]],
  snakeColours: [[WHITE, "#555", BLACK]],
  fill: (colour) => (colour === DARK ? BLACK : WHITE),
  outline: BLACK,
  symbol: BLACK,
  isInk: true,
};

export const THEMES: Readonly<Record<ThemeName, Theme>> = { light, dark, ink };
