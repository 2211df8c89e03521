import { jumpKind } from "../engine/data/board-data.js";
import type { Game } from "../engine/game/game.js";
import type { Pending } from "../engine/turn/state.js";
import type { Texts } from "./catalogue.js";

/** Says what a right answer to a roll's question earns. */
export function describeStake(
  { board, rules }: Pick<Game, "board" | "rules">,
  { targets }: Pending,
  words: Texts["card"]["stakes"],
): string {
  const [target = 0, ...others] = targets;
  if (rules.ask !== "jumps") return others.length === 0 ? words.moveTo(target) : words.move;
  const jumps = targets.flatMap((square) => board.jumpAt(square) ?? []);
  const [jump] = jumps;
  if (!jump || jumps.length > 1) return words.anyJump;
  return jumpKind(jump) === "ladder" ? words.ladder(jump.from, jump.to) : words.snake(jump.from);
}
