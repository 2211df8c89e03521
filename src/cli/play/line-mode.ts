import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { LaddersError } from "../../engine/common/errors.js";
import type { Move } from "../../engine/turn/move.js";
import { terminal, texts } from "../../text/en/index.js";
import { note, print, warn } from "../output.js";
import type { PlaySession } from "./session.js";
import { namesOf, narratorFor, standings, targetLabels } from "./status.js";

const words = terminal.lines;
export const BOARD_FROM_INPUT = 'To read a board from standard input, use "ladders play -".';
/** Each save writes the whole game, and bots alone may play 100,000 rolls. */
const BOTS_ROLLS_PER_SAVE = 2000;

/** Plays with one command a line and no screen: for pipes, plain terminals and screen readers. */
export async function playInLineMode(session: PlaySession, isQuiet: boolean): Promise<void> {
  const { game } = session;
  const names = namesOf(game);
  const narrate = narratorFor(game);
  const say = isQuiet ? (): void => {} : print;
  const report = (...moves: (Move | null)[]): void => {
    for (const move of moves) if (move) say(narrate(move));
    if (session.saveError) warn(session.saveError);
  };
  const undo = (): void => {
    const undone = session.undo();
    say(undone ? [undone, ...standings(game)].join(" ") : terminal.nothingToUndo);
  };
  let hasShownHelp = false;
  const runCommand = (command: string): void => {
    if (command === "") report(session.roll());
    else if (/^\d+$/.test(command)) report(session.choose(Number(command)));
    else if (command === "u") undo();
    else if (command === "r") say(session.redo() ? standings(game).join(" ") : terminal.nothingToRedo);
    else if (command === "s") note(words.savedIn(session.save()));
    else if (process.stdin.isTTY) note(words.help);
    else if (!hasShownHelp) {
      hasShownHelp = true;
      note(`${words.help} ${BOARD_FROM_INPUT}`);
    }
  };

  const input = createInterface({ input: process.stdin });
  const lines = input[Symbol.asyncIterator]();
  if (process.stdin.isTTY) note(words.help);
  while (game.currentPlayer) {
    if (session.isBotsTurn) {
      report(...session.playForBots(BOTS_ROLLS_PER_SAVE));
      await setImmediate();
      continue;
    }
    const name = names[game.currentPlayer.seat] ?? "";
    if (game.pending) say(`${texts.moves.rolled(name, game.pending.dice)} ${words.landOn(targetLabels(game))}`);
    else if (process.stdin.isTTY) note(terminal.toRoll(name));

    const line = await lines.next();
    if (line.done) note(words.inputEnded);
    const command = line.done ? "q" : line.value.trim().toLowerCase();
    if (command === "q") break;
    try {
      runCommand(command);
    } catch (error) {
      if (!(error instanceof LaddersError)) throw error;
      warn(error.message);
    }
  }
  input.close();
  process.stdin.destroy();
  say(...standings(game));
}
