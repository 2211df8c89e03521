import type { FastifyInstance, FastifyRequest } from "fastify";
import type { WebSocket } from "ws";
import { isFields } from "../../engine/unchecked.js";
import type { Room } from "../game/room.js";
import type { Hub } from "../hub.js";
import { onlineLimits } from "../limits.js";
import { HOST } from "../live/presence.js";
import { Subscriber, TRY_AGAIN } from "../live/subscriber.js";
import { Refusal } from "../refusal.js";
import { hashOf, TOKEN_PATTERN } from "../tokens.js";
import { gameIn } from "./requests.js";
import { answers, describe, eventsQuery } from "./schemas.js";

/** One for each player who joins on a device, and some to spare. */
const MOST_SOCKET_MESSAGES = 100;
const POLICY_BROKEN = 1008;
/** A message has room for 1,300 empty texts, which are not worth hashing. */
const TOKEN = new RegExp(TOKEN_PATTERN);

/** A game's events: a page of them over HTTP, or those and then the live ones over a WebSocket. */
export function eventRoutes(app: FastifyInstance, hub: Hub, socketsPerAddress: number): void {
  const { authority, feed, log } = hub;
  const socketsFrom = new Map<string, number>();
  const afterIn = (request: FastifyRequest): number => Number((request.query as { after?: string }).after ?? 0);
  const isFull = (request: FastifyRequest): boolean =>
    feed.sockets >= onlineLimits.sockets ||
    feed.socketsOn(gameIn(request)) >= onlineLimits.socketsPerGame ||
    (socketsFrom.get(request.ip) ?? 0) >= socketsPerAddress;

  app.route({
    method: "GET",
    url: "/api/games/:id/events",
    schema: {
      ...describe("The events after a seq; as a WebSocket, live ones too", answers.events),
      querystring: eventsQuery,
    },
    // This comes before an upgrade, so a socket is refused with an ordinary answer.
    async preHandler(request) {
      await authority.read(gameIn(request), () => null);
      if (request.ws && isFull(request))
        throw new Refusal(429, "limit", "Too many sockets are open. Close some, or poll.");
    },
    async handler(request) {
      const entries = await log.read(gameIn(request), afterIn(request), onlineLimits.eventsInPage + 1);
      const events = entries.slice(0, onlineLimits.eventsInPage).map(({ event }) => event);
      return { events, more: entries.length > events.length };
    },
    wsHandler(socket, request) {
      // Upgrades that arrive together have all passed the check above before any is counted.
      if (isFull(request)) return socket.close(TRY_AGAIN, "Too many sockets are open.");
      const { ip } = request;
      const game = gameIn(request);
      socketsFrom.set(ip, (socketsFrom.get(ip) ?? 0) + 1);
      socket.on("close", () => {
        const left = (socketsFrom.get(ip) ?? 1) - 1;
        if (left > 0) socketsFrom.set(ip, left);
        else socketsFrom.delete(ip);
      });
      const subscriber = new Subscriber(socket, game, afterIn(request), log);
      listenForTokens(socket, async (tokens) => {
        subscriber.identities = await authority.read(game, (room) => identitiesIn(room, tokens));
        feed.announce(game);
      });
      return feed.add(game, subscriber);
    },
  });
}

/** A socket may say whose it is, as {"token": …} or {"tokens": […]}. That shows them as connected, and does no more. */
function listenForTokens(socket: WebSocket, onTokens: (tokens: readonly string[]) => Promise<void>): void {
  let messages = 0;
  socket.on("message", async (data) => {
    if (++messages > MOST_SOCKET_MESSAGES) return socket.close(POLICY_BROKEN, "Too many messages.");
    try {
      const message: unknown = JSON.parse(String(data));
      const tokens = isFields(message) ? [message.token, message.tokens].flat() : [];
      await onTokens(tokens.filter((token): token is string => typeof token === "string" && TOKEN.test(token)));
    } catch {
      // Presence is a courtesy. A socket that cannot be named still gets its events.
    }
  });
}

function identitiesIn(room: Room, tokens: readonly string[]): number[] {
  return tokens
    .map(hashOf)
    .flatMap((hash) => [...(hash === room.hostHash ? [HOST] : []), room.joins.get(hash)?.id ?? []].flat());
}
