// The whole game as one pure function: a state and an input go in, and the next state and the move come out.

import { LaddersError } from "../common/errors.js";
import { frozenList } from "../common/frozen.js";
import { limits } from "../common/limits.js";
import { excerpt } from "../common/unchecked.js";
import { readThrow, type Throw } from "../dice/throw.js";
import { capturesBy } from "./capture.js";
import { turnMessages } from "./messages.js";
import type { Move } from "./move.js";
import { type MoveOption, moveOptionsOf } from "./move-option.js";
import type { Ruleset } from "./ruleset.js";
import { currentSeat, seatsAfter } from "./seats.js";
import type { GameSetup, GameState } from "./state.js";
import { beginTurn, goesOn } from "./turn.js";

/** What can happen to a game. The faces and the square come from outside, so `step` checks them. */
export type Input =
  | { readonly type: "roll"; readonly dice: unknown }
  | { readonly type: "choose"; readonly square: unknown }
  | { readonly type: "end"; readonly by: "host" | "limit" };

export interface Step {
  readonly state: GameState;
  /** Null where no roll was completed: a choice is now due, or the game was ended. */
  readonly move: Move | null;
}

/** A choice always completes its roll, and so has a move. */
export type StepAfter<Given extends Input> = Given extends { type: "choose" } ? Step & { readonly move: Move } : Step;

/** The two functions for which `cachedStep` passes faster ones with the same answers. */
export interface Lookups {
  readThrow(ruleset: Ruleset, faces: unknown): Throw;
  moveOptionsOf: typeof moveOptionsOf;
}

const UNCACHED: Lookups = { readThrow, moveOptionsOf };

/** Takes one input. It throws no dice, and changes nothing that it is given. */
export function step<Given extends Input>(
  setup: GameSetup,
  state: GameState,
  input: Given,
  lookups?: Lookups,
): StepAfter<Given>;
export function step({ ruleset, pieces }: GameSetup, state: GameState, input: Input, lookups = UNCACHED): Step {
  refuseIfNotDue(state, input.type);
  if (input.type === "end") return { state: { ...state, pending: null, endedBy: input.by }, move: null };

  const roll = lookups.readThrow(ruleset, input.type === "roll" ? input.dice : state.pending?.dice);
  const piece = pieces[currentSeat(state.seats)];
  const options = piece ? lookups.moveOptionsOf(piece, state.turn, roll) : [];

  // With one option the piece must take it. With several, the roll waits for the player to choose.
  if (input.type === "choose") return makeMove(ruleset, state, roll, chosenOption(options, input.square));
  if (options[0] && options.length === 1) return makeMove(ruleset, state, roll, options[0]);
  const pending = Object.freeze({ dice: roll.dice, targets: Object.freeze(targetsAmong(options)) });
  return { state: { ...state, pending }, move: null };
}

/** Moves the current piece, and does what involves the others: captures, places and whose turn it is. */
function makeMove(ruleset: Ruleset, state: GameState, { dice, total }: Throw, option: MoveOption): Step {
  const { target, to, turn, next, blocked } = option;
  const seat = currentSeat(state.seats);
  const squares = state.squares.slice();
  squares[seat] = to;

  // 4. Capture. A piece that was blocked or penalised has not landed, and captures nothing.
  let { hops } = option;
  if (ruleset.rules.capture && target !== null) {
    const captures = capturesBy(ruleset, squares, seat);
    for (const capture of captures) squares[capture.seat] = capture.to;
    if (captures.length > 0) hops = frozenList([...hops, ...captures]);
  }

  // 5. Finish, and 6. Next
  const place = next === "finish" ? state.seats.ranking.length + 1 : null;
  const seats = seatsAfter(state.seats, next, ruleset.rules.playOn);
  const rolls = state.rolls + 1;

  return {
    state: {
      squares,
      seats,
      turn: goesOn(next) ? turn : beginTurn(squares[currentSeat(seats)] ?? 0),
      pending: null,
      endedBy: seats.queue.length === 0 ? "win" : rolls >= limits.maxRollsInGame ? "limit" : null,
      rolls,
    },
    move: Object.freeze({
      index: state.rolls,
      seat,
      dice,
      total,
      from: state.turn.square,
      target,
      chosen: state.pending !== null,
      hops,
      to,
      blocked,
      next,
      missed: seats.missed,
      place,
      won: place === 1,
    }),
  };
}

/** Throws unless the game is waiting for this kind of input. */
export function refuseIfNotDue({ endedBy, pending }: GameState, type: Input["type"]): void {
  if (endedBy !== null) throw new LaddersError("game-over", turnMessages.gameOver());
  if (type === "roll" && pending) {
    throw new LaddersError("choice-due", turnMessages.choiceDue({ targets: pending.targets }));
  }
  if (type === "choose" && !pending) throw new LaddersError("no-choice-due", turnMessages.noChoiceDue());
}

function chosenOption(options: readonly MoveOption[], square: unknown): MoveOption {
  const option = options.find(({ target }) => target === square);
  if (option) return option;
  throw badChoice(square, targetsAmong(options));
}

export function badChoice(square: unknown, targets: readonly number[]): LaddersError {
  return new LaddersError("bad-choice", turnMessages.badChoice({ found: excerpt(square), targets }));
}

function targetsAmong(options: readonly MoveOption[]): number[] {
  return options.flatMap(({ target }) => target ?? []);
}
