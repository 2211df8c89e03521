import type { FastifyReply, FastifyRequest } from "fastify";
import { Refusal } from "../refusal.js";
import { answerError } from "./errors.js";
import { joinFragmentFor } from "./join-redirect.js";

const NOTHING_HERE = "There is nothing at that address.";

export function answerNotFound(request: FastifyRequest, reply: FastifyReply): void {
  const [path = ""] = request.url.split("?");
  const fragment = ["GET", "HEAD"].includes(request.method) ? joinFragmentFor(path) : undefined;
  if (fragment) reply.redirect(pageFrom(path) + fragment);
  else answerBadAddress(new Refusal(404, "not-found", NOTHING_HERE), request, reply);
}

/** A program gets the error. A person is sent on to the page, which opens what the address meant or says what to do. */
export function answerBadAddress(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const isPerson = request.method === "GET" && request.headers.accept?.includes("text/html");
  if (!isPerson || request.url.startsWith("/api/")) answerError(error, request, reply);
  else
    reply
      .code(404)
      .header("cache-control", "no-store")
      .type("text/html; charset=utf-8")
      .send(forwardingPage(request.url));
}

function forwardingPage(url: string): string {
  const [path = ""] = url.split("?");
  // Encoding leaves nothing that HTML would read.
  const link = `${pageFrom(path)}#/${encodeURIComponent(path.slice(1))}`;
  return `<!doctype html>
<html lang="en">
<meta http-equiv="refresh" content="0; url=${link}">
<title>Snakes and Ladders</title>
<p>${NOTHING_HERE} <a href="${link}">Go to the game.</a></p>
</html>
`;
}

/** A relative link, since a proxy may serve the page from a folder. */
function pageFrom(path: string): string {
  return `./${"../".repeat(Math.max(0, path.split("/").length - 2))}`;
}
