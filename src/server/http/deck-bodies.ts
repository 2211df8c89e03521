import type { RouteShorthandOptions } from "fastify";
import { isFields } from "../../engine/common/unchecked.js";
import { jsonBytesOf } from "../game/online-deck.js";
import { onlineLimits } from "../limits.js";
import { bodyTooLarge } from "../refusal.js";
import { Backlog } from "../traffic/backlog.js";
import { clientAddress } from "../traffic/client-address.js";

/** The options of a route whose body may be larger than others, but only by holding a deck. */
export function bodyWithDeck(): RouteShorthandOptions {
  const { bodyBytes, bodyWithDeckBytes, unreadBytes } = onlineLimits;
  const unread = new Backlog(unreadBytes);
  return {
    bodyLimit: bodyWithDeckBytes,
    // Thousands of large bodies that are slow to arrive would otherwise fill the memory.
    preParsing({ headers, ip, raw, socket }, _reply, _payload, done) {
      const length = Number(headers["content-length"] ?? (headers["transfer-encoding"] ? bodyWithDeckBytes : 0));
      if (length > bodyBytes && length <= bodyWithDeckBytes) {
        const address = clientAddress(ip);
        unread.hold(address, socket, length);
        raw.once("close", () => unread.release(address, socket));
      }
      done();
    },
    preValidation({ body, headers }, _reply, done) {
      const { deck, ...rest } = isFields(body) ? body : { deck: undefined };
      const length = deck === undefined ? headers["content-length"] : undefined;
      done(Number(length ?? jsonBytesOf(rest)) > bodyBytes ? bodyTooLarge() : undefined);
    },
  };
}
