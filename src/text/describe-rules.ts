import type { BoardData } from "../engine/board/board-data.js";
import { rulesInForce } from "../engine/board/rules.js";
import { listOf } from "../engine/common/unchecked.js";
import { diceShapeOf } from "../engine/dice/shape.js";

/** How to play a board, under its own rules, in sentences for a printed page. */
export function describeRules(board: BoardData): string[] {
  const rules = rulesInForce(board.rules);
  const { start, enterOn, maxRolls } = rules;
  const { count, sides } = diceShapeOf(rules.dice);
  const has = (effect: string): boolean => board.squares?.some((square) => square.effect === effect) ?? false;
  const home = start === 0 ? "Start" : "square 1";
  const kind = sides === 6 ? "" : ` with ${sides} sides`;
  const dice = count === 1 ? `one die${kind}` : `${count} dice${kind}, add them up,`;
  const bonus =
    rules.rollAgain === "doubles" ? "the same on every die" : count === 1 ? `a ${sides}` : `${sides} on every die`;
  const hasBonus = rules.rollAgain !== "never";

  const sentences = [
    `Begin on ${home}. Take turns to roll ${dice} and move that many squares.`,
    enterOn.length > 0 &&
      `You need ${listOf(enterOn, "or")} to leave ${home}${rules.enterAt === "first" ? `, and that roll takes you to square ${start + 1}` : ""}.`,
    board.jumps.length > 0 && "Land on a ladder’s foot and climb it. Land on a snake’s head and slide down.",
    board.jumps.length > 0 && rules.chain && "If that brings you to the start of another, take that one too.",
    has("skip") && "Stop on “Miss a go”, and you miss your next turn.",
    has("again") && "Stop on “Go again”, and you roll again.",
    hasBonus && maxRolls > 1 && `Roll ${bonus}, and you roll again.`,
    (hasBonus || has("again")) && `A turn has at most ${maxRolls} ${maxRolls === 1 ? "roll" : "rolls"}.`,
    hasBonus && rules.penalty !== "none" && `Roll ${bonus} on all of them, and ${PENALTIES[rules.penalty](home)}.`,
    rules.capture && `Stop on other pieces, and they go back to ${home}.`,
    FINISHES[rules.finish](board.size),
    rules.playOn && "The others play on for places.",
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

const PENALTIES = {
  "void-roll": () => "the last does not count",
  "void-turn": () => "you go back to where your turn began",
  restart: (home: string) => `you go back to ${home}`,
};

const FINISHES = {
  exact: (size: number) => `The first to land exactly on ${size} wins. If you roll too many, stay where you are.`,
  reach: (size: number) => `The first to reach ${size} wins. You need not land on it exactly.`,
  bounce: (size: number) => `The first to land exactly on ${size} wins. If you roll too many, count back from it.`,
};
