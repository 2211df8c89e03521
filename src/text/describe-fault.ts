import type { Message } from "../engine/common/messages.js";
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
  readonly needsVersion2: boolean;
}

type FaultTexts = Pick<Texts, "faults" | "effects">;
type Rewording = (params: Params, words: Texts["faults"], texts: FaultTexts) => string;

const tooCostly: Rewording = (_, words) => words.tooCostly;
const badRule: Rewording = ({ found }, words) => words.badRule(found);

const REWORDINGS = {
  "board.outOfRange": ({ item, size }, words, texts) => words.outOfRange(named(item, texts), size),
  "board.jumpToItself": ({ item }, words, texts) => words.jumpToItself(named(item, texts)),
  "board.lastSquare": ({ item }, words, texts) => words.lastSquare(named(item, texts)),
  "board.duplicateSquare": ({ square, first, second }, words, texts) =>
    words.duplicateSquare(square, named(first, texts), named(second, texts)),
  "board.badCount": ({ item, most }, words, texts) => words.badCount(named(item, texts), most),
  "board.repeated": ({ item }, words, texts) => words.repeated(named(item, texts)),
  "board.ignoredCount": ({ item, needsVersion2 }, words, texts) =>
    [words.ignoredCount(named(item, texts)), ...(needsVersion2 ? [words.countNeedsVersion2] : [])].join(" "),
  "board.labelOutside": ({ square, size }, words) => words.labelOutside(square, size),
  "board.labelLength": ({ square, most }, words) => words.labelLength(square, most),
  "board.twoLabels": ({ square }, words) => words.twoLabels(square),
  "board.badColumns": ({ size }, words) => words.badColumns(size),
  "rules.notAnObject": badRule,
  "rules.unknownRule": badRule,
  "rules.badDice": badRule,
  "rules.diceLimit": badRule,
  "rules.badEnterOn": badRule,
  "rules.badMaxRolls": badRule,
  "rules.badValue": badRule,
  "check.noCount": ({ square, name }, words, texts) => words.noCount(square, effectName(name, texts)),
  "check.unknownEffect": ({ square, name }, words) => words.unknownEffect(square, name),
  "check.jumpLoop": ({ squares }, words) => words.jumpLoop(squares),
  "check.doublesWithOneDie": (_, words) => words.doublesWithOneDie,
  "check.bounceOffBoard": ({ highestTotal, size }, words) => words.bounceOffBoard(highestTotal, size),
  "check.unwinnable": (params, words) => words.unwinnable(trapOf(params)),
  "check.snakesInTheWay": (params, words) =>
    words.snakesInTheWay(
      trapOf(params),
      params.snakes.map(({ from }) => from),
    ),
  "check.cannotEnter": ({ dice, enterOn }, words) => words.cannotEnter(diceShapeOf(dice).count, enterOn),
  "check.cannotRollToFinish": (params, words) =>
    words.cannotRollToFinish(trapOf(params), diceShapeOf(params.dice).count, params.needed),
  "check.tooCostly": tooCostly,
  "analysis.tooManyMoves": tooCostly,
  "analysis.movesTooEntangled": tooCostly,
  "analysis.choicesTooEntangled": tooCostly,
  "analysis.tooMuchMemory": tooCostly,
  "analysis.tooManyKinds": (_, words) => words.tooManyKinds,
  "analysis.tooManyTurns": ({ most }, words) => words.tooManyTurns(most),
} satisfies Record<string, Rewording>;

export type RewordedId = keyof typeof REWORDINGS;

/** A board's fault in the words of the screens, if it has such a wording. */
export function rewordFault({ id = "", params }: Partial<Message>, texts: FaultTexts): string | undefined {
  if (!Object.hasOwn(REWORDINGS, id)) return undefined;
  const reword: Rewording = REWORDINGS[id as RewordedId];
  return reword(params as unknown as Params, texts.faults, texts);
}

function named(item: Jump | SpecialSquare, texts: FaultTexts): BoardItem {
  return "at" in item ? { at: item.at, name: effectName(item.effect, texts, item.count) } : item;
}

/** The engine calls the start square 0. */
function trapOf({ piece, traps }: Params): Trap {
  return { piece, hasStart: traps.includes(0), runs: runsOf(traps.filter((square) => square > 0)) };
}
