import { isWhole } from "../engine/common/unchecked.js";
import { type BoardData, type Jump, jumpKind } from "../engine/data/board-data.js";
import { type BuiltInEffectName, isBuiltInEffectName } from "../engine/effects/built-in.js";
import { drawEffectBadge, effectArt } from "./effects.js";
import { CELL, geometryOf, MARGIN } from "./geometry.js";
import { drawBackground, drawStartSign } from "./parts/background.js";
import { DENSITY_FOR_FAINT_JUMPS, drawDestinationTags, jumpDensity, needsTags } from "./parts/destination-tags.js";
import { drawFinishRays, drawTrophy } from "./parts/finish.js";
import { drawLabel, drawNumbers, withHalo } from "./parts/labels.js";
import { drawLadder } from "./parts/ladder.js";
import { drawSnakeBody } from "./parts/snake-body.js";
import { drawSnakeHead } from "./parts/snake-head.js";
import { drawTiles } from "./parts/tiles.js";
import { group, svg } from "./svg.js";
import { THEMES, type ThemeName } from "./themes.js";

/** What is written on a board. The art has no words of its own. */
export interface BoardWords {
  readonly start: string;
  readonly finish: string;
  readonly effects: Readonly<Record<BuiltInEffectName, { readonly name: string }>>;
  /** Where a jump leads. */
  to(square: number): string;
}

export interface BoardArtOptions {
  readonly theme: ThemeName;
  readonly words: BoardWords;
  /** On paper, a board whose jumps overlap says where each one leads, and a crowded one draws them faintly. */
  readonly isForPaper?: boolean;
}

const FAINT_OPACITY = 0.3;

/** A whole `<svg>` element, as markup. Jumps and special squares that a draft has misplaced are left out. */
export function drawBoard(board: BoardData, { theme: name, words, isForPaper }: BoardArtOptions): string {
  const theme = THEMES[name];
  const geometry = geometryOf(board);
  const { centre, signWidth, stripTop } = geometry;
  const exists = (square: number): boolean => isWhole(square, 1, board.size);

  // Longer jumps go underneath, where they cannot hide a short one.
  const jumps = geometry.jumps.toSorted((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from) || a.from - b.from);
  const ofKind = (kind: "snake" | "ladder"): Jump[] => jumps.filter((jump) => jumpKind(jump) === kind);
  const snakes = ofKind("snake");
  const specials = (board.squares ?? []).filter(({ at }) => exists(at) && at !== board.size);
  const colours = new Map(specials.map(({ at, effect }) => [at, effectArt(effect).tileColour[name]]));
  colours.set(board.size, theme.finishTile);

  // A badge lies over jumps that only pass by, but must not hide the end of one.
  const ends = new Set(jumps.map(({ to }) => to));
  const badges = (layer: "under" | "over"): string =>
    specials
      .map(({ at, effect }) => (ends.has(at) === (layer === "under") ? drawEffectBadge(effect, centre(at), theme) : ""))
      .join("");
  const caption = (square: number, word: string): string =>
    drawLabel(word, { x: centre(square).x, y: centre(square).y + 40 }, 23, CELL - 12);
  const density = isForPaper ? jumpDensity(jumps, geometry) : 0;
  const signStyle = { stroke: "none", fill: theme.symbol };

  return svg(
    geometry.width,
    geometry.height,
    drawBackground(geometry, theme),
    drawTiles(geometry, theme, colours),
    drawStartSign(geometry, theme),
    drawFinishRays(centre(board.size), theme),
    badges("under"),
    group(
      density > DENSITY_FOR_FAINT_JUMPS ? { opacity: FAINT_OPACITY } : {},
      ...ofKind("ladder").map((jump) => drawLadder(jump, geometry, theme)),
      ...snakes.map((jump) => drawSnakeBody(jump, geometry, theme)),
    ),
    badges("over"),
    drawTrophy(centre(board.size), theme),
    ...snakes.map((jump) => drawSnakeHead(jump, geometry, theme)),
    withHalo(
      theme,
      drawLabel(words.start, { x: MARGIN + signWidth / 2, y: stripTop + 55 }, 38, signWidth - 14, signStyle),
      caption(board.size, words.finish),
      ...specials.map(({ at, effect }) =>
        caption(at, isBuiltInEffectName(effect) ? words.effects[effect].name : effect),
      ),
      drawNumbers(geometry),
    ),
    isForPaper && needsTags(jumps, geometry) ? drawDestinationTags(jumps, geometry, theme, words.to) : "",
  );
}

/** One jump alone and in no lane, to lay over its board's drawing while it is being moved. */
export function drawJump(board: BoardData, jump: Jump, name: ThemeName): string {
  const geometry = geometryOf({ size: board.size, columns: board.columns, jumps: [] });
  if (jump.from === jump.to) return svg(geometry.width, geometry.height);
  const parts = jumpKind(jump) === "ladder" ? [drawLadder] : [drawSnakeBody, drawSnakeHead];
  return svg(geometry.width, geometry.height, ...parts.map((draw) => draw(jump, geometry, THEMES[name])));
}
