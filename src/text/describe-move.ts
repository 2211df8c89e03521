import type { BoardData } from "../engine/data/board-data.js";
import type { Rules } from "../engine/data/rules.js";
import { rollOf } from "../engine/dice/roll.js";
import { diceShapeOf } from "../engine/dice/shape.js";
import { type Hop, isJump, type Move } from "../engine/turn/move.js";
import type { Texts } from "./catalogue.js";
import { moves as english } from "./en/moves.js";

export interface DescribeMoveOptions {
  /** English by default. */
  readonly words?: Texts["moves"];
  /** With these, a piece that could not move is told which roll it needs, and a turn that is cut short is explained. */
  readonly board?: Pick<BoardData, "size" | "squares">;
  readonly rules?: Rules;
}

/** A longer chain of jumps is told by its length and its end. */
const LONGEST_CHAIN_IN_FULL = 5;

/** Tells a move in a few sentences. `players` are in seat order. */
export function describeMove(
  move: Move,
  players: readonly { readonly name: string }[],
  { words = english, board, rules }: DescribeMoveOptions = {},
): string {
  const nameOf = (seat: number): string => players[seat]?.name ?? "";
  const name = nameOf(move.seat);

  const describeHop = (hop: Hop): string => {
    if (hop.type === "capture") return words.capture(nameOf(hop.seat));
    if (hop.type !== "penalty") return words[hop.type](hop.to);
    if (hop.to === hop.from) return words.voided;
    return hop.to === 0 ? words.sentToStart : words.sentBack(hop.to);
  };

  // Before a bounce, "On to 100" would sound like a win.
  const bounces = move.hops.some(({ type }) => type === "bounce");
  const hops = bounces ? move.hops.filter(({ type }) => type !== "walk") : move.hops;
  const jumps = hops.filter(isJump);
  const lastJump = jumps.at(-1);

  const sentences = [words.rolled(name, move.dice)];
  const isPenalised = hops.some(({ type }) => type === "penalty");
  if (isPenalised && rules && rules.rollAgain !== "never")
    sentences.push(words.streak(rules.maxRolls, { rollAgain: rules.rollAgain, dice: diceShapeOf(rules.dice) }));
  if (lastJump && jumps.length > LONGEST_CHAIN_IN_FULL) {
    sentences.push(
      ...hops.slice(0, hops.findIndex(isJump)).map(describeHop),
      words.chain(jumps.length, lastJump.to),
      ...hops.slice(hops.lastIndexOf(lastJump) + 1).map(describeHop),
    );
  } else sentences.push(...hops.map(describeHop));

  if (move.blocked === "entry") sentences.push(rules ? words.needsToEnter(rules.enterOn) : words.cannotEnter);
  if (move.blocked === "overshoot")
    sentences.push(board ? words.needsToFinish(board.size - move.to) : words.overshoots);
  if (move.next === "bonus" || move.next === "again") sentences.push(words.rollsAgain);
  if (move.next === "pass" && !isPenalised && board && rules && earnsAnotherRoll(move, board, rules))
    sentences.push(words.noMoreRolls(rules.maxRolls));
  if (move.next === "skip") sentences.push(words.losesTurn);
  if (move.place !== null) sentences.push(move.won ? words.wins(name) : words.places(name, move.place));
  sentences.push(...move.missed.map((seat) => words.missed(nameOf(seat))));
  return sentences.join(" ");
}

/** Whether the dice or the square would give another roll, if a turn had no limit. */
function earnsAnotherRoll({ dice, target, to }: Move, { squares }: Pick<BoardData, "squares">, rules: Rules): boolean {
  if (rollOf(dice, diceShapeOf(rules.dice).sides, rules.rollAgain).bonus) return true;
  return target !== null && (squares ?? []).some(({ at, effect }) => at === to && effect === "again");
}
