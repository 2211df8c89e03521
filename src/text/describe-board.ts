import { Board } from "../engine/board/board.js";
import { type BoardName, boards } from "../engine/board/built-in.js";
import { type BoardData, type Jump, jumpKind, type SpecialSquare } from "../engine/data/board-data.js";
import { isBuiltInEffectName } from "../engine/effects/built-in.js";
import type { Texts } from "./catalogue.js";

const MOST_ITEMS_READ_OUT = 40;

/** A program's own effect is in no catalogue, so it goes by the name that the program gave it. */
export function effectName(effect: string, { effects }: Pick<Texts, "effects">, count?: number): string {
  if (!isBuiltInEffectName(effect)) return effect;
  const { name, withCount } = effects[effect];
  return count !== undefined && withCount ? withCount(count) : name;
}

/** A built-in board under its translated name, to be copied. */
export function builtInBoard(name: BoardName, { boardNames }: Pick<Texts, "boardNames">): Board {
  return Board.from({ ...boards[name].toJSON(), name: boardNames[name] });
}

/** A built-in board's name is translated. Any other is its author's own. */
export function boardNameOf({ name, jumps }: BoardData, { boardNames }: Pick<Texts, "boardNames">): string | undefined {
  const builtIn = Object.entries(boards).find(
    ([, board]) => board.name === name && JSON.stringify(board.jumps) === JSON.stringify(jumps),
  );
  return builtIn ? boardNames[builtIn[0] as BoardName] : name;
}

/** A board's jumps and special squares, for a screen reader. */
export function describeBoard(
  { size, jumps, squares = [] }: BoardData,
  texts: Pick<Texts, "boardAloud" | "effects">,
): string {
  const words = texts.boardAloud;
  const items = [
    ...jumps.map((jump) => words[jumpKind(jump)](jump)),
    ...squares.map(({ at, effect, count }) => words.effect(effectName(effect, texts, count), at)),
  ];
  return [words.size(size), ...items.slice(0, MOST_ITEMS_READ_OUT)].join(" ");
}

export interface Cursor {
  readonly square: number;
  /** The jump that starts or ends here. One that is only just begun starts and ends on the same square. */
  readonly jump: Jump | undefined;
  readonly special: SpecialSquare | undefined;
  readonly label: string | undefined;
  readonly isDragging: boolean;
}

/** What is under the designer's cursor, for a screen reader. */
export function describeCursor({ square, jump, special, label, isDragging }: Cursor, texts: Texts): string {
  const words = texts.designer.cursor;
  const sentences = [words.square(square)];
  if (jump && jump.from !== jump.to) sentences.push(isDragging ? words.heldJump(jump) : words.jump(jump));
  else if (isDragging) sentences.push(words.newJump);
  if (special) sentences.push(words.effect(effectName(special.effect, texts, special.count)));
  if (label !== undefined) sentences.push(words.label(label));
  return sentences.join(" ");
}
