// What our other folders may ask of a `Game`. The package exports none of it.

import { LaddersError } from "../common/errors.js";
import { quote } from "../common/unchecked.js";
import { DEFAULT_ACCURACY } from "../dice/bot-answer.js";
import { Game, SETUP_AND_STATE, type SetupAndState } from "./game.js";
import { botAnswerIn } from "./strategy.js";

/** For the analysis and the server, which call `step` themselves. */
export function setupAndStateOf(game: Game): SetupAndState {
  if (game instanceof Game) return game[SETUP_AND_STATE]();
  throw new LaddersError("unreadable", `A Game is needed; found ${quote(game)}.`);
}

/** Whether a bot gets the question that is due right. */
export function botAnswer(game: Game, accuracy: number = DEFAULT_ACCURACY): boolean {
  const { dice, state } = setupAndStateOf(game);
  return botAnswerIn(state, dice, accuracy);
}
