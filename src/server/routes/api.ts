import type { FastifyInstance } from "fastify";
import type { ServerInfo } from "../../protocol/wire.js";
import { limitApiRequests } from "../http/rate-limits.js";
import { parseBodies } from "../http/requests.js";
import { SocketLimits } from "../live/socket-limits.js";
import type { Services } from "../services.js";
import type { Allowances } from "../traffic/allowances.js";
import { codeRoutes } from "./code-routes.js";
import { eventRoutes } from "./event-routes.js";
import { gameRoutes } from "./game-routes.js";
import { raceReadingRoutes } from "./race-reading-routes.js";
import { raceRoutes } from "./race-routes.js";
import { raceSocketRoute } from "./race-socket-route.js";
import { answers, describe } from "./schemas.js";

export async function serveApi(
  api: FastifyInstance,
  services: Services,
  allowances: Allowances | undefined,
  info: () => ServerInfo,
): Promise<void> {
  parseBodies(api);
  api.addHook("onRequest", (_request, reply, done) => {
    reply.header("cache-control", "no-store").header("x-content-type-options", "nosniff");
    done();
  });
  api.addHook("onResponse", (request, reply, done) => {
    services.metrics.countRequest(request.routeOptions.url ?? "", reply.statusCode, reply.elapsedTime);
    done();
  });
  if (allowances) limitApiRequests(api, allowances.requests, services);
  gameRoutes(api, services, allowances?.storage);
  raceRoutes(api, services, allowances?.storage);
  raceReadingRoutes(api, services);
  codeRoutes(api, services, allowances);
  const socketLimits = new SocketLimits(allowances !== undefined);
  eventRoutes(api, services, socketLimits);
  raceSocketRoute(api, services, socketLimits);
  api.get("/api/info", { schema: describe("Who can reach this server", answers.info) }, async () => info());
}

export function serveOperators(app: FastifyInstance, { log, metrics }: Services): void {
  app.get("/healthz", { schema: describe("Whether this node can serve", answers.empty) }, async () => {
    await log.checkHealth();
    return { ok: true };
  });
  app.get("/metrics", { schema: { hide: true } }, async (_request, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
  app.get("/api/openapi.json", { schema: { hide: true } }, async () => app.swagger());
}
