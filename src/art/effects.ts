import { type BuiltInEffectName, isBuiltInEffectName } from "../engine/effects/built-in.js";
import { drawAt, line, oval, type Point, shape, star, strokeStyle } from "./svg.js";
import { type Theme, type ThemeName, WHITE } from "./themes.js";

/** How a square with an effect is drawn: a coloured tile, and a round badge with a symbol. */
export interface EffectArt {
  readonly tileColour: Readonly<Record<ThemeName, string>>;
  readonly badgeColour: string;
  /** Path data for a line drawing, within about 13 units of the origin. */
  readonly symbol: string;
  readonly symbolStroke: number;
}

const BUILT_IN: Readonly<Record<BuiltInEffectName, EffectArt>> = {
  skip: {
    tileColour: { light: "#ffb3b8", dark: "#963a58", ink: WHITE },
    badgeColour: "#e03e52",
    symbol: "M-6-9V9M6-9V9",
    symbolStroke: 7,
  },
  again: {
    tileColour: { light: "#92e3c4", dark: "#17745e", ink: WHITE },
    badgeColour: "#12a071",
    symbol: "M10 5A11 11 0 1 1 8-7.5M11-13v8H3",
    symbolStroke: 4.6,
  },
  back: {
    tileColour: { light: "#ffd29e", dark: "#8a5420", ink: WHITE },
    badgeColour: "#e07a12",
    symbol: "M11 0H-11M-3-8l-8 8 8 8",
    symbolStroke: 5,
  },
  forward: {
    tileColour: { light: "#a9d6ff", dark: "#27609c", ink: WHITE },
    badgeColour: "#2380dd",
    symbol: "M-11 0H11M3-8l8 8-8 8",
    symbolStroke: 5,
  },
};

/** For a program's own effect: a star, which says only that something happens here. */
const CUSTOM: EffectArt = {
  tileColour: { light: "#c5bbff", dark: "#5f50bd", ink: WHITE },
  badgeColour: "#7c62e8",
  symbol: star(0, 1, 11),
  symbolStroke: 4,
};

/** The badge sits between the number, at the top left, and the effect's name along the bottom. */
const BADGE_OFFSET: Point = { x: 12, y: -3 };

export function effectArt(effect: string): EffectArt {
  return isBuiltInEffectName(effect) ? BUILT_IN[effect] : CUSTOM;
}

export function drawEffectBadge(effect: string, { x, y }: Point, theme: Theme): string {
  const { badgeColour, symbol, symbolStroke } = effectArt(effect);
  return drawAt(
    { x: x + BADGE_OFFSET.x, y: y + BADGE_OFFSET.y },
    "",
    shape(oval(0, 0, 22), theme.fill(badgeColour), strokeStyle(theme.symbol, 3)),
    line(symbol, theme.symbol, symbolStroke),
  );
}
