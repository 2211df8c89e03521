import type { Game } from "../../engine/game/game.js";
import { print, printJson } from "../output.js";
import { narratorFor, standings } from "./status.js";

/** Prints a whole game: every move and how it stands, or its view as JSON. */
export function printGame(game: Game, json: boolean): void {
  if (json) {
    printJson(game.view());
    return;
  }
  const lines = game.moves.map(narratorFor(game));
  print([...lines, ...(lines.length > 0 ? [""] : []), ...standings(game)].join("\n"));
}
