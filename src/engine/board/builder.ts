import { fault, refuseIfAny } from "../common/errors.js";
import { type BoardData, type Jump, jumpKind, type SpecialSquare } from "../data/board-data.js";
import { Board } from "./board.js";

/** Builds a board step by step: `new BoardBuilder(36).ladder(3, 16).snake(27, 10).build()`. */
export class BoardBuilder {
  readonly #outline: Omit<BoardData, "jumps">;
  readonly #jumps: Jump[] = [];
  readonly #squares: SpecialSquare[] = [];

  constructor(size: number, details: Pick<BoardData, "name" | "columns" | "rules"> = {}) {
    this.#outline = { ...details, size };
  }

  snake(head: number, tail: number): this {
    return this.#jump("snake", { from: head, to: tail });
  }

  ladder(foot: number, top: number): this {
    return this.#jump("ladder", { from: foot, to: top });
  }

  /** Puts an effect on a square: `skip`, `again`, or the name of one of your own. */
  square(at: number, effect: string): this {
    this.#squares.push({ at, effect });
    return this;
  }

  build(): Board {
    return Board.from({ ...this.#outline, jumps: this.#jumps, squares: this.#squares });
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
