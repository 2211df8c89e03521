import type { Fault } from "../engine/common/errors.js";
import { runsOf } from "../engine/common/runs.js";
import type { Jump, SpecialSquare } from "../engine/data/board-data.js";
import type { Rules } from "../engine/data/rules.js";
import { diceShapeOf } from "../engine/dice/shape.js";
import type { Texts } from "./catalogue.js";
import { effectName } from "./describe-board.js";
import type { BoardItem, Trap } from "./en/faults.js";

/** The parameters of the messages that are reworded here. Each message has only some of them. */
interface Params {
  readonly item: Jump | SpecialSquare;
  readonly first: Jump | SpecialSquare;
  readonly second: Jump | SpecialSquare;
  readonly square: number;
  readonly squares: readonly number[];
  readonly size: number;
  readonly name: string;
  readonly piece: string;
  readonly traps: readonly number[];
  readonly snakes: readonly Jump[];
  readonly dice: Rules["dice"];
  readonly enterOn: readonly number[];
  readonly highestTotal: number;
  readonly needed: number;
  readonly most: number;
  readonly found: string;
}

/** A fault in the words of the screens. One that has no such wording keeps the engine's message. */
export function describeFault(
  fault: Pick<Fault, "id" | "params" | "message">,
  texts: Pick<Texts, "faults" | "effects">,
): string {
  const words = texts.faults;
  const params = fault.params as unknown as Params;
  const named = (item: Jump | SpecialSquare): BoardItem =>
    "at" in item ? { at: item.at, name: effectName(item.effect, texts, item.count) } : item;
  switch (fault.id) {
    case "board.outOfRange":
      return words.outOfRange(named(params.item), params.size);
    case "board.jumpToItself":
      return words.jumpToItself(named(params.item));
    case "board.lastSquare":
      return words.lastSquare(named(params.item));
    case "board.duplicateSquare":
      return words.duplicateSquare(params.square, named(params.first), named(params.second));
    case "board.badCount":
      return words.badCount(named(params.item), params.most);
    case "board.labelOutside":
      return words.labelOutside(params.square, params.size);
    case "board.labelLength":
      return words.labelLength(params.square, params.most);
    case "board.twoLabels":
      return words.twoLabels(params.square);
    case "check.noCount":
      return words.noCount(params.square, effectName(params.name, texts));
    case "board.badColumns":
      return words.badColumns(params.size);
    case "rules.notAnObject":
    case "rules.unknownRule":
    case "rules.badDice":
    case "rules.diceLimit":
    case "rules.badEnterOn":
    case "rules.badMaxRolls":
    case "rules.badValue":
      return words.badRule(params.found);
    case "check.unknownEffect":
      return words.unknownEffect(params.square, params.name);
    case "check.jumpLoop":
      return words.jumpLoop(params.squares);
    case "check.doublesWithOneDie":
      return words.doublesWithOneDie;
    case "check.bounceOffBoard":
      return words.bounceOffBoard(params.highestTotal, params.size);
    case "check.unwinnable":
      return words.unwinnable(trapOf(params));
    case "check.snakesInTheWay":
      return words.snakesInTheWay(
        trapOf(params),
        params.snakes.map(({ from }) => from),
      );
    case "check.cannotEnter":
      return words.cannotEnter(diceShapeOf(params.dice).count, params.enterOn);
    case "check.cannotRollToFinish":
      return words.cannotRollToFinish(trapOf(params), diceShapeOf(params.dice).count, params.needed);
    case "check.tooCostly":
    case "analysis.tooManyMoves":
    case "analysis.movesTooEntangled":
    case "analysis.choicesTooEntangled":
    case "analysis.tooMuchMemory":
      return words.tooCostly;
    case "analysis.tooManyKinds":
      return words.tooManyKinds;
    case "analysis.tooManyTurns":
      return words.tooManyTurns(params.most);
    default:
      return fault.message;
  }
}

/** The engine calls the start square 0. */
function trapOf({ piece, traps }: Params): Trap {
  return { piece, hasStart: traps.includes(0), runs: runsOf(traps.filter((square) => square > 0)) };
}
