import { LaddersError } from "../common/errors.js";
import { frozenList } from "../common/frozen.js";
import { limits } from "../common/limits.js";
import { listOf, quote } from "../common/unchecked.js";
import type { Throw } from "../dice/throw.js";
import type { Hop, Move } from "./move.js";
import type { MoveOption } from "./move-option.js";
import type { Ruleset } from "./ruleset.js";
import { currentSeat, seatsAfter } from "./seats.js";
import type { GameSetup, GameState } from "./state.js";
import { beginTurn, goesOn } from "./turn.js";

type Choice = { readonly type: "choose"; readonly square: unknown };
export type Input =
  { readonly type: "roll"; readonly dice: unknown } | Choice | { readonly type: "end"; readonly by: "host" | "limit" };

export interface Step {
  readonly state: GameState;
  /** Null where no roll was completed: a choice is now due, or the game was ended. */
  readonly move: Move | null;
}

/** The whole game, as one pure function. It throws no dice, and changes nothing that it is given. */
export function step(table: GameSetup, state: GameState, input: Choice): Step & { readonly move: Move };
export function step(table: GameSetup, state: GameState, input: Input): Step;
export function step({ ruleset, pieces }: GameSetup, state: GameState, input: Input): Step {
  refuseIfUntimely(state, input.type);
  if (input.type === "end") return { state: { ...state, pending: null, endedBy: input.by }, move: null };

  const roll = ruleset.readThrow(input.type === "roll" ? input.dice : state.pending?.dice);
  const plays = pieces[currentSeat(state.seats)]?.moveOptionsOf(state.turn, roll) ?? [];
  if (input.type === "choose") return afterPlay(ruleset, state, roll, chosen(plays, input.square));
  if (plays[0] && plays.length === 1) return afterPlay(ruleset, state, roll, plays[0]);

  const pending = Object.freeze({ dice: roll.dice, targets: Object.freeze(targetsAmong(plays)) });
  return { state: { ...state, pending }, move: null };
}

/** Throws unless the game is waiting for this kind of input. */
export function refuseIfUntimely({ endedBy, pending }: GameState, type: Input["type"]): void {
  if (endedBy !== null) throw new LaddersError("game-over", "The game is over.");
  if (type === "roll" && pending !== null) {
    throw new LaddersError("choice-due", `Choose where to land first: ${listOf(pending.targets, "or")}.`);
  }
  if (type === "choose" && !pending) throw new LaddersError("no-choice-due", "There is nothing to choose. Roll first.");
}

export function badChoice(square: unknown, targets: readonly number[]): LaddersError {
  const instead = targets.length > 0 ? `only on ${listOf(targets, "or")}` : "or anywhere else";
  return new LaddersError("bad-choice", `With this roll the piece cannot land on ${quote(square)}, ${instead}.`);
}

function targetsAmong(plays: readonly MoveOption[]): number[] {
  return plays.flatMap(({ target }) => target ?? []);
}

function chosen(plays: readonly MoveOption[], square: unknown): MoveOption {
  const play = plays.find(({ target }) => target === square);
  if (play) return play;
  throw badChoice(square, targetsAmong(plays));
}

/** Puts one piece's play on the table, where it may capture, take a place and pass the turn on. */
function afterPlay(ruleset: Ruleset, state: GameState, { dice, total }: Throw, play: MoveOption): Step {
  const { target, to, turn, next } = play;
  const seat = currentSeat(state.seats);
  const squares = state.squares.slice();
  squares[seat] = to;
  const captures = ruleset.rules.capture && target !== null ? capture(ruleset, squares, seat) : null;
  const seats = seatsAfter(state.seats, next, ruleset.rules.playOn);
  const rolls = state.rolls + 1;
  const place = next === "finish" ? state.seats.ranking.length + 1 : null;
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
      hops: captures?.length ? frozenList([...play.hops, ...captures]) : play.hops,
      to,
      blocked: play.blocked,
      next,
      missed: seats.missed,
      place,
      won: place === 1,
    }),
  };
}

/** Sends the other pieces on this seat's square to the start, by writing to `squares`. */
function capture(ruleset: Ruleset, squares: number[], seat: number): Hop[] {
  const { rules } = ruleset;
  const hops: Hop[] = [];
  for (const [other, square] of squares.entries()) {
    if (other === seat || square !== squares[seat] || isSafe(ruleset, square)) continue;
    squares[other] = rules.start;
    hops.push({ type: "capture", from: square, to: rules.start, seat: other });
  }
  return hops;
}

/** Whether pieces on a square cannot be captured. */
export function isSafe({ board, rules }: Ruleset, square: number): boolean {
  return square === rules.start || square === board.size;
}
