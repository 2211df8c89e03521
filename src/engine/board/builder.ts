import { fault, refuseIfAny } from "../common/errors.js";
import { type BoardData, type Jump, jumpKind, type Label, type SpecialSquare } from "../data/board-data.js";
import { Board } from "./board.js";

/** Builds a board step by step: `new BoardBuilder(36).ladder(3, 16).snake(27, 10).build()`. */
export class BoardBuilder {
  readonly #outline: Omit<BoardData, "jumps">;
  readonly #jumps: Jump[] = [];
  readonly #squares: SpecialSquare[] = [];
  readonly #labels: Label[] = [];

  constructor(size: number, details: Pick<BoardData, "name" | "columns" | "rules"> = {}) {
    this.#outline = { ...details, size };
  }

  snake(head: number, tail: number): this {
    return this.#jump("snake", { from: head, to: tail });
  }

  ladder(foot: number, top: number): this {
    return this.#jump("ladder", { from: foot, to: top });
  }

  /** Puts an effect on a square: `square(9, "again")`, `square(20, "back", 3)`, or the name of one of your own. */
  square(at: number, effect: string, count?: number): this {
    this.#squares.push({ at, effect, count });
    return this;
  }

  /** Writes on a square. */
  label(at: number, text: string): this {
    this.#labels.push({ at, text });
    return this;
  }

  build(): Board {
    return Board.from({ ...this.#outline, jumps: this.#jumps, squares: this.#squares, labels: this.#labels });
  }

  #jump(kind: "snake" | "ladder", jump: Jump): this {
    const { from, to } = jump;
    if (from !== to && jumpKind(jump) !== kind) {
      const message = `A ${kind} from ${from} to ${to} would go the wrong way. Write ${kind}(${to}, ${from}), or make it a ${jumpKind(jump)}.`;
      refuseIfAny([fault("wrong-direction", message, from, to)]);
    }
    this.#jumps.push(jump);
    return this;
  }
}
