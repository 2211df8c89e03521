import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { LaddersError } from "../../engine/common/errors.js";
import { listOf } from "../../engine/common/unchecked.js";
import type { Move } from "../../engine/turn/move.js";
import { note, print, warn } from "../output.js";
import type { PlaySession } from "./session.js";
import { namesOf, narrate, standing, targetLabels } from "./status.js";

const HELP = "An empty line rolls, and a square's number chooses it. u undoes, r redoes, s saves, q quits.";
export const BOARD_FROM_INPUT = 'To read a board from standard input, use "ladders play -".';
/** Each save writes the whole game, and bots alone may play 100,000 rolls. */
const BOTS_ROLLS_PER_SAVE = 2000;

/** Plays with one command a line and no screen: for pipes, plain terminals and screen readers. */
export async function playInLineMode(session: PlaySession, isQuiet: boolean): Promise<void> {
  const { game } = session;
  const names = namesOf(game);
  const say = isQuiet ? (): void => {} : print;
  const tell = (...moves: (Move | null)[]): void => {
    for (const move of moves) if (move) say(narrate(move, names));
    if (session.saveFault) warn(session.saveFault);
  };
  let hasHelped = false;
  const obey = (command: string): void => {
    if (command === "") tell(session.roll());
    else if (/^\d+$/.test(command)) tell(session.choose(Number(command)));
    else if (command === "u") say(session.undo() ? standing(game, names).join(" ") : "Nothing to undo.");
    else if (command === "r") say(session.redo() ? standing(game, names).join(" ") : "Nothing to redo.");
    else if (command === "s") note(`Saved in ${session.save()}.`);
    else if (process.stdin.isTTY) note(HELP);
    else if (!hasHelped) {
      hasHelped = true;
      note(`${HELP} ${BOARD_FROM_INPUT}`);
    }
  };

  const input = createInterface({ input: process.stdin });
  const lines = input[Symbol.asyncIterator]();
  if (process.stdin.isTTY) note(HELP);
  while (game.currentPlayer) {
    if (session.isBotsTurn) {
      tell(...session.playForBots(BOTS_ROLLS_PER_SAVE));
      await setImmediate();
      continue;
    }
    const name = names[game.currentPlayer.seat];
    if (game.pending) say(`${name} rolls ${game.pending.dice.join("+")}. Land on ${listOf(targetLabels(game), "or")}?`);
    else if (process.stdin.isTTY) note(`${name} to roll.`);

    const line = await lines.next();
    if (line.done) note("The input ended before the game did. With --auto, a game plays itself.");
    const command = line.done ? "q" : line.value.trim().toLowerCase();
    if (command === "q") break;
    try {
      obey(command);
    } catch (error) {
      if (!(error instanceof LaddersError)) throw error;
      warn(error.message);
    }
  }
  input.close();
  process.stdin.destroy();
  say(...standing(game, names));
}
