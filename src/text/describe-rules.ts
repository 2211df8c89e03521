import { boards } from "../engine/board/built-in.js";
import type { BoardData } from "../engine/data/board-data.js";
import { rulesInForce } from "../engine/data/rules.js";
import { diceShapeOf } from "../engine/dice/shape.js";
import { builtInEffectNames } from "../engine/effects/built-in.js";
import type { Texts } from "./catalogue.js";

/** How to play a board under its own rules, in sentences for a printed page. */
export function describeRules(board: BoardData, { howToPlay: words, effects }: Texts): string[] {
  const rules = rulesInForce(board.rules);
  const { start, enterOn, rollAgain, maxRolls, penalty } = rules;
  const dice = diceShapeOf(rules.dice);
  const bonus = rollAgain !== "never" && { rollAgain, dice };
  const hasJumps = board.jumps.length > 0;
  const effectsOnBoard = builtInEffectNames.filter((name) => board.squares?.some(({ effect }) => effect === name));

  const sentences = [
    words.begin(start),
    words.roll(dice),
    enterOn.length > 0 && words.enter[rules.enterAt](enterOn, start),
    hasJumps && words.jumps,
    hasJumps && rules.chain && words.chain,
    ...effectsOnBoard.map((name) => effects[name].rule),
    bonus && maxRolls > 1 && words.bonus(bonus),
    (bonus || effectsOnBoard.includes("again")) && words.maxRolls(maxRolls),
    bonus && penalty !== "none" && words.penalty[penalty](bonus, start),
    rules.capture && words.capture(start),
    words.finish[rules.finish](board.size),
    rules.playOn && words.playOn,
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

/** The sentences that a game under the usual rules would not have. A built-in board's own count as usual. */
export function describeHouseRules(board: BoardData, texts: Texts): string[] {
  const builtIn = Object.values(boards).find(({ name }) => name === board.name);
  const usual = describeRules({ ...board, rules: builtIn?.rules ?? {} }, texts);
  return describeRules(board, texts).filter((sentence) => !usual.includes(sentence));
}
