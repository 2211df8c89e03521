// The commands that come after the start. Each checks in one order: bad input, a repeat, the moment, then the right.

import type { Move } from "../../engine/turn/move.js";
import type { Pending } from "../../engine/turn/state.js";
import type { ChooseBody, RollBody } from "../../protocol/wire.js";
import { Refusal } from "../refusal.js";
import { type Caller, type Decision, isInCharge, recordFact, refuseUnless, repeat } from "./command.js";
import type { Progress, Room } from "./room.js";
import { TurnRunner } from "./turn-runner.js";

type Moves = { readonly moves: readonly Move[] };

export function roll(room: Room, caller: Caller, body: RollBody): Decision<Moves | Pending> {
  const seat = seatMeant(room, caller, body.for);
  const made = room.progress?.moves[body.roll];
  const asked = room.progress?.choices.get(body.roll);
  if (asked?.seat === seat) return repeat(asked.pending);
  if (made?.seat === seat) return repeat({ moves: [made] });

  const progress = progressAt(room, body.roll);
  if (progress.state.pending)
    throw new Refusal(409, "choice-due", "That roll has been made, and waits for its choice.");
  refuseUnlessTheirs(room, caller, seat);
  const runner = new TurnRunner(room, progress);
  const { move, state } = runner.roll();
  if (move) runner.letBotsPlay();
  return { newEntries: runner.newEntries, answer: state.pending ?? { moves: move ? [move] : [] } };
}

export function choose(room: Room, caller: Caller, body: ChooseBody): Decision<Moves> {
  const seat = seatMeant(room, caller, body.for);
  const made = room.progress?.moves[body.roll];
  if (made?.seat === seat && made.chosen && made.target === body.square) return repeat({ moves: [made] });

  const progress = progressAt(room, body.roll);
  if (!progress.state.pending) throw new Refusal(409, "no-choice-due", "There is nothing to choose.");
  const runner = new TurnRunner(room, progress);
  const { move } = runner.take({ type: "choose", square: body.square });
  refuseUnlessTheirs(room, caller, seat);
  runner.letBotsPlay();
  return { newEntries: runner.newEntries, answer: { moves: move ? [move] : [] } };
}

/** Carries on where a batch of bots' moves ran out, or a node died between two. */
export function continueBots(room: Room): Decision<null> {
  if (!room.progress) return repeat(null);
  const runner = new TurnRunner(room, room.progress);
  runner.letBotsPlay();
  return { newEntries: runner.newEntries, answer: null };
}

/** Hands a seat to a bot, or back to its player. */
export function handOver(
  room: Room,
  caller: Caller,
  { seat, bot }: { readonly seat: number; readonly bot: boolean },
): Decision<object> {
  seatMeant(room, caller, seat);
  if (room.players[seat]?.bot === bot) return repeat({});
  progressAt(room);
  const mayHandOver = caller.isHost || caller.seat === seat || (bot && seat === room.current && isInCharge(caller));
  refuseUnless(mayHandOver, "Only the host hands over another player's seat.");
  return recordFact(room, { type: "bot", seat, bot }, {});
}

export function end(room: Room, caller: Caller): Decision<object> {
  if (room.progress?.state.endedBy) return repeat({});
  const runner = new TurnRunner(room, progressAt(room));
  refuseUnless(caller.isHost, "Only the host ends the game.");
  runner.take({ type: "end", by: "host" });
  return { newEntries: runner.newEntries, answer: {} };
}

/** Points everyone to the next game. The first to ask wins, and all are told which game that is. */
export function rematch(room: Room, caller: Caller, { game }: { readonly game: string }): Decision<{ game: string }> {
  if (room.rematch) return repeat({ game: room.rematch });
  if (!room.progress?.state.endedBy) throw new Refusal(409, "not-finished", "The game is not over yet.");
  refuseUnless(caller.isHost || caller.seat !== null, "Only the host or a player calls a rematch.");
  return recordFact(room, { type: "rematch", game }, { game });
}

function seatMeant({ players }: Room, caller: Caller, named: number | undefined): number | null {
  if (named === undefined) return caller.seat;
  if (named < players.length) return named;
  throw new Refusal(400, "bad-request", `There is no seat ${named}: the game has ${players.length}, from 0.`);
}

/** The game in progress, if it has got to exactly this roll. */
function progressAt({ progress }: Room, roll?: number): Progress {
  if (!progress) throw new Refusal(409, "not-started", "The game has not started.");
  if (progress.state.endedBy) throw new Refusal(409, "game-over", "The game is over.");
  if (roll !== undefined && roll !== progress.state.rolls) {
    throw new Refusal(
      409,
      "wrong-roll",
      `The game is at roll ${progress.state.rolls}, not ${roll}. Catch up on its events.`,
    );
  }
  return progress;
}

function refuseUnlessTheirs(room: Room, caller: Caller, seat: number | null): void {
  refuseUnless(seat === room.current, `It is the turn of seat ${room.current}.`);
  const mayStandIn = caller.isHost || (caller.seat !== null && caller.hasWaited);
  refuseUnless(
    caller.seat === seat || mayStandIn,
    "Only the host may play for another, until they have been away for a minute.",
  );
}
