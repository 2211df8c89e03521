// The commands that come before the start.

import { limits } from "../../engine/common/limits.js";
import { Game } from "../../engine/game/game.js";
import { onlineMessages } from "../../protocol/messages.js";
import { gameOf } from "../../protocol/online-game.js";
import { type Caller, mayManage, mayRemove, mayStart } from "../../protocol/permissions.js";
import type { JoinBody, Joined } from "../../protocol/wire.js";
import { type Decision, forbidUnless, repeat } from "../authority/decision.js";
import { Refusal } from "../refusal.js";
import { hashOf } from "../tokens.js";
import { recordFact } from "./command.js";
import type { Room } from "./room.js";
import { TurnRunner } from "./turn-runner.js";

/** Anyone with the link may join, so there is a `caller` only where a bot is being added. */
export function join(room: Room, body: JoinBody & { readonly token: string }, caller?: Caller): Decision<Joined> {
  const { token, picture, entropy = "", bot = false } = body;
  const { board, rules, members, isLocked, seq } = room.online;
  // The engine checks the name, and that this kind of piece can finish the board.
  const { name, piece } = new Game({ board, rules }).addPlayer({ name: body.name, piece: body.piece });
  const tokenHash = hashOf(token);
  const first = room.joins.get(tokenHash);
  if (first) return claimIfHeld(room, { ...first, token }, entropy);

  refuseUnlessInLobby(room);
  const most = limits.maxPlayers;
  if (members.length >= most) throw new Refusal(409, "limit", onlineMessages.full({ most }));
  if (isLocked && !bot) throw new Refusal(409, "locked", onlineMessages.locked());
  if (bot) forbidUnless(caller !== undefined && mayManage(caller), onlineMessages.mayNotAddBot);
  const player = { id: seq + 1, name, piece, bot, picture };
  const answer = { seat: members.length, id: player.id, token };
  return recordFact(room, { type: "joined", player }, answer, { tokenHash, entropy: bot ? "" : entropy });
}

/** A held seat takes fresh entropy from its player's join. Once the game has started, the seat keeps its empty one. */
function claimIfHeld(room: Room, answer: Joined, entropy: string): Decision<Joined> {
  const { members, game, rematch } = room.online;
  const isHeld = members.some(({ id, held }) => id === answer.id && held);
  if (!isHeld || game || rematch) return repeat(answer);
  return recordFact(room, { type: "returned", player: answer.id }, answer, { entropy });
}

export function leave(room: Room, caller: Caller, { player }: { readonly player: number }): Decision<object> {
  const seat = room.online.members.findIndex(({ id }) => id === player);
  if (seat < 0) return repeat({});
  refuseUnlessInLobby(room);
  forbidUnless(mayRemove(caller, seat), onlineMessages.mayNotRemove);
  return recordFact(room, { type: "left", player }, {});
}

export function lock(room: Room, caller: Caller, { locked }: { readonly locked: boolean }): Decision<object> {
  if (room.online.isLocked === locked) return repeat({});
  refuseUnlessInLobby(room);
  forbidUnless(mayManage(caller), onlineMessages.mayNotLock);
  return recordFact(room, { type: "locked", locked }, {});
}

/** Gives the lobby a code that has been claimed for it. */
export function giveCode(room: Room, caller: Caller, code: string): Decision<{ code: string }> {
  refuseUnlessMayHaveCode(room, caller);
  return room.online.code ? repeat({ code: room.online.code }) : recordFact(room, { type: "code", code }, { code });
}

export function refuseUnlessMayHaveCode(room: Room, caller: Caller): void {
  refuseUnlessInLobby(room);
  forbidUnless(mayManage(caller), onlineMessages.mayNotGiveCode);
}

export function start(room: Room, caller: Caller): Decision<object> {
  const { online } = room;
  if (online.game) return repeat({});
  refuseUnlessInLobby(room);
  if (online.members.length === 0) throw new Refusal(409, "no-players", onlineMessages.noPlayers());
  forbidUnless(mayStart(caller), onlineMessages.mayNotStart);
  const runner = new TurnRunner(room, gameOf(online));
  runner.playBots();
  return { newEntries: [{ fact: { type: "started" } }, ...runner.newEntries], answer: {} };
}

function refuseUnlessInLobby({ online }: Room): void {
  if (online.game) throw new Refusal(409, "already-started", onlineMessages.alreadyStarted());
  if (online.rematch) throw new Refusal(409, "moved", onlineMessages.moved());
}
