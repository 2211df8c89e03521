import { boardAloud, boardWords } from "./board.js";
import { language } from "./common.js";
import { effects } from "./effects.js";
import { moves } from "./moves.js";
import { sceneWords } from "./scenes.js";

/** What a board and its moves need. It has a file of its own, so that an app that lists no rules downloads none. */
export const playWords = { language, moves, effects, boardWords, boardAloud, sceneWords };
