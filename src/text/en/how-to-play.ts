import type { Rules } from "../../engine/data/rules.js";
import type { DiceShape } from "../../engine/dice/shape.js";
import { anyOf, count, plural } from "./grammar.js";

/** Which rolls earn another. */
export interface Bonus {
  readonly rollAgain: Exclude<Rules["rollAgain"], "never">;
  readonly dice: DiceShape;
}

const startName = (start: number): string => (start === 0 ? "Start" : `square ${start}`);

function bonusName({ rollAgain, dice }: Bonus): string {
  if (rollAgain === "doubles") return "the same on every die";
  return plural(dice.count, { one: `a ${dice.sides}`, other: `${dice.sides} on every die` });
}

/** The rules on a printed board. `start` is the square on which pieces begin: 0 is off the board. */
export const howToPlay = {
  begin: (start: number) => `Begin on ${startName(start)}.`,
  roll(dice: DiceShape): string {
    const sides = dice.sides === 6 ? "" : ` with ${dice.sides} sides`;
    return plural(dice.count, {
      one: `Take turns to roll one die${sides} and move that many squares.`,
      other: `Take turns to roll ${dice.count} dice${sides}, add them up, and move that many squares.`,
    });
  },
  enter: {
    roll: (totals: readonly number[], start: number) => `You need ${anyOf(totals)} to leave ${startName(start)}.`,
    first: (totals: readonly number[], start: number) =>
      `You need ${anyOf(totals)} to leave ${startName(start)}, and that roll takes you to square ${start + 1}.`,
  },
  jumps: "Land on a ladder’s foot and climb it. Land on a snake’s head and slide down.",
  ask: {
    rolls:
      "Before you move, answer a question. If you are right, move. If not, stay where you are until your next turn.",
    jumps:
      "Land on a ladder’s foot or a snake’s head, and answer a question. " +
      "If you are right, climb the ladder or stay safe from the snake. If not, stay at the foot or slide down.",
  },
  missSeveral: "Stop on a square that says to miss several goes, and you miss that many turns.",
  chain: "If that brings you to the start of another, take that one too.",
  chainOfMoves: "Wherever you are sent, do what that square says too.",
  bonus: (bonus: Bonus) => `Roll ${bonusName(bonus)}, and you roll again.`,
  maxRolls: (rolls: number) => `A turn has at most ${count(rolls, "roll", "rolls")}.`,
  penalty: {
    "void-roll": (bonus: Bonus) => `Roll ${bonusName(bonus)} on all of them, and the last does not count.`,
    "void-turn": (bonus: Bonus) => `Roll ${bonusName(bonus)} on all of them, and you go back to where your turn began.`,
    restart: (bonus: Bonus, start: number) =>
      `Roll ${bonusName(bonus)} on all of them, and you go back to ${startName(start)}.`,
  },
  capture: (start: number) => `Stop on other pieces, and they go back to ${startName(start)}.`,
  finish: {
    exact: (size: number) => `The first to land exactly on ${size} wins. If you roll too many, stay where you are.`,
    reach: (size: number) => `The first to reach ${size} wins. You need not land on it exactly.`,
    bounce: (size: number) => `The first to land exactly on ${size} wins. If you roll too many, count back from it.`,
  },
  playOn: "The others play on for places.",
};
