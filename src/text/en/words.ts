import { boardAloud, boardWords } from "./board.js";
import { language } from "./common.js";
import { effects } from "./effects.js";
import { howToPlay } from "./how-to-play.js";
import { moves } from "./moves.js";
import { sceneWords } from "./scenes.js";

/** The parts of a catalogue that other programs are given. The build takes the same parts of every language. */
export const words = { language, moves, howToPlay, effects, boardWords, boardAloud, sceneWords };
