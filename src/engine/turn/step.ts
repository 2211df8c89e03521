// The whole game as one pure function: a state and an input go in, and the next state and the move come out.

import { frozenList } from "../common/frozen.js";
import { limits } from "../common/limits.js";
import { readThrow, type Throw } from "../dice/throw.js";
import { capturesBy } from "./capture.js";
import { followedBy } from "./hops-on-demand.js";
import { badChoice, checkedAnswer, type Input, refuseIfNotDue } from "./input.js";
import type { Move } from "./move.js";
import { type MoveOption, moveOptionsOf } from "./move-option.js";
import type { Ruleset } from "./ruleset.js";
import { currentSeat, seatsAfter } from "./seats.js";
import type { GameSetup, GameState, Pending } from "./state.js";
import { beginTurn, goesOn } from "./turn.js";

export interface Step {
  readonly state: GameState;
  /** Null where no roll was completed: an answer or a choice is now due, or the game was ended. */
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
  if (input.type === "end") {
    return { state: { ...state, question: null, pending: null, pendingAnswer: null, endedBy: input.by }, move: null };
  }

  const roll = lookups.readThrow(ruleset, input.type === "roll" ? input.dice : (state.question ?? state.pending)?.dice);
  const right = input.type === "answer" ? checkedAnswer(input.right) : state.pendingAnswer;
  const piece = pieces[currentSeat(state.seats)];
  const options = piece ? lookups.moveOptionsOf(piece, state.turn, roll, right ?? true) : [];

  // A question comes before any choice. Until it is answered, the options serve only to name the targets.
  if (right === null && options[0]?.asked) return { state: { ...state, question: waiting(roll, options) }, move: null };

  // With one option the piece must take it. With several, the roll waits for the player to choose.
  if (input.type === "choose") return makeMove(ruleset, state, roll, chosenOption(options, input.square));
  if (options[0] && options.length === 1) return makeMove(ruleset, state, roll, options[0]);
  return { state: { ...state, question: null, pending: waiting(roll, options), pendingAnswer: right }, move: null };
}

function waiting({ dice }: Throw, options: readonly MoveOption[]): Pending {
  return Object.freeze({ dice, targets: Object.freeze(targetsAmong(options)) });
}

/** Moves the current piece, and does what involves the others: captures, places and whose turn it is. */
function makeMove(ruleset: Ruleset, state: GameState, { dice, total }: Throw, option: MoveOption): Step {
  const { target, to, next, blocked, extras } = option;
  const seat = currentSeat(state.seats);
  const squares = state.squares.slice();
  squares[seat] = to;

  // 4. Capture. A piece with no target has not landed, and captures nothing.
  let { hops, getHops } = option;
  if (ruleset.rules.capture && target !== null) {
    const captures = capturesBy(ruleset, squares, seat);
    for (const capture of captures) squares[capture.seat] = capture.to;
    if (captures.length > 0) {
      if (getHops) getHops = followedBy(getHops, captures);
      else hops = frozenList([...hops, ...captures]);
    }
  }

  // 5. Finish, and 6. Next
  const place = next === "finish" ? state.seats.ranking.length + 1 : null;
  const seats = seatsAfter(state.seats, option, ruleset.rules.playOn);
  const rolls = state.rolls + 1;

  const move: Move = {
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
  };
  // The getter takes the field's place, so it too is enumerable, and is copied and compared as the field would be.
  if (getHops) Object.defineProperty(move, "hops", { get: getHops });
  if (extras) Object.assign(move, extras);
  return {
    state: {
      squares,
      seats,
      turn: goesOn(next) ? option.turn : beginTurn(squares[currentSeat(seats)] ?? 0),
      question: null,
      pending: null,
      pendingAnswer: null,
      endedBy: seats.queue.length === 0 ? "win" : rolls >= limits.maxRollsInGame ? "limit" : null,
      rolls,
    },
    move: Object.freeze(move),
  };
}

function chosenOption(options: readonly MoveOption[], square: unknown): MoveOption {
  const option = options.find(({ target }) => target === square);
  if (option) return option;
  throw badChoice(square, targetsAmong(options));
}

function targetsAmong(options: readonly MoveOption[]): number[] {
  return options.flatMap(({ target }) => target ?? []);
}
