// The English catalogue. ../catalogue.ts says what an entry may be.

import { boardAloud, boardWords, pictures } from "./board.js";
import { designer } from "./designer.js";
import { effects } from "./effects.js";
import { game, menu, replay, results } from "./game.js";
import { howToPlay } from "./how-to-play.js";
import { moves } from "./moves.js";
import { online } from "./online.js";
import { rules, start, trouble } from "./start.js";

export { terminal } from "./terminal.js";

export const texts = {
  title: "Snakes & Ladders",
  close: "Close",
  notLoaded: "This part of the game could not be loaded.",
  tryAgain: "Try again",
  boardWords,
  boardAloud,
  pictures,
  effects,
  howToPlay,
  moves,
  start,
  trouble,
  rules,
  game,
  menu,
  results,
  replay,
  online,
  designer,
};
