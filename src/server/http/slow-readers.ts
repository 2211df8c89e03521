// A request is a hundred bytes, and its answer may be a megabyte. These hooks keep a client that asks for many, and
// reads few, from taking the server's memory or its time.

import type { Socket } from "node:net";
import type { FastifyInstance } from "fastify";
import { onlineLimits } from "../limits.js";
import { Backlog } from "../traffic/backlog.js";
import { clientAddress } from "../traffic/client-address.js";
import { FairQueue } from "../traffic/fair-queue.js";

/** The system's buffer for a connection takes a shorter answer whole. */
const LARGE_ANSWER_LENGTH = 16 * 1024;

/** Node would run all of a connection's pipelined requests at once. Here each waits until the last answer has left. */
export function answerInOrder(app: FastifyInstance): void {
  const waiting = new Backlog(onlineLimits.pipelinedRequests);
  const pipelining = new WeakMap<Socket, string>();
  const watch = (socket: Socket): string => {
    const address = clientAddress(socket.remoteAddress);
    pipelining.set(socket, address);
    socket.once("close", () => waiting.release(address, socket));
    return address;
  };
  // A client may close its side once it has sent its requests. Without this, Node would drop those still waiting.
  Object.assign(app.server, { httpAllowHalfOpen: true });

  app.addHook("onRequest", ({ socket }, reply, done) => {
    // Node gives an answer its socket when the answers before it have been written.
    if (reply.raw.socket) return done();
    const address = pipelining.get(socket) ?? watch(socket);
    waiting.hold(address, socket, 1);
    reply.raw.once("socket", () => {
      waiting.release(address, socket, 1);
      setImmediate(done);
    });
  });
}

/** Only reads have costly answers. They take turns by address, then by path and token, and commands go first. */
export function shareReads(app: FastifyInstance): void {
  const reads = new FairQueue();
  app.addHook("preParsing", (request, _reply, _payload, done) => {
    if (request.method === "POST") return done();
    const [path] = request.url.split("?");
    reads.add(clientAddress(request.ip), `${path} ${request.headers.authorization}`, () => {
      if (!request.socket.destroyed) done();
    });
  });
}

/** Bounds the answers that wait in memory for their readers. Files are streamed, and so need no such bound. */
export function limitUnsentAnswers(app: FastifyInstance): void {
  const unsent = new Backlog(onlineLimits.unsentBytes);
  app.addHook("onSend", (request, reply, payload, done) => {
    done();
    if (typeof payload !== "string" || payload.length < LARGE_ANSWER_LENGTH) return;
    const { socket } = request;
    const address = clientAddress(request.ip);
    reply.raw.once("close", () => unsent.release(address, socket));
    setImmediate(() => {
      if (!reply.raw.writableFinished) unsent.hold(address, socket, payload.length);
    });
  });
}
