// Importing this file defines <ladders-board>. Where there is no DOM, it does nothing.

import { LaddersBoardElement } from "./element.js";
import type { LaddersBoard } from "./types.js";

export type { LaddersBoard, LaddersBoardEvents, PlainMove } from "./types.js";

declare global {
  interface HTMLElementTagNameMap {
    "ladders-board": LaddersBoard;
  }
}

// Another copy of the package may have defined it already.
if (typeof customElements !== "undefined" && !customElements.get("ladders-board")) {
  customElements.define("ladders-board", LaddersBoardElement);
}
