import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Authority } from "../game/authority.js";
import { Refusal } from "../refusal.js";
import { clientAddress } from "../traffic/client-address.js";
import type { Charge, RequestBudgets } from "../traffic/request-budgets.js";
import { gameIn, tokenHashIn } from "./requests.js";

declare module "fastify" {
  interface FastifyRequest {
    /** A socket names its token only once it is open. So one past the rate limit is let in, and must then name one. */
    mustNameToken?: boolean;
  }
}

/** Charges each API request to its token if that is valid for the game, and otherwise to its address. */
export function limitApiRequests(api: FastifyInstance, budgets: RequestBudgets, authority: Authority): void {
  const isValid = async (request: FastifyRequest, hash: string): Promise<boolean> => {
    try {
      return await authority.read(gameIn(request), (room) => room.knowsToken(hash));
    } catch (error) {
      if (error instanceof Refusal && error.status === 404) return false;
      throw error;
    }
  };

  api.addHook("onRequest", (request, reply, done) => {
    const address = clientAddress(request.ip);
    const { id: game } = request.params as { id?: string };
    const hash = game && tokenHashIn(request);
    const tokenKey = `${game} ${hash}`;
    const charge = (isPlayer: boolean): void => {
      const result = isPlayer ? budgets.chargeToken(address, tokenKey) : budgets.chargeAddress(address);
      tellBudget(reply, result);
      const mayBeSeat = !isPlayer && request.ws && request.routeOptions.url?.endsWith("/events");
      if (result.refusal && mayBeSeat && budgets.mayCheckToken(address)) request.mustNameToken = true;
      done(request.mustNameToken ? undefined : result.refusal);
    };
    if (hash && budgets.knows(tokenKey)) charge(true);
    else if (hash && budgets.mayCheckToken(address)) isValid(request, hash).then(charge, done);
    else charge(false);
  });
}

/** Charges every request that is not for a game: the page's files, the operators' routes, and unknown addresses. */
export function limitOtherRequests(app: FastifyInstance, budgets: RequestBudgets): void {
  app.addHook("onRequest", (request, _reply, done) => {
    if (request.routeOptions.url?.startsWith("/api/games")) done();
    else done(budgets.chargeFile(clientAddress(request.ip)).refusal);
  });
}

function tellBudget(reply: FastifyReply, { limit, remaining, resetSeconds }: Charge): void {
  reply.header("x-ratelimit-limit", limit);
  reply.header("x-ratelimit-remaining", remaining);
  reply.header("x-ratelimit-reset", resetSeconds);
}
