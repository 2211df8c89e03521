import type { Game } from "../../engine/game/game.js";
import { print, printJson } from "../output.js";
import { namesOf, narrate, standing } from "./status.js";

/** Prints a whole game: every move and how it stands, or its view as JSON. */
export function printGame(game: Game, json: boolean): void {
  if (json) {
    printJson(game.view());
    return;
  }
  const names = namesOf(game);
  const lines = game.moves.map((move) => narrate(move, names));
  print([...lines, ...(lines.length > 0 ? [""] : []), ...standing(game, names)].join("\n"));
}
