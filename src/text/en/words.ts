import { howToPlay } from "./how-to-play.js";
import { playWords } from "./play-words.js";

/** The parts of a catalogue that other programs are given. The build takes the same parts of every language. */
export const words = { ...playWords, howToPlay };
