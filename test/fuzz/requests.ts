// Sends sound requests, damaged in one part.

import { once } from "node:events";
import { request } from "node:http";
import fc from "fast-check";
import { expect } from "vitest";
import WebSocket from "ws";
import { anyEdits, damaged, parsed, pick, withTokensEdited } from "./mutations.js";

const HEADERS = {
  authorization: "Bearer token",
  "content-type": "application/json; charset=utf-8",
  "accept-encoding": "br, gzip;q=0.5",
  range: "bytes=0-9",
  "if-match": '"1"',
  "if-modified-since": "Tue, 01 Jan 2030 00:00:00 GMT",
};

const anyStep = fc.record({
  action: fc.noBias(fc.nat(1000)),
  part: fc.noBias(fc.constantFrom("none", "none", "body", "body", "body", "path", "method", "header")),
  edits: anyEdits,
});
const anySteps = (maxLength) => fc.array(anyStep, { maxLength, size: "max" });
export const anyVisit = fc.record({ creation: anyStep, before: anySteps(8), after: anySteps(20) });

/** Each attempt must succeed, or be refused in the documented form. Its status is added to `statuses`. */
export const attemptsOn = (server, statuses) => async (sound, step) => {
  const sent = damagedRequest(sound, step);
  const answer = await (sent.method === "SOCKET" ? sendOnSocket : send)(server.url, sent);
  const told = `${sent.method} ${sent.path.slice(0, 200)} ${sent.body?.slice(0, 500)} gave ${JSON.stringify(answer)}`;
  expect(answer.status, told).toBeLessThan(500);
  if (answer.status >= 400 && sent.method !== "HEAD") {
    expect(answer.body, told).toEqual({
      error: expect.objectContaining({ code: expect.any(String), message: expect.any(String) }),
    });
  }
  statuses.push(answer.status);
  return answer;
};

/** What HTTP's own grammar lets a client send. */
const printable = (text) =>
  Buffer.from(text)
    .toString("latin1")
    .replace(/[^!-~]/g, (mark) => escape(mark));

function damagedRequest({ method, path, body, token }, { part, edits }) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const sent = { method, path, headers, body: body && JSON.stringify(body) };
  if (part === "body" && body) sent.body = damaged(sent.body, edits);
  else if (part === "method") sent.method = pick(["GET", "HEAD", "POST", "PUT", "OPTIONS", "SOCKET"], edits[0].what);
  else if (part === "header") {
    const [name, value] = pick(Object.entries(HEADERS), edits[0].what);
    headers[name] = printable(withTokensEdited(value, edits.slice(1))).replaceAll("%20", " ");
  } else if (part !== "none") sent.path = `/${printable(withTokensEdited(path.slice(1), edits))}`;
  return sent;
}

/** `fetch` would tidy the path. */
async function send(url, { method, path, headers, body }) {
  const length = { "content-length": Buffer.byteLength(body ?? "") };
  const sending = request(url, { method, path, headers: { ...headers, ...length } }).end(body);
  const [response] = await once(sending, "response");
  return answerIn(response);
}

async function answerIn(response) {
  return { status: response.statusCode, body: parsed(Buffer.concat(await response.toArray())) };
}

/** The pong shows that the server has read the message. It may instead close, as the docs allow. */
function sendOnSocket(url, { path, headers, body = "" }) {
  const socket = new WebSocket(url + path.replaceAll("#", "%23"), { headers });
  return new Promise((resolve, reject) => {
    socket.on("open", () => socket.send(body, { binary: false }, () => socket.ping()));
    for (const end of ["pong", "close"]) socket.on(end, () => resolve({ status: 101 }));
    socket.on("unexpected-response", (_, response) => resolve(answerIn(response))).on("error", reject);
  }).finally(() => socket.terminate());
}
