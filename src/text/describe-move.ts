import type { BoardData } from "../engine/data/board-data.js";
import type { Rules } from "../engine/data/rules.js";
import { rollOf } from "../engine/dice/roll.js";
import { diceShapeOf } from "../engine/dice/shape.js";
import { type Hop, isJump, type Move } from "../engine/turn/move.js";
import type { Texts } from "./catalogue.js";
import { type Sentences, sentencesFor } from "./own-sentences.js";

export interface DescribeMoveOptions {
  readonly words: Texts["moves"];
  /** With these, a piece that could not move is told which roll it needs, and a turn that is cut short is explained. */
  readonly board?: Pick<BoardData, "size" | "squares"> | undefined;
  readonly rules?: Rules | undefined;
  readonly sentences?: Sentences | undefined;
}

/** A longer chain of jumps is told by its length and its end. */
const LONGEST_CHAIN_IN_FULL = 5;

/** Tells a move in a few sentences. `players` are in seat order. */
export function describeMove(
  move: Move,
  players: readonly { readonly name: string; readonly piece?: string | undefined }[],
  { words, board, rules, sentences: own }: DescribeMoveOptions,
): string {
  const nameOf = (seat: number): string => players[seat]?.name ?? "";
  const name = nameOf(move.seat);

  const ownSentence = (kinds: keyof Sentences, kind: string | undefined, from: number, to: number) =>
    sentencesFor(kind, own?.[kinds])?.move?.({ name, from, to });

  const describeHop = (hop: Hop): string => {
    if (hop.type === "capture") return words.capture(nameOf(hop.seat));
    if (hop.type === "effect")
      return ownSentence("effects", hop.effect, hop.from, hop.to) ?? describeEffect(hop, words);
    if (hop.type === "leap")
      return ownSentence("pieces", players[move.seat]?.piece, hop.from, hop.to) ?? words.leap(hop.to);
    if (hop.type !== "penalty") return words[hop.type](hop.to);
    if (hop.to === hop.from) return words.voided;
    return hop.to === 0 ? words.sentToStart : words.sentBack(hop.to);
  };

  // Before a bounce, "On to 100" would sound like a win.
  const bounces = move.hops.some(({ type }) => type === "bounce");
  const hops = move.hops.filter(({ type }) => type !== "capture" && !(bounces && type === "walk"));
  const jumps = hops.filter(isJump);
  const lastJump = jumps.at(-1);

  const sentences = [words.rolled(name, move.dice)];
  if (move.right !== undefined) sentences.push(move.right ? words.right : words.wrong);
  const staysForAnswer = move.right === false && move.target === null;
  if (staysForAnswer) sentences.push(words.stays(move.to));
  const isPenalised = hops.some(({ type }) => type === "penalty");
  if (isPenalised && rules && rules.rollAgain !== "never")
    sentences.push(words.streak(rules.maxRolls, { rollAgain: rules.rollAgain, dice: diceShapeOf(rules.dice) }));
  if (lastJump && jumps.length > LONGEST_CHAIN_IN_FULL) {
    sentences.push(...hops.slice(0, hops.findIndex(isJump)).map(describeHop), words.chain(jumps.length, lastJump.to));
  } else sentences.push(...hops.map(describeHop));
  if (move.notTaken) sentences.push(words.notTaken[move.notTaken]);
  sentences.push(...move.hops.filter(({ type }) => type === "capture").map(describeHop));

  if (move.blocked === "entry") sentences.push(rules ? words.needsToEnter(rules.enterOn) : words.cannotEnter);
  if (move.blocked === "overshoot")
    sentences.push(board ? words.needsToFinish(board.size - move.to) : words.overshoots);
  if (move.next === "skip" || move.next === "again") {
    // An effect that does not move the piece leaves no hop, so only the board can name it.
    const effect = board?.squares?.find(({ at }) => at === move.to)?.effect;
    const sentence = ownSentence("effects", effect, move.to, move.to);
    if (sentence) sentences.push(sentence);
  }
  if (move.next === "bonus" || move.next === "again") sentences.push(words.rollsAgain);
  if (move.next === "pass" && !isPenalised && !staysForAnswer && board && rules && earnsAnotherRoll(move, board, rules))
    sentences.push(words.noMoreRolls(rules.maxRolls));
  if (move.next === "skip") sentences.push(move.turnsToMiss ? words.losesTurns(move.turnsToMiss) : words.losesTurn);
  if (move.place !== null) sentences.push(move.won ? words.wins(name) : words.places(name, move.place));
  for (const seat of new Set(move.missed)) {
    const turns = move.missed.filter((other) => other === seat).length;
    sentences.push(turns > 1 ? words.missedSeveral(nameOf(seat), turns) : words.missed(nameOf(seat)));
  }
  return sentences.join(" ");
}

/** A program's own `back` or `forward` may go either way, so the name alone does not tell. */
function describeEffect({ effect, from, to }: Extract<Hop, { type: "effect" }>, words: Texts["moves"]): string {
  if (effect === "back" && to < from) return words.back(from - to, to);
  return effect === "forward" && to > from ? words.forward(to - from, to) : words.effect(to);
}

/** Whether the dice or the square would give another roll, if a turn had no limit. */
function earnsAnotherRoll({ dice, target, to }: Move, { squares }: Pick<BoardData, "squares">, rules: Rules): boolean {
  if (rollOf(dice, diceShapeOf(rules.dice).sides, rules.rollAgain).bonus) return true;
  return target !== null && (squares ?? []).some(({ at, effect }) => at === to && effect === "again");
}
