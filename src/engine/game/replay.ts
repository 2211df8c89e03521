import { LaddersError } from "../common/errors.js";
import { isFields, quote, sameValue } from "../common/unchecked.js";
import { damaged, type GameRecord } from "../record/record.js";
import { badChoice } from "../turn/step.js";
import type { Game } from "./game.js";

/** Plays a record into a new game, and refuses it unless it leads to the result that it states. */
export function replay(game: Game, record: GameRecord): void {
  if (record.started !== false) {
    if (game.players.length === 0) throw damaged("It has started, but has no players.");
    game.start();
  }
  for (const [index, roll] of record.rolls.entries()) {
    try {
      playRecorded(game, roll, index === record.rolls.length - 1);
    } catch (error) {
      if (!(error instanceof LaddersError)) throw error;
      const code = error.code === "bad-roll" || error.code === "bad-choice" ? error.code : "bad-record";
      throw new LaddersError(code, `The record is damaged at roll ${index + 1} (rolls[${index}]). ${error.message}`);
    }
  }
  const { endedBy } = record.result;
  if (game.status === "in-progress" && (endedBy === "host" || endedBy === "limit")) game.end(endedBy);

  for (const key of ["squares", "ranking", "endedBy"] as const) {
    const [stated, played] = [record.result[key], game[key]];
    if (!sameValue(stated, played)) {
      throw damaged(`After roll ${record.rolls.length}, "${key}" is ${quote(played)}, but it states ${quote(stated)}.`);
    }
  }
}

function playRecorded(game: Game, roll: unknown, isLast: boolean): void {
  if (!isFields(roll) || !Array.isArray(roll.dice)) {
    throw new LaddersError("bad-roll", `A roll is like {"dice": [4]}; found ${quote(roll)}.`);
  }
  playRoll(game, roll.dice, roll.choice);
  if (game.pending && !isLast) throw new LaddersError("bad-choice", "It needs a choice, and has none.");
}

/** Plays a roll with the choice that was written beside it. Naming the only target is allowed. */
export function playRoll(game: Game, dice: readonly number[], choice: unknown): void {
  const move = game.roll(dice);
  if (choice === undefined) return;
  if (!move) game.choose(choice as number);
  else if (move.target !== choice) throw badChoice(choice, move.target === null ? [] : [move.target]);
}
