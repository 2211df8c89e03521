import { describeError } from "./api.js";
import { addTickets } from "./credentials.js";
import { hostGame } from "./host.js";
import type { OnlineSession } from "./session.js";

/** Sessions whose call is on its way, so that a double tap makes one game. */
const calling = new WeakSet<OnlineSession>();

/** Makes the next game, with the bots that began this one, and tells everyone. The first to ask is its host. */
export async function callRematch(session: OnlineSession): Promise<void> {
  const { online } = session.value;
  if (!online?.game || calling.has(session)) return;
  calling.add(session);
  const bots = online.game.players
    .filter(({ bot }) => bot)
    .map(({ name, piece, seat }) => ({ name, piece, picture: online.members[seat]?.picture ?? "robot", bot: true }));
  try {
    await session.send("rematch", { game: await hostGame(session.device, online.board.toJSON(), online.rules, bots) });
  } catch (error) {
    session.update({ error: describeError(error) });
  } finally {
    calling.delete(session);
  }
}

/** Gives this device's players tickets to the next game, once. They get new tokens there, and draw new entropy. */
export function joinRematch(session: OnlineSession, rematch: string): void {
  const { credentials } = session.device;
  // Read afresh, or two tabs would each bring the same players.
  const { tickets, hasFollowedRematch } = credentials.read(session.id);
  if (hasFollowedRematch) return;
  const members = session.value.online?.members ?? [];
  const players = tickets.filter((ticket) => !ticket.bot && members.some(({ id }) => id === ticket.id));
  addTickets(credentials, rematch, players);
  session.updateCredentials(() => ({ hasFollowedRematch: true }));
}
