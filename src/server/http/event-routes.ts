import type { FastifyInstance, FastifyRequest } from "fastify";
import type { WebSocket } from "ws";
import { isFields } from "../../engine/common/unchecked.js";
import { OUTDATED_CLOSE_CODE, PROTOCOL_VERSION } from "../../protocol/wire.js";
import type { Room } from "../game/room.js";
import { onlineLimits } from "../limits.js";
import { Admission } from "../live/admission.js";
import { HOST } from "../live/presence.js";
import type { SocketLimits, SocketOrigin } from "../live/socket-limits.js";
import { Subscriber } from "../live/subscriber.js";
import { onlineMessages } from "../messages.js";
import { TooManyRequests } from "../refusal.js";
import type { Services } from "../services.js";
import { hashOf, TOKEN_PATTERN } from "../tokens.js";
import { clientAddress } from "../traffic/client-address.js";
import { gameIn } from "./requests.js";
import { answers, describe, eventsQuery } from "./schemas.js";

/** One for each player who joins on a device, and some to spare. */
const MOST_SOCKET_MESSAGES = 100;
const POLICY_VIOLATION = 1008;
/** A message has room for 1,300 empty texts, which are not worth hashing. */
const TOKEN = new RegExp(TOKEN_PATTERN);

/** A game's events: a page of them over HTTP, or those and then the live ones over a WebSocket. */
export function eventRoutes(app: FastifyInstance, services: Services, limits: SocketLimits): void {
  const { authority, feed, log } = services;
  const afterIn = (request: FastifyRequest): number => Number((request.query as { after?: string }).after ?? 0);
  const originOf = (request: FastifyRequest): SocketOrigin => ({
    game: gameIn(request),
    address: clientAddress(request.ip),
  });
  const hasRoom = (request: FastifyRequest): boolean =>
    limits.hasRoom("candidate", originOf(request)) ||
    (!request.mustNameToken && limits.hasRoom("watcher", originOf(request)));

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
      if (request.ws && !hasRoom(request))
        throw new TooManyRequests("limit", onlineMessages.tooManySockets(), onlineLimits.secondsToNameToken);
    },
    async handler(request) {
      const entries = await log.read(gameIn(request), afterIn(request), onlineLimits.eventsInPage + 1);
      const events = entries.slice(0, onlineLimits.eventsInPage).map(({ event }) => event);
      return { events, more: entries.length > events.length };
    },
    wsHandler(socket, request) {
      const { protocol = PROTOCOL_VERSION } = request.query as { protocol?: string };
      if (Number(protocol) !== PROTOCOL_VERSION) {
        socket.close(OUTDATED_CLOSE_CODE, `This server speaks protocol ${PROTOCOL_VERSION}.`);
        return;
      }
      const origin = originOf(request);
      const subscriber = new Subscriber(socket, request.socket, origin.game, afterIn(request), log);
      const admission = new Admission(subscriber, origin, limits, feed);
      admission.begin(!request.mustNameToken);
      listenForTokens(socket, async (tokens) =>
        admission.identify(await authority.read(origin.game, (room) => identitiesIn(room, tokens))),
      );
    },
  });
}

/** A socket may say whose it is, as {"token": …} or {"tokens": […]}. It then counts as theirs, and shows them as connected. */
function listenForTokens(socket: WebSocket, onTokens: (tokens: readonly string[]) => Promise<void>): void {
  let messages = 0;
  socket.on("message", async (data) => {
    if (++messages > MOST_SOCKET_MESSAGES) return socket.close(POLICY_VIOLATION, "Too many messages.");
    try {
      const message: unknown = JSON.parse(String(data));
      const tokens = isFields(message) ? [message.token, message.tokens].flat() : [];
      await onTokens(tokens.filter((token): token is string => typeof token === "string" && TOKEN.test(token)));
    } catch {
      // A socket that cannot be named stays as it was.
    }
  });
}

function identitiesIn(room: Room, tokens: readonly string[]): number[] {
  return tokens
    .map(hashOf)
    .flatMap((hash) => [...(hash === room.hostHash ? [HOST] : []), room.joins.get(hash)?.id ?? []].flat());
}
