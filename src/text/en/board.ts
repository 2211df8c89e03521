import type { Jump } from "../../engine/data/board-data.js";
import { effects } from "./effects.js";

/** What is written on a drawn or printed board. */
export const boardWords = {
  start: "Start",
  finish: "Finish",
  /** The heading of the list of labels that were too long for their squares. */
  key: "The squares that end in “…”",
  /** On a snake's or a ladder's first square. There is little room. */
  to: (square: number) => `to ${square}`,
  effects,
};

/** The built-in boards, as the title of a print or the name of a copy. */
export const boardNames = {
  classic: "Classic",
  "classic-48": "Classic 48",
  interview: "Interview",
  gentle: "Gentle",
  meadow: "Meadow",
  orchard: "Orchard",
};

/** A board as a screen reader says it. */
export const boardAloud = {
  size: (squares: number) => `A board of ${squares} squares.`,
  ladder: ({ from, to }: Jump) => `Ladder from ${from} to ${to}.`,
  snake: ({ from, to }: Jump) => `Snake from ${from} to ${to}.`,
  effect: (name: string, square: number) => `${name} on ${square}.`,
  /** A square that can be chosen. `rest` is where a snake or ladder then takes the piece. */
  target: (square: number, rest: number) =>
    rest === square ? `Go to ${square}` : `Go to ${square}, then ${rest > square ? "up" : "down"} to ${rest}`,
};

/** A player who types no name is called after their picture. */
export const pictures = {
  fox: "Fox",
  owl: "Owl",
  frog: "Frog",
  panda: "Panda",
  pig: "Pig",
  lion: "Lion",
  whale: "Whale",
  rabbit: "Rabbit",
  cat: "Cat",
  penguin: "Penguin",
  bee: "Bee",
  robot: "Robot",
};
