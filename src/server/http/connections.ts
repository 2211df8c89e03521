import type { Socket } from "node:net";
import type { FastifyInstance } from "fastify";
import { onlineLimits } from "../limits.js";
import { clientAddress } from "../traffic/client-address.js";
import { OpenCounts } from "../traffic/open-counts.js";

/** Keeps one address from taking all the server's file descriptors. Behind a proxy, that is the proxy's job. */
export function limitConnections(app: FastifyInstance): void {
  const open = new OpenCounts();
  app.server.on("connection", (socket: Socket) => {
    const address = clientAddress(socket.remoteAddress);
    open.add(address, 1);
    socket.once("close", () => open.add(address, -1));
    if (open.of(address) > onlineLimits.connectionsPerAddress) socket.destroy();
  });
}

export function warnOfUntrustedProxy(app: FastifyInstance): void {
  let hasWarned = false;
  app.addHook("onRequest", ({ headers }, _reply, done) => {
    if (!hasWarned && (headers["x-forwarded-for"] ?? headers.forwarded ?? headers["x-real-ip"])) {
      hasWarned = true;
      app.log.warn(
        "A request came through a proxy that is not trusted, so all its clients share the limits of one address. " +
          "If the proxy is yours, have it set X-Forwarded-For, and start the server with --trust-proxy.",
      );
    }
    done();
  });
}
