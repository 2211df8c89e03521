import type { Choices } from "./variation.js";

export type ThemeName = "light" | "dark" | "ink";

/** A snake's colours. */
export type Skin = readonly [body: string, pattern: string, outline: string];

export interface Theme {
  readonly frame: string;
  /** What shows between the tiles. */
  readonly ground: string;
  /** Each row has two tints of one hue, so that it reads as one stretch of the road. */
  readonly rows: Choices<readonly [even: string, odd: string, arrow: string]>;
  readonly finishTile: string;
  readonly words: string;
  readonly halo: string;
  readonly grass: readonly [far: string, near: string];
  readonly cloud: string;
  readonly shadow: string;
  /** Several, so that ladders that cross can be told apart. */
  readonly woods: Choices<readonly [rail: string, rung: string, outline: string]>;
  readonly skins: Choices<Skin>;
  /** The colour to use for a fill that is the same by day and by night. */
  paint(colour: string): string;
  /** The line round shapes that have no colour to tell them apart. */
  readonly edge: string;
  /** Symbols and words on a strong colour. */
  readonly symbol: string;
  /** Whether lines alone must do, without shading or scenery. */
  readonly inked: boolean;
}

export const WHITE = "#fff";
export const BLACK = "#000";
/** Eyes and mouths. */
export const DARK = "#33263a";
export const GOLD = "#ffc933";

const SKINS: Choices<Skin> = [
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
  ground: "#fffdf6",
  rows: [
    ["#e6f5d5", "#cbe9b4", "#6fb35a"],
    ["#fff4cc", "#ffe6a1", "#e0a52c"],
    ["#ffe9dd", "#ffd2bd", "#ec8f6c"],
    ["#f1e8fc", "#dfd0f6", "#a388d9"],
    ["#e0f2fc", "#c0e2f7", "#5fabdb"],
  ],
  finishTile: "#ffd95a",
  words: "#3a3153",
  halo: "#fffdf6",
  grass: ["#c4e8a4", "#9fd884"],
  cloud: "#d5ecfa",
  shadow: "#3a315326",
  woods: [
    ["#e9ac5c", "#f7cf8c", "#74421c"],
    ["#c9803f", "#eab272", "#5e3216"],
    ["#f5cf87", "#dba05a", "#74421c"],
  ],
  skins: SKINS,
  paint: (colour) => colour,
  edge: "none",
  symbol: WHITE,
  inked: false,
};

const dark: Theme = {
  ...light,
  frame: "#5a5fb5",
  ground: "#171c3a",
  rows: [
    ["#1f4450", "#27575f", "#5fb0a8"],
    ["#223c68", "#2a4c80", "#6a9ddb"],
    ["#31346e", "#3e428a", "#8a8fe0"],
    ["#42306b", "#543c83", "#a888dc"],
    ["#4c2d59", "#63396c", "#c281c2"],
  ],
  finishTile: "#7040c8",
  words: "#fff4d9",
  halo: "#171c3a",
  grass: ["#1d4149", "#245a52"],
  cloud: "#2e376b",
  shadow: "#00000040",
};

const ink: Theme = {
  frame: WHITE,
  ground: WHITE,
  rows: [[WHITE, WHITE, "#555"]],
  finishTile: WHITE,
  words: BLACK,
  halo: WHITE,
  grass: [WHITE, WHITE],
  cloud: WHITE,
  shadow: "none",
  woods: [[WHITE, WHITE, BLACK]],
  skins: [[WHITE, "#555", BLACK]],
  paint: (colour) => (colour === DARK ? BLACK : WHITE),
  edge: BLACK,
  symbol: BLACK,
  inked: true,
};

export const THEMES: Readonly<Record<ThemeName, Theme>> = { light, dark, ink };
