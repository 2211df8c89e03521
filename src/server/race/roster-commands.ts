// Joining, and all that the host may do.

import { seatPlayer } from "../../engine/validation/check-players.js";
import { onlineMessages } from "../../protocol/messages.js";
import { raceMessages } from "../../protocol/race-messages.js";
import type { RaceJoinBody, RaceJoined } from "../../protocol/race-wire.js";
import { raceNames } from "../../text/en/race-names.js";
import { repeat } from "../authority/decision.js";
import { onlineLimits } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { Hidden } from "../store/event-log.js";
import { hashOf } from "../tokens.js";
import { callerInRace, forbidUnlessHost, type RaceCaller, racerNamed, refuseIfOver } from "./caller.js";
import type { RaceDecision, RaceFact } from "./facts.js";
import { generatedName } from "./names.js";
import type { RaceRoom } from "./race-room.js";

/** Anyone with the race's id may join, also after the start. */
export function join(room: RaceRoom, body: RaceJoinBody & { readonly token: string }): RaceDecision<RaceJoined> {
  const { token, picture, seat, entropy = "" } = body;
  const tokenHash = hashOf(token);
  if (room.knowsToken(tokenHash)) return joinAgain(room, callerInRace(room, tokenHash), token, entropy);
  if (seat !== undefined) return takeSeat(room, seat, token);

  const takenNames = (): Set<string> => new Set([...room.racers.values()].map(({ name }) => name));
  const { generatedNames, nameChoices } = room.creation;
  const name = generatedNames
    ? generatedName(nameChoices ?? raceNames(), picture, takenNames())
    : checkedName(body.name);
  refuseIfOver(room);
  if (room.isLocked) throw new Refusal(409, "locked", raceMessages.locked());
  const most = onlineLimits.race.players;
  if (room.racers.size >= most) throw new Refusal(409, "limit", raceMessages.full({ most }));
  const id = String(room.joinCount + 1);
  return recordFact(room, { type: "joined", player: id, name, picture }, { id, name, token }, { tokenHash, entropy });
}

/** A repeat. For a player who was carried over from an earlier race and has not yet rolled, it brings fresh entropy. */
function joinAgain(room: RaceRoom, caller: RaceCaller, token: string, entropy: string): RaceDecision<RaceJoined> {
  if (caller === "host") throw new Refusal(400, "bad-request", "That is the host's token. A player needs their own.");
  const answer = { id: caller.id, name: caller.name, token };
  if (caller.entropy !== undefined || room.status === "finished") return repeat(answer);
  return recordFact(room, { type: "returned", player: caller.id }, answer, { entropy });
}

function takeSeat(room: RaceRoom, seat: string, token: string): RaceDecision<RaceJoined> {
  const { id, name, isSeatOpen } = racerNamed(room, seat);
  refuseIfOver(room);
  if (!isSeatOpen) throw new Refusal(409, "seat-not-open", raceMessages.seatNotOpen());
  return recordFact(room, { type: "seatTaken", player: id }, { id, name, token }, { tokenHash: hashOf(token) });
}

export function rename(
  room: RaceRoom,
  caller: RaceCaller,
  body: { player: string; name: string },
): RaceDecision<object> {
  const name = checkedName(body.name);
  if (racerNamed(room, body.player).name === name) return repeat({});
  return asHost(room, caller, { type: "renamed", player: body.player, name });
}

export function remove(room: RaceRoom, caller: RaceCaller, { player }: { player: string }): RaceDecision<object> {
  return room.racers.has(player) ? asHost(room, caller, { type: "removed", player }) : repeat({});
}

/** Lets the next device that asks for it take a player's seat. Until then the old device still plays. */
export function openSeat(
  room: RaceRoom,
  caller: RaceCaller,
  body: { player: string; open: boolean },
): RaceDecision<object> {
  const { player, open } = body;
  if (racerNamed(room, player).isSeatOpen === open) return repeat({});
  refuseIfOver(room);
  return asHost(room, caller, { type: "seatOpened", player, open });
}

export function lock(room: RaceRoom, caller: RaceCaller, { locked }: { locked: boolean }): RaceDecision<object> {
  if (room.isLocked === locked) return repeat({});
  refuseIfOver(room);
  return asHost(room, caller, { type: "locked", locked });
}

export function pause(room: RaceRoom, caller: RaceCaller, { paused }: { paused: boolean }): RaceDecision<object> {
  if (room.isPaused === paused) return repeat({});
  refuseIfOver(room);
  if (room.status === "not-started") throw new Refusal(409, "not-started", raceMessages.notStarted());
  return asHost(room, caller, { type: "paused", paused });
}

/** Unlike a game, a race may start empty, since players can join later. That is how homework is set. */
export function start(room: RaceRoom, caller: RaceCaller): RaceDecision<object> {
  if (room.status !== "not-started") return repeat({});
  forbidUnlessHost(caller);
  return { newEntries: [{ fact: { type: "started" } }], answer: {} };
}

export function end(room: RaceRoom, caller: RaceCaller): RaceDecision<object> {
  if (room.status === "finished") return repeat({});
  forbidUnlessHost(caller);
  return { newEntries: [{ fact: { type: "finished" } }], answer: {} };
}

function checkedName(name: string | undefined): string {
  if (name === undefined) throw new Refusal(400, "bad-request", "The body must have a name.");
  return seatPlayer(name, []).name;
}

function asHost(room: RaceRoom, caller: RaceCaller, fact: RaceFact): RaceDecision<object> {
  forbidUnlessHost(caller);
  return recordFact(room, fact, {});
}

/** Facts that could go on for ever are limited in number. A race can always be started and ended. */
function recordFact<Reply>(room: RaceRoom, fact: RaceFact, answer: Reply, hidden?: Hidden): RaceDecision<Reply> {
  const most = onlineLimits.race.otherEvents;
  if (room.otherEvents >= most) throw new Refusal(409, "limit", onlineMessages.tooManyChanges({ most }));
  return { newEntries: [{ fact, hidden }], answer };
}
