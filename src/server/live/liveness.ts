// Dropping the sockets that are dead, or that do not read.

import type { WebSocket } from "ws";
import { onlineLimits } from "../limits.js";

const checks = new WeakMap<WebSocket, Promise<void>>();

/** Pings an open socket, and resolves once it has answered or has been dropped for not answering. */
export function dropUnlessAlive(socket: WebSocket): Promise<void> {
  const check =
    checks.get(socket) ??
    new Promise<void>((resolve) => {
      const timer = setTimeout(() => socket.terminate(), 1000 * onlineLimits.secondsToAnswerPing);
      const settle = (): void => {
        clearTimeout(timer);
        socket.off("pong", settle).off("close", settle);
        checks.delete(socket);
        resolve();
      };
      socket.on("pong", settle).on("close", settle).ping();
    });
  checks.set(socket, check);
  return check;
}

/** Returns whether it was dropped. */
export function dropIfBehind(socket: WebSocket): boolean {
  const isBehind = socket.bufferedAmount > onlineLimits.socketBacklogBytes;
  if (isBehind) socket.terminate();
  return isBehind;
}
