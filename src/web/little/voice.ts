import type { Game } from "../../engine/game/game.js";
import { nameIn } from "../../text/describe-game.js";
import { texts } from "../lib/texts.js";
import { praisePhrases } from "../speech/phrases.js";
import { type Phrase, say } from "../speech/speech.js";
import type { CountingVoice } from "./counter.js";

export interface LittleVoice extends CountingVoice {
  sayTurn(): void;
}

/** Words wait for those before them, so that quick taps lose no number. */
const sayNext = (phrases: Phrase | Phrase[]): Promise<void> => say(phrases, { isQueued: true });

/** What a little ones' game says. Nobody can roll while a move is shown, so that move is always the game's last. */
export function littleVoice(game: Game): LittleVoice {
  return {
    sayTurn() {
      if (game.currentPlayer) void sayNext(texts.game.turn(nameIn(game, game.currentPlayer.seat)));
    },
    async sayRoll() {
      const move = game.moves.at(-1);
      if (move) await sayNext(texts.moves.rolled(nameIn(game, move.seat), move.dice));
    },
    saySquare: (square) => sayNext(`${square}`),
    sayHint: () => void sayNext(texts.little.tapToStep),
    sayOutcome() {
      const move = game.moves.at(-1);
      for (const { type, to } of move?.hops ?? [])
        if (type === "snake" || type === "ladder") void sayNext(texts.moves[type](to));
      if (move?.won) void sayNext([texts.moves.wins(nameIn(game, move.seat)), ...praisePhrases(game)]);
    },
  };
}
