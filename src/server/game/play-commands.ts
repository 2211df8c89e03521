// The commands that come after the start.

import type { Game } from "../../engine/game/game.js";
import type { Move } from "../../engine/turn/move.js";
import type { Pending } from "../../engine/turn/state.js";
import type { Step } from "../../engine/turn/step.js";
import { onlineMessages } from "../../protocol/messages.js";
import { currentSeatIn, markingIn } from "../../protocol/online-game.js";
import { type Caller, mayManage, mayPlayFor, maySetBot } from "../../protocol/permissions.js";
import type { AnswerBody, AskedRoll, ChooseBody, RollBody } from "../../protocol/wire.js";
import { type Marking, mark } from "../../questions/marking.js";
import { type Decision, forbidUnless, repeat } from "../authority/decision.js";
import { Refusal } from "../refusal.js";
import { recordFact } from "./command.js";
import { answerTo, refuseIfUnfit } from "./online-deck.js";
import type { Room } from "./room.js";
import { TurnRunner } from "./turn-runner.js";

type Moves = { readonly moves: readonly Move[] };

export function roll(room: Room, caller: Caller, body: RollBody): Decision<Moves | Pending | AskedRoll> {
  const seat = seatPlayed(room, caller, body);
  const asked = room.online.questions.get(body.roll)?.asked;
  if (asked?.seat === seat) return repeat({ dice: asked.dice, targets: asked.targets, question: asked.question });
  const earlier = earlierResult(room, body.roll, seat);
  if (earlier) return repeat(earlier);

  const game = requireGameInPlay(room, body.roll);
  refuseIfAnswerDue(game);
  if (game.pending) throw new Refusal(409, "choice-due", onlineMessages.choiceDue());
  forbidUnlessMayPlay(room, caller, seat);
  const runner = new TurnRunner(room, game);
  const made = runner.roll(caller.seat !== seat);
  const { newEntries } = runner;
  if (made.state.question && made.prompt)
    return { newEntries, answer: { ...made.state.question, question: made.prompt } };
  if (made.move) runner.playBots();
  return { newEntries, answer: resultOf(made) };
}

export function answer(room: Room, caller: Caller, body: AnswerBody): Decision<Marking & (Moves | Pending)> {
  const seat = seatPlayed(room, caller, body);
  const { asked, answered } = room.online.questions.get(body.roll) ?? {};
  const given = asked && answerTo(asked.question, body.answer);
  const earlier = answered && answered.answer === given && earlierResult(room, body.roll, seat);
  if (earlier) return repeat({ ...markingIn(answered), ...earlier });
  if (answered) throw new Refusal(409, "already-answered", onlineMessages.alreadyAnswered());

  const game = requireGameInPlay(room, body.roll);
  if (!game.question || !room.dealer || !asked || given === undefined)
    throw new Refusal(409, "no-answer-due", onlineMessages.noAnswerDue());
  refuseIfUnfit(asked.question, given);
  forbidUnlessMayPlay(room, caller, seat);
  const marking = mark(room.dealer.current, given);
  const runner = new TurnRunner(room, game);
  const made = runner.answer(given, marking, caller.seat !== seat);
  if (made.move) runner.playBots();
  return { newEntries: runner.newEntries, answer: { ...marking, ...resultOf(made) } };
}

export function choose(room: Room, caller: Caller, body: ChooseBody): Decision<Moves> {
  const seat = seatPlayed(room, caller, body);
  const earlier = earlierMove(room, body.roll);
  if (earlier?.seat === seat && earlier.chosen && earlier.target === body.square) return repeat({ moves: [earlier] });

  const game = requireGameInPlay(room, body.roll);
  refuseIfAnswerDue(game);
  if (!game.pending) throw new Refusal(409, "no-choice-due", onlineMessages.noChoiceDue());
  const runner = new TurnRunner(room, game);
  // This changes nothing yet. It comes first so that a square that is no target gets 400, and not 403.
  const { move } = runner.play({ type: "choose", square: body.square }, caller.seat !== seat);
  forbidUnlessMayPlay(room, caller, seat);
  runner.playBots();
  return { newEntries: runner.newEntries, answer: { moves: move ? [move] : [] } };
}

/** Carries on where a batch of bots' moves ran out, or a node died between two. */
export function continueBots(room: Room): Decision<null> {
  if (!room.online.game) return repeat(null);
  const runner = new TurnRunner(room, room.online.game);
  runner.playBots();
  return { newEntries: runner.newEntries, answer: null };
}

/** Hands a seat to a bot, or back to its player. */
export function handOver(
  room: Room,
  caller: Caller,
  { seat, bot }: { readonly seat: number; readonly bot: boolean },
): Decision<object> {
  if (room.online.members[checkedSeat(room, seat)]?.bot === bot) return repeat({});
  requireGameInPlay(room);
  forbidUnless(maySetBot(caller, room.online, seat, bot), onlineMessages.mayNotHandOver);
  return recordFact(room, { type: "bot", seat, bot }, {});
}

export function end(room: Room, caller: Caller): Decision<object> {
  if (room.online.game?.endedBy) return repeat({});
  const runner = new TurnRunner(room, requireGameInPlay(room));
  forbidUnless(mayManage(caller), onlineMessages.mayNotEnd);
  runner.play({ type: "end", by: "host" });
  return { newEntries: runner.newEntries, answer: {} };
}

function seatPlayed(room: Room, caller: Caller, body: RollBody): number | null {
  return body.for === undefined ? caller.seat : checkedSeat(room, body.for);
}

function checkedSeat({ online }: Room, seat: number): number {
  if (seat < online.members.length) return seat;
  throw new Refusal(400, "bad-request", `There is no seat ${seat}: the game has ${online.members.length}, from 0.`);
}

/** The choice that is now due, or else the move. */
function resultOf({ state, move }: Step): Moves | Pending {
  return state.pending ?? { moves: move ? [move] : [] };
}

/** What `resultOf` gave when this seat played this roll, if it has. */
function earlierResult(room: Room, rollIndex: number, seat: number | null): Moves | Pending | undefined {
  const choice = room.choices.get(rollIndex);
  if (choice?.seat === seat) return choice.pending;
  const move = earlierMove(room, rollIndex);
  return move?.seat === seat ? { moves: [move] } : undefined;
}

/** `game.moves` copies the whole list, so it is asked only for a roll that is in the past. */
function earlierMove({ online, rolls }: Room, rollIndex: number): Move | undefined {
  return rollIndex < rolls ? online.game?.moves[rollIndex] : undefined;
}

/** The game, if it is in progress and has got to exactly this roll. */
function requireGameInPlay({ online: { game }, rolls }: Room, rollIndex = rolls): Game {
  if (!game) throw new Refusal(409, "not-started", onlineMessages.notStarted());
  if (game.endedBy) throw new Refusal(409, "game-over", onlineMessages.gameOver());
  if (rollIndex !== rolls)
    throw new Refusal(409, "wrong-roll", onlineMessages.wrongRoll({ current: rolls, sent: rollIndex }));
  return game;
}

function refuseIfAnswerDue({ question }: Game): void {
  if (question) throw new Refusal(409, "answer-due", onlineMessages.answerDue());
}

function forbidUnlessMayPlay({ online }: Room, caller: Caller, seat: number | null): void {
  const current = currentSeatIn(online);
  forbidUnless(seat === current, () => onlineMessages.notYourTurn({ seat: current }));
  forbidUnless(seat !== null && mayPlayFor(caller, seat), onlineMessages.mayNotStandIn);
}
