// Who may do what. The server enforces these, and the page asks them to decide which buttons to show.

import { currentSeatIn, type OnlineGame } from "./online-game.js";

/** The holder of one token, at one moment. */
export interface Caller {
  readonly isHost: boolean;
  /** Null for a host's token, and for a player who has left. */
  readonly seat: number | null;
  /** Whether nothing has happened in the game for so long that others may act. */
  readonly hasWaited: boolean;
  readonly isHostConnected: boolean;
}

/** For a player who was stood in for last time. It still lets one who has come back take their own roll. */
const SHORT_WAIT_SECONDS = 10;

/** How long until others may act for a player, or for the host. It is 0 or less once they may. */
export function waitLeftMs(online: OnlineGame, now: number, absentSeconds: number): number {
  const isKnownAbsent = online.stoodInFor.includes(currentSeatIn(online) ?? -1);
  return online.waitingSince + 1000 * (isKnownAbsent ? SHORT_WAIT_SECONDS : absentSeconds) - now;
}

/** Adding bots, locking the lobby, giving it a code, changing the board and ending the game early. */
export function mayManage({ isHost }: Caller): boolean {
  return isHost;
}

export function mayStart(caller: Caller): boolean {
  return caller.isHost || isActingHost(caller);
}

export function mayRemove(caller: Caller, seat: number): boolean {
  return caller.isHost || caller.seat === seat;
}

/** Rolling, answering or choosing, when it is that seat's turn. */
export function mayPlayFor(caller: Caller, seat: number): boolean {
  return caller.seat === seat || caller.isHost || (caller.seat !== null && caller.hasWaited);
}

/** Handing a seat to a bot, or back to its player. */
export function maySetBot(caller: Caller, online: OnlineGame, seat: number, bot: boolean): boolean {
  return caller.isHost || caller.seat === seat || (bot && seat === currentSeatIn(online) && isActingHost(caller));
}

export function mayCallRematch(caller: Caller): boolean {
  return caller.isHost || caller.seat !== null;
}

/** A host who has gone must not hold up the game, so after the wait any player may keep it going. */
function isActingHost({ seat, hasWaited, isHostConnected }: Caller): boolean {
  return seat !== null && hasWaited && !isHostConnected;
}
