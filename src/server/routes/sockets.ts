// What the sockets of games and of races share.

import type { FastifyRequest } from "fastify";
import type { WebSocket } from "ws";
import { isFields } from "../../engine/common/unchecked.js";
import { OUTDATED_CLOSE_CODE, PROTOCOL_VERSION } from "../../protocol/wire.js";
import { TOKEN_PATTERN } from "../tokens.js";

/** One for each player who joins on a device, and some to spare. */
const MOST_SOCKET_MESSAGES = 100;
const POLICY_VIOLATION = 1008;
/** A message has room for 1,300 empty texts, which are not worth hashing. */
const TOKEN = new RegExp(TOKEN_PATTERN);

/** Closes a socket that names another version of the protocol, and returns whether it did. */
export function closeIfOutdated(socket: WebSocket, request: FastifyRequest): boolean {
  const { protocol = PROTOCOL_VERSION } = request.query as { protocol?: string };
  const isOutdated = Number(protocol) !== PROTOCOL_VERSION;
  if (isOutdated) socket.close(OUTDATED_CLOSE_CODE, `This server speaks protocol ${PROTOCOL_VERSION}.`);
  return isOutdated;
}

/** A socket may say whose it is, as {"token": …} or {"tokens": […]}. It then counts as theirs, and shows them as connected. */
export function listenForTokens(socket: WebSocket, onTokens: (tokens: readonly string[]) => Promise<void>): void {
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
