// The commands that come before the start.

import { limits } from "../../engine/common/limits.js";
import { seatPlayer } from "../../engine/game/player.js";
import type { JoinBody, Joined } from "../../protocol/wire.js";
import { Refusal } from "../refusal.js";
import { hashOf } from "../tokens.js";
import { type Caller, type Decision, isInCharge, recordFact, refuseUnless, repeat } from "./command.js";
import type { Room } from "./room.js";
import { TurnRunner } from "./turn-runner.js";

/** Anyone with the link may join. `sponsor` is whoever is adding a bot, which only the host may do. */
export function join(room: Room, body: JoinBody & { readonly token: string }, sponsor?: Caller): Decision<Joined> {
  const { token, picture, entropy = "", bot = false } = body;
  const { name, piece } = seatPlayer({ name: body.name, piece: body.piece }, []);
  room.pieceNamed(piece);
  const tokenHash = hashOf(token);
  const first = room.joins.get(tokenHash);
  if (first) return repeat({ ...first, token });

  refuseIfStarted(room);
  if (room.players.length >= limits.maxPlayers)
    throw new Refusal(409, "limit", `The game is full: ${limits.maxPlayers} can play.`);
  if (room.isLocked && !bot) throw new Refusal(409, "locked", "The host has locked the game. You can still watch.");
  if (bot) refuseUnless(sponsor?.isHost === true, "Only the host adds bots.");
  const player = { id: room.seq + 1, name, piece, bot, picture };
  const answer = { seat: room.players.length, id: player.id, token };
  return recordFact(room, { type: "joined", player }, answer, { tokenHash, entropy: bot ? "" : entropy });
}

export function leave(room: Room, caller: Caller, { player }: { readonly player: number }): Decision<object> {
  const seat = room.players.findIndex(({ id }) => id === player);
  if (seat < 0) return repeat({});
  refuseIfStarted(room);
  refuseUnless(caller.isHost || caller.seat === seat, "Only the host removes another player.");
  return recordFact(room, { type: "left", player }, {});
}

export function lock(room: Room, caller: Caller, { locked }: { readonly locked: boolean }): Decision<object> {
  if (room.isLocked === locked) return repeat({});
  refuseIfStarted(room);
  refuseUnless(caller.isHost, "Only the host locks the game.");
  return recordFact(room, { type: "locked", locked }, {});
}

export function start(room: Room, caller: Caller): Decision<object> {
  if (room.progress) return repeat({});
  if (room.players.length === 0) throw new Refusal(409, "no-players", "Nobody has joined yet.");
  refuseUnless(isInCharge(caller), "The host starts the game. After a minute without them, any player may.");
  const runner = new TurnRunner(room, room.opening());
  runner.letBotsPlay();
  return { newEntries: [{ fact: { type: "started" } }, ...runner.newEntries], answer: {} };
}

function refuseIfStarted({ progress }: Room): void {
  if (progress) throw new Refusal(409, "already-started", "The game has started. You can still watch.");
}
