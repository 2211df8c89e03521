// A rematch takes two writes: the next game is created, and then this one points to it.

import { Game } from "../../engine/game/game.js";
import { onlineMessages } from "../../protocol/messages.js";
import { type Caller, mayCallRematch, mayManage } from "../../protocol/permissions.js";
import type { Fact, RematchBody } from "../../protocol/wire.js";
import { type Decision, forbidUnless, repeat } from "../authority/decision.js";
import { onlineLimits } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { NewEntry } from "../store/event-log.js";
import { nextGameIdFor } from "../tokens.js";
import { recordFact } from "./command.js";
import { newGame } from "./new-game.js";
import type { Room } from "./room.js";

export interface NextGame {
  readonly id: string;
  readonly entries: readonly NewEntry[];
}

/**
 * The next game, with this one's host, players, deck and lock. Each person's seat is held until their device sends fresh
 * entropy. Null if there is nothing to make: the caller has made it, or someone was first.
 */
export function planNextGame(room: Room, gameId: string, caller: Caller, body: RematchBody): NextGame | null {
  const { online } = room;
  if (body.game !== undefined && changesBoard(body))
    throw new Refusal(400, "bad-request", 'With "game", leave out "board" and "rules": that game has its own.');
  if (body.game !== undefined || online.rematch) return null;

  // A seat that was handed to a bot during the game goes back to its person.
  const members = online.members.map((member, seat) => {
    const bot = online.game ? online.game.players[seat]?.bot === true : member.bot;
    return { ...member, bot, held: bot ? undefined : true };
  });
  const settings = { board: body.board ?? online.board.toJSON(), rules: { ...online.rules, ...body.rules } };
  const earlierGames = [gameId, ...online.earlierGames].slice(0, onlineLimits.earlierGames);
  const { entry, ruleset } = newGame(
    { ...settings, ...(room.dealer && { deck: room.dealer.deck }) },
    room.hostHash,
    earlierGames,
  );
  // The engine checks that every kind of piece can finish the new board.
  new Game({
    board: ruleset.board,
    rules: ruleset.rules,
    players: members.map(({ name, piece }) => ({ name, piece })),
  });
  refuseUnlessAllowed(room, caller, body);

  const joins = members.map((member, seat): NewEntry => {
    // A player's id is the `seq` of their join, and the creation is 1.
    const fact: Fact = { type: "joined", player: { ...member, id: seat + 2 } };
    return { fact, hidden: { tokenHash: room.tokenHashOf(member.id), entropy: "" } };
  });
  const lock: NewEntry[] = online.isLocked ? [{ fact: { type: "locked", locked: true } }] : [];
  // Two callers, or one who repeats, get the same id, and so make one game.
  const id = nextGameIdFor(room.proof.secret, JSON.stringify([online.seq, settings]));
  return { id, entries: [entry, ...joins, ...lock] };
}

/** Points everyone to the next game. The first to ask wins, and all are told which game that is. */
export function rematch(
  room: Room,
  caller: Caller,
  body: RematchBody,
  next: NextGame | null,
): Decision<{ game: string }> {
  const game = room.online.rematch ?? next?.id ?? body.game;
  if (game === undefined) throw new Refusal(409, "not-finished", onlineMessages.notFinished());
  if (room.online.rematch) return repeat({ game });
  refuseUnlessAllowed(room, caller, body);
  return recordFact(room, { type: "rematch", game, ...(next && { keepsSeats: true }) }, { game });
}

/** A game is followed by another once it is over. A lobby may be too, if its host wants another board. */
function refuseUnlessAllowed({ online: { game } }: Room, caller: Caller, body: RematchBody): void {
  if (game ? !game.endedBy : !changesBoard(body)) throw new Refusal(409, "not-finished", onlineMessages.notFinished());
  forbidUnless(mayCallRematch(caller), onlineMessages.mayNotRematch);
  if (changesBoard(body)) forbidUnless(mayManage(caller), onlineMessages.mayNotChangeBoard);
}

function changesBoard({ board, rules }: RematchBody): boolean {
  return board !== undefined || rules !== undefined;
}
