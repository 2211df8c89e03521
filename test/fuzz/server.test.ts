import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import fc from "fast-check";
import { Game, ruleSets, verifyRecord } from "snakes-and-ladders";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { describeStores, newSqlite, outcome, serverOn } from "../support/server.js";
import { FUZZ_TIMEOUT, fuzz } from "./fuzz.js";
import { anyEdits, damaged, parsed, pick, withTokensEdited } from "./mutations.js";
import { expectSoundGame } from "./oracles.js";

const garden = JSON.parse(readFileSync(new URL("../samples/board-v1.json", import.meta.url), "utf8"));
const CREATIONS = [
  { board: "meadow", rules: ruleSets.sixes },
  { board: garden, rules: { ...new Game().rules, capture: true, playOn: true } },
  { board: { size: 9, jumps: [{ from: 7, to: 2 }] }, rules: { dice: "1d3", enterOn: [1, 3] } },
  {
    board: { size: 12, jumps: [], squares: [{ at: 5, effect: "back", count: 2 }], labels: [{ at: 2, text: "the" }] },
    deck: {
      questions: [
        { text: "1 + 1", right: ["2"], wrong: ["3"] },
        { text: "2 ÷ 1", right: ["2"], tolerance: 0.1 },
      ],
    },
  },
];
const PAGES = ["/", "/index.html", "/icon.svg", "/assets/", "/healthz", "/metrics", "/api/info", "/api/openapi.json"];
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
const anyVisit = fc.record({ creation: anyStep, before: anySteps(8), after: anySteps(20) });

/** Requests that would be right at this point in a game, so that damage reaches past the first check. */
function soundRequests({ path, id, host }, { status, players, moves, question, pending, current }, n) {
  const post = (command, body) => ({ method: "POST", path: `${path}/${command}`, body, token: host });
  const joiner = { name: "Zoë 🎲", piece: pick(["pawn", "knight", "bishop"], n >> 4), entropy: "k3", picture: "fox" };
  const join = post("players", { ...joiner, bot: n % 7 === 0, token: `${id}${n}` });
  const turn = post(question ? "answer" : pending ? "choose" : "roll", {
    answer: pick(["2", "3"], n >> 4),
    roll: moves.length,
    for: current ?? 0,
    square: pending?.targets[0],
  });
  return [
    ...Array(7).fill(status === "not-started" ? join : turn),
    post("leave", { player: players[0]?.id ?? 0 }),
    post("lock", { locked: n % 3 === 0 }),
    post("bot", { seat: n % 2, bot: n % 3 === 0 }),
    pick([post("start", {}), post("end", {}), post("rematch", { game: id }), join, turn], n >> 4),
    { method: "GET", path: pick([path, `${path}/record`, `${path}/events?after=1`], n >> 4) },
    { method: "GET", path: pick(PAGES, n >> 4) },
    { method: "SOCKET", path: `${path}/events?after=1`, body: { token: host, tokens: [host, `${id}${n}`] } },
  ];
}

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

async function expectSoundRecord(game) {
  const record = await game.record();
  expectSoundGame(record.proof ? verifyRecord(record) : Game.fromRecord(record), record);
  return record;
}

describeStores("requests", (newDatabase) => {
  test("each is refused in the documented form, or leaves a game that loads and replays", FUZZ_TIMEOUT, async () => {
    const database = await newDatabase();
    const server = await serverOn(database, { rateLimit: "off" });
    const rollsMade = new Map();

    await fuzz("visits, by the answers to their requests", 12, anyVisit, async ({ creation, before, after }) => {
      const statuses = [];
      const attempt = async (sound, step) => {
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
      const create = { method: "POST", path: "/api/games", body: pick(CREATIONS, creation.action) };
      const first = await attempt(create, creation);
      const { body } = first.status === 201 ? first : await attempt(create, { part: "none" });
      const game = { ...server.game(body.id), host: body.hostToken };
      for (const step of [...before, "start", ...after]) {
        if (step === "start") {
          await game.post("players", { name: "Asha", piece: "knight" });
          await game.post("start", {}, game.host);
          continue;
        }
        const sound = pick(soundRequests(game, await game.view(), step.action), step.action);
        const { status } = await attempt(sound, step);
        if (status < 300 && sound.method === "POST") await expectSoundRecord(game);
      }
      const { rolls, players } = await expectSoundRecord(game);
      rollsMade.set(game.id, { dice: rolls.map(({ dice }) => dice), players });
      return statuses;
    });

    await server.close();
    const fresh = await serverOn(database, { rateLimit: "off" });
    for (const [id, { dice, players }] of rollsMade) {
      // Bots may have played on since.
      const record = await expectSoundRecord(fresh.game(id));
      expect(record.rolls.slice(0, dice.length).map(({ dice }) => dice)).toEqual(dice);
      expect(record.players).toEqual(players);
    }
  });
});

test("a request that Node itself refuses is answered in the documented form", async () => {
  const server = await serverOn(await newSqlite());
  expect(await outcome(server.send(`/${"x".repeat(17_000)}`))).toBe("431 limit");
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1").end("not HTTP\r\n\r\n");
  const [answer] = await once(socket, "data");
  expect(String(answer)).toMatch(/^HTTP\/1.1 400 .*\{"error":\{"code":"bad-request"/s);
});
