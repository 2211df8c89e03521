import type { Jump } from "../../engine/board/board-data.js";
import { type Curve, distance } from "../curve.js";
import { oval, type Point, pen, shape, through, times } from "../svg.js";
import { BLACK, type Theme, WHITE } from "../themes.js";
import { type Choices, pick, SALTS } from "../variation.js";

/** Half of the body's width: a short snake is slimmer. */
const GIRTH = { least: 11, most: 15.5, perLength: 1 / 70 };
const TAIL_TIP = 0.8;
const MAX_TAIL = 190;
const MARK_GAP = 27;
const MAX_MARKS = 110;

/** A point on the skin: so far from the head, and from -1 at one edge to 1 at the other. */
type Surface = (along: number, across: number) => Point;
/** Path data for one repeat of a pattern. It follows the skin, so it needs no clipping. */
type Pattern = (skin: Surface, along: number, index: number) => string;

/** A mark from its corners, given as pairs of along and across. */
function patch(...corners: readonly (readonly [along: number, across: number])[]): Pattern {
  return (skin, along) => `${through(corners.map(([ahead, across]) => skin(along + ahead, across)))}z`;
}

const spots: Pattern = (skin, along, index) => {
  const side = index % 2 === 0 ? 1 : -1;
  const spot = (at: number, across: number, size: number): string => {
    const [middle, rim] = [skin(at, across), skin(at, across + size)];
    return oval(middle.x, middle.y, distance(middle, rim));
  };
  return spot(along, 0.25 * side, 0.47) + spot(along + 11, -0.42 * side, 0.24);
};

const bands = patch([-5, -1], [-3, -0.4], [-3, 0.4], [-5, 1], [0, 1], [5, 1], [7, 0.4], [7, -0.4], [5, -1], [0, -1]);
const diamonds = patch([-11, 0], [0, 0.68], [11, 0], [0, -0.68]);
const zigzag = patch([-13.5, -0.75], [0, 0.15], [14, -0.75], [14, -0.15], [0, 0.75], [-13.5, -0.15]);
const PATTERNS: Choices<Pattern> = [bands, spots, diamonds, zigzag];

export function drawBody(jump: Jump, spine: Curve, theme: Theme): string {
  const [body, marks, outline] = pick(theme.skins, jump, SALTS.skin);
  const skin = surfaceOf(spine);
  const steps = spine.points.length - 1;
  const edge = (across: number): Point[] => times(steps + 1, (step) => skin((spine.length * step) / steps, across));
  const stripe = (left: number, right: number): string => `${through([...edge(left), ...edge(right).reverse()])}z`;
  const whole = stripe(-1, 1);

  const pattern = pick(PATTERNS, jump, SALTS.pattern);
  const gap = Math.max(MARK_GAP, spine.length / MAX_MARKS);
  const repeats = times(Math.floor((spine.length - 14) / gap), (index) => pattern(skin, (index + 1) * gap, index));

  // Light falls from above, whichever way the snake lies.
  const under = spine.at(0).x > spine.at(spine.length).x ? -1 : 1;
  const shade = shape(stripe(0.5 * under, under), BLACK, { opacity: 0.13 });
  const gleam = shape(stripe(-0.45 * under, -0.68 * under), WHITE, { opacity: 0.35 });
  return [
    shape(whole, theme.shadow, { transform: "translate(4 5)" }),
    shape(whole, body),
    shape(repeats.join(""), marks),
    theme.inked ? "" : shade + gleam,
    shape(whole, "none", pen(outline, 2.8)),
  ].join("");
}

function surfaceOf(spine: Curve): Surface {
  const girth = Math.min(GIRTH.most, GIRTH.least + spine.length * GIRTH.perLength);
  const tail = Math.min(MAX_TAIL, spine.length * 0.6);
  return (along, across) => {
    const taper = Math.sin((Math.PI / 2) * Math.min(1, Math.max(0, (spine.length - along) / tail)));
    return spine.at(along, across * (TAIL_TIP + (girth - TAIL_TIP) * taper));
  };
}
