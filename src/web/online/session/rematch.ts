import { goToGame } from "../../lib/route.js";
import { bring, keysFor } from "./credentials.js";
import { explain, hostGame } from "./host.js";
import type { OnlineSession } from "./session.js";

const calling = new WeakSet<OnlineSession>();

/** Makes the next game, with the bots that began this one, and tells everyone. The first to ask is its host. */
export async function callRematch(session: OnlineSession): Promise<void> {
  const { game, members, rematch } = session.value;
  if (rematch || !game) return followRematch(session);
  if (calling.has(session)) return;
  calling.add(session);
  const bots = game.players
    .filter(({ bot }) => bot)
    .map(({ name, piece, seat }) => ({ name, piece, picture: members[seat]?.picture ?? "robot", bot: true }));
  try {
    await session.send("rematch", { game: await hostGame(game.board.toJSON(), game.rules, bots) });
  } catch (error) {
    session.update({ trouble: explain(error) });
  } finally {
    calling.delete(session);
  }
}

/** Takes this device's players to the next game. They get new tokens there, and draw new entropy. */
export function followRematch(session: OnlineSession): void {
  const { rematch, members } = session.value;
  if (!rematch) return;
  // Read afresh, or two tabs would each bring the same players.
  const keys = keysFor(session.id);
  if (!keys.hasFollowedRematch) {
    bring(
      rematch,
      keys.tickets.filter((ticket) => !ticket.bot && members.some(({ id }) => id === ticket.id)),
    );
    session.remember(() => ({ hasFollowedRematch: true }));
  }
  goToGame(rematch);
}
