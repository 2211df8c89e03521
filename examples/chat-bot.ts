// A chat bot. It keeps nothing in memory: the game goes out as JSON with each answer, and comes back with the next message.
//
//   const { text, saved } = answer(message, await store.get(chat));
//   await store.set(chat, saved);

import { Game, LaddersError } from "snakes-and-ladders-core";
import { describeMove, describeRules } from "snakes-and-ladders-core/text";

const HELP = 'Say "new" and your names to begin, then "roll" or "rules".';

export function answer(message: string, saved?: string): { text: string; saved: string | undefined } {
  const [command = "", ...names] = message.trim().split(/\s+/);
  try {
    const game = command === "new" ? new Game({ players: names }) : saved && Game.fromRecord(JSON.parse(saved));
    return game ? { text: obey(command, game), saved: JSON.stringify(game) } : { text: HELP, saved };
  } catch (error) {
    // A refusal, such as a roll after the end, is a sentence too.
    if (error instanceof LaddersError) return { text: error.message, saved };
    throw error;
  }
}

function obey(command: string, game: Game): string {
  const { board, rules, players } = game;
  if (command === "rules") return describeRules(board, { rules }).join(" ");
  if (command === "new") {
    game.start();
    return `${game.currentPlayer?.name} goes first.`;
  }
  const move = command === "roll" && game.roll();
  return move ? describeMove(move, players, { board, rules }) : HELP;
}
