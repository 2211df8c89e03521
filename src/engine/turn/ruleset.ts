import { Board } from "../board/board.js";
import type { BoardData } from "../board/board-data.js";
import { inspectBoard } from "../board/inspect.js";
import { optionFaults, type Rules, rulesInForce } from "../board/rules.js";
import { type Fault, fault, refuseIfAny } from "../common/errors.js";
import { type RollClass, rollClasses } from "../dice/roll.js";
import { type DiceShape, diceShapeOf } from "../dice/shape.js";
import { type ThrowReader, throwReader } from "../dice/throw.js";
import { jumpEffect } from "../effects/built-in.js";
import type { Effect } from "../effects/effect.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import { effectFaults } from "../validation/effect-faults.js";
import { effectCatalogue, kindList, unknownEffect } from "../validation/kinds.js";
import type { Rest } from "./landing.js";
import type { PieceRules } from "./piece-rules.js";

/** A board and its rules, checked together and ready to be played on. */
export interface Ruleset {
  readonly board: Board;
  readonly rules: Rules;
  readonly dice: DiceShape;
  readonly rollClasses: readonly RollClass[];
  readonly readThrow: ThrowReader;
  /** What lies on each square. Snakes, ladders and all other effects are found in this one lookup. */
  readonly effects: readonly (Effect | undefined)[];
  /** Whether an effect of a program's own is on the board. Only those can depend on the total. */
  readonly hasOwnEffects: boolean;
  /** Where landings lead, filled in as they are first followed. */
  readonly knownRests: (Rest | undefined)[];
  /** The `Piece` for each kind that has been found able to finish. */
  readonly knownPieces: WeakMap<PieceKind, PieceRules>;
}

/** The ruleset last made from each board, so that a run of games checks it only once. */
const lastMade = new WeakMap<BoardData, { ruleset: Ruleset; key: string; own: readonly Effect[] }>();

/** Checks a board and rules. `rules` override the board's own, which override the defaults. */
export function rulesetOf(data: BoardData, rules: Partial<Rules> = {}, effects?: readonly Effect[]): Ruleset {
  const own = kindList("effects", effects);
  const board = checkedBoard(data, optionFaults(rules));
  const key = JSON.stringify(rules);
  const last = lastMade.get(board);
  if (last?.key === key && last.own.length === own.length && last.own.every((kind, at) => kind === own[at])) {
    return last.ruleset;
  }
  const ruleset = newRuleset(board, rulesInForce(board.rules, rules), own);
  // A plain object may be changed by its owner, so only a checked board is remembered.
  if (board === data) lastMade.set(board, { ruleset, key, own: [...own] });
  return ruleset;
}

function checkedBoard(data: BoardData, ruleFaults: readonly Fault[]): Board {
  if (ruleFaults.length > 0) refuseIfAny([...inspectBoard(data).faults, ...ruleFaults]);
  return Board.from(data);
}

function newRuleset(board: Board, rules: Rules, own: readonly Effect[]): Ruleset {
  const dice = diceShapeOf(rules.dice);
  const faults = mixFaults(rules, dice, board.size);

  const catalogue = effectCatalogue(own);
  const effects = new Array<Effect | undefined>(board.size + 1).fill(undefined);
  for (const jump of board.jumps) effects[jump.from] = jumpEffect(jump);
  for (const { at, effect } of board.squares) {
    effects[at] = catalogue.get(effect);
    if (!effects[at]) faults.push(unknownEffect(effect, at, catalogue));
  }

  const ruleset: Ruleset = {
    board,
    rules,
    dice,
    rollClasses: rollClasses(dice, rules.rollAgain),
    readThrow: throwReader(dice, rules.rollAgain),
    effects,
    hasOwnEffects: own.some((kind) => effects.includes(kind)),
    knownRests: new Array(board.size + 1).fill(undefined),
    knownPieces: new WeakMap(),
  };
  refuseIfAny(faults.concat(effectFaults(ruleset)));
  return ruleset;
}

/** Faults in options that are each sound alone. */
function mixFaults(rules: Rules, { count, sides }: DiceShape, size: number): Fault[] {
  const faults: Fault[] = [];
  if (rules.rollAgain === "doubles" && count === 1) {
    faults.push(fault("bad-rules", 'One die cannot roll doubles. Use more dice, or roll again on "highest".'));
  }
  if (rules.finish === "bounce" && count * sides > size) {
    const message =
      `A roll of ${count * sides} could bounce back off a board of ${size} squares. ` +
      'Use smaller dice, or the finish "reach".';
    faults.push(fault("bad-rules", message));
  }
  return faults;
}
