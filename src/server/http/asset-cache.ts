import type { OutgoingHttpHeaders } from "node:http";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { FastifyInstance, FastifyRequest } from "fastify";

/** A build has far fewer. But a file system that ignores case gives each file many names. */
const MOST_ASSETS = 100;
const ASSET_PATH = /^\/assets\/[\w.-]+(?=\?|$)/;
/** As browsers write it, with no weights. */
const ACCEPTS_GZIP = /^gzip(, ?[a-z]+)*$/;
const CONDITIONS = ["range", "if-match", "if-none-match", "if-modified-since", "if-unmodified-since"];

/**
 * Repeats from memory the answer that a browser first got for each asset, since an asset never changes. From disk, a
 * file takes several turns of the event loop, and a class that arrives would wait long for the page on a busy server.
 */
export function cacheAssets(app: FastifyInstance): void {
  const answers = new Map<string, { headers: OutgoingHttpHeaders; body: Buffer }>();

  app.addHook("preHandler", (request, reply, done) => {
    const path = assetWantedBy(request);
    const answer = path && answers.get(path);
    if (answer) reply.headers(answer.headers).send(answer.body);
    else done();
  });

  app.addHook("onSend", async (request, reply, payload) => {
    const path = payload instanceof Readable && reply.statusCode === 200 && assetWantedBy(request);
    if (!path || answers.size >= MOST_ASSETS) return payload;
    const body = await buffer(payload);
    answers.set(path, { headers: reply.getHeaders() as OutgoingHttpHeaders, body });
    return body;
  });
}

/** Undefined unless it is a plain request for a whole asset. Every other kind is left to the file server. */
function assetWantedBy({ method, url, headers }: FastifyRequest): string | undefined {
  const isPlain = method === "GET" && !CONDITIONS.some((name) => name in headers);
  return isPlain && ACCEPTS_GZIP.test(headers["accept-encoding"] ?? "") ? ASSET_PATH.exec(url)?.[0] : undefined;
}
