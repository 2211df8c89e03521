import { randomUUID } from "node:crypto";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { NOT_IN_RACE_CLOSE_CODE } from "../../protocol/race-wire.js";
import { onlineLimits } from "../limits.js";
import type { SocketLimits, SocketOrigin } from "../live/socket-limits.js";
import { TRY_AGAIN } from "../live/subscriber.js";
import { isNotFound, Refusal } from "../refusal.js";
import type { Services } from "../services.js";
import { hashOf } from "../tokens.js";
import { clientAddress } from "../traffic/client-address.js";
import { raceLogIn } from "./requests.js";
import { closeIfOutdated, listenForTokens } from "./sockets.js";

/** A race has no watchers, so its socket is sent nothing until it has named a token. */
export function raceSocketRoute(app: FastifyInstance, { races, raceFeed }: Services, limits: SocketLimits): void {
  // A class is larger than the limit for one game, so these count only against the node and the address.
  const originOf = (request: FastifyRequest): SocketOrigin => ({
    game: randomUUID(),
    address: clientAddress(request.ip),
  });

  app.route({
    method: "GET",
    url: "/api/races/:id/live",
    schema: { summary: "A WebSocket of the race's snapshots" },
    preHandler: async (request) => void raceLogIn(request),
    handler() {
      throw new Refusal(400, "bad-request", "Open this address as a WebSocket.");
    },
    wsHandler(socket, request) {
      if (closeIfOutdated(socket, request)) return;
      const [race, origin] = [raceLogIn(request), originOf(request)];
      const tryLater = (): void => socket.close(TRY_AGAIN, "Too many sockets are open, or the database is away.");
      if (!limits.hasRoom("candidate", origin)) return tryLater();
      let stopCounting = limits.add("candidate", origin);
      let hasNamedToken = false;
      const deadline = setTimeout(tryLater, 1000 * onlineLimits.secondsToNameToken);
      socket.on("close", () => {
        clearTimeout(deadline);
        stopCounting();
      });

      listenForTokens(socket, async ([token = ""]) => {
        if (hasNamedToken) return;
        hasNamedToken = true;
        clearTimeout(deadline);
        const tokenHash = hashOf(token);
        const isValid = await races
          .read(race, (room) => room.knowsToken(tokenHash))
          .catch((error: unknown) => (isNotFound(error) ? false : null));
        if (socket.readyState !== socket.OPEN) return;
        if (isValid === false) return socket.close(NOT_IN_RACE_CLOSE_CODE);
        if (isValid === null || !limits.hasRoom("player", origin)) return tryLater();
        stopCounting();
        stopCounting = limits.add("player", origin);
        raceFeed.add(race, socket, tokenHash);
      });
    },
  });
}
