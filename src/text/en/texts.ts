// The parts of `texts`. Every file in src/languages exports the same names.

export { boardAloud, boardNames, boardWords, pictures } from "./board.js";
export { card } from "./card.js";
export { codes } from "./codes.js";
export { close, language, languagePicker, notLoaded, reloadPage, title } from "./common.js";
export { decks } from "./decks.js";
export { designer } from "./designer.js";
export { device } from "./device.js";
export { effects } from "./effects.js";
export { faults } from "./faults.js";
export { files } from "./files.js";
export { game, menu, replay, results } from "./game.js";
export { howToPlay } from "./how-to-play.js";
export { labels } from "./labels.js";
export { little } from "./little.js";
export { moves } from "./moves.js";
export { myBoards } from "./my-boards.js";
export { online } from "./online.js";
export { praise } from "./praise.js";
export { projector } from "./projector.js";
export { raceHost } from "./race-host.js";
export { raceNames } from "./race-names.js";
export { racePupil } from "./race-pupil.js";
export { raceSetup } from "./race-setup.js";
export { recent } from "./recent.js";
export { paper, share } from "./share.js";
export { speech } from "./speech.js";
export { rules, start, trouble } from "./start.js";
