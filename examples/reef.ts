// A new scene: bubbles carry a piece up, and an anchor's chain takes it down. Give it to a picture, a sentence or the element:
//
//   renderBoard(boards.classic, { scene: reef });
//   describeMove(move, game.players, { scene: reef });
//   document.querySelector("ladders-board").scene = reef;

import type { Point, Scene, SceneJump } from "snakes-and-ladders-core/art";

const straight = ({ from, to }: { from: Point; to: Point }): Point[] => [from, to];

/** In ink, everything is white with a black line. */
function paint({ theme }: SceneJump, fill: string, stroke: string): string {
  return theme === "ink" ? 'fill="#fff" stroke="#000"' : `fill="${fill}" stroke="${stroke}"`;
}

/** They grow as they rise. */
function drawBubbles(jump: SceneJump): string {
  const { line, scale } = jump;
  const gaps = Math.ceil(line.length / 24);
  const bubbles = Array.from({ length: gaps + 1 }, (_, index) => {
    const part = index / gaps;
    const { x, y } = line.at(part * line.length, index % 2 === 0 ? 3 : -3);
    return `<circle cx="${x}" cy="${y}" r="${scale * (index === gaps ? 24 : 8 + 7 * part)}"/>`;
  });
  return `<g ${paint(jump, "#f2fdff", "#1790c9")} stroke-width="3">${bubbles.join("")}</g>`;
}

function drawFish(jump: SceneJump): string {
  return `<g ${paint(jump, "#ff9429", "#8f4210")} stroke-width="3">
    <path d="M-14 0-31-14v28zM-18 0C-6-24 20-20 29 0 20 20-6 24-18 0z"/><circle cx="14" cy="-4" r="2"/></g>`;
}

function drawChain({ line, scale, theme }: SceneJump): string {
  const colour = { light: "#44506b", dark: "#c3cce0", ink: "#000" }[theme];
  const points = line.points.map(({ x, y }) => `${x},${y}`).join(" ");
  const { x, y } = line.at(line.length);
  return `<g fill="none" stroke="${colour}">
    <polyline points="${points}" stroke-width="${4 * scale}"/>
    <polyline points="${points}" stroke-width="${12 * scale}" stroke-dasharray="7 19"/>
    <path transform="translate(${x} ${y}) scale(${scale})" stroke-width="7" d="M0 0v34M-11 9h22M-23 19q5 15 23 15t23-15"/></g>`;
}

function drawBoat(jump: SceneJump): string {
  return `<g stroke-width="3"><path ${paint(jump, "#fff", "#44506b")} d="M-4 0v-36L22-6H-4"/>
    <path ${paint(jump, "#f2594b", "#8a2226")} d="M-30 0h60L19 18h-38z"/></g>`;
}

export const reef: Scene = {
  name: "reef",
  colours: {
    light: {
      frame: "#1790c9",
      background: "#f4fcff",
      rows: [
        ["#d9f4f7", "#b9e8f0", "#4aa9c4"],
        ["#dcecfd", "#c0dcf9", "#5f9bdb"],
      ],
    },
  },
  drawBackground: ({ theme, strip: { x, y, width } }) =>
    theme === "ink" ? "" : `<rect x="${x + 3}" y="${y + 34}" width="${width - 6}" height="41" rx="14" fill="#ecd08f"/>`,
  up: { path: straight, draw: drawBubbles, drawStart: drawFish },
  down: { path: straight, draw: drawChain, drawStart: drawBoat },
  words: {
    up: (to) => `Up with the bubbles to ${to}!`,
    down: (to) => `Down with the anchor to ${to}.`,
    upNotTaken: "No bubbles this time.",
    downNotTaken: "Safe in the boat!",
    upOnBoard: ({ from, to }) => `Bubbles from ${from} to ${to}.`,
    downOnBoard: ({ from, to }) => `Anchor from ${from} to ${to}.`,
    rule: "Land on a fish and float up with its bubbles. Land on a boat and sink to its anchor.",
    ruleWithQuestions: "Land on a fish or a boat, and answer a question. Get it right to float up, or to stay aboard.",
  },
};
