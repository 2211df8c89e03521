// A client for the tests of races.

import { expect } from "vitest";

/** Question n's right answer is n + 100. */
export const sumsDeck = (count) => ({
  name: "Hundreds",
  questions: Array.from({ length: count }, (_, n) => ({ text: `${n} + 100`, right: [`${n + 100}`] })),
});
export const rightAnswerTo = ({ text }) => `${Number.parseInt(text, 10) + 100}`;
export const SHORT_RACE = { board: { size: 8, jumps: [] }, rules: { finish: "reach" } };

/** A race that exists already, as this server answers for it. */
export function raceOn(server, { id, hostToken }) {
  const path = `/api/races/${id}`;
  const post = (command, body, token = hostToken) => server.post(`${path}/${command}`, body, token);
  const get = (rest, token = hostToken) => server.send(path + rest, { headers: { authorization: `Bearer ${token}` } });
  const view = async (token) => (await get("", token)).body;
  return {
    id,
    path,
    hostToken,
    post,
    get,
    view,
    report: async () => (await get("/report")).body,
    async join(player) {
      const { status, body } = await post("players", typeof player === "string" ? { name: player } : player, null);
      expect(status, JSON.stringify(body)).toBe(201);
      return body;
    },
    /** Plays up to so many rolls for one player, and returns their moves. */
    async play({ token }, { rolls = Number.POSITIVE_INFINITY, answerTo = rightAnswerTo } = {}) {
      const moves = [];
      for (let roll = (await view(token)).players[0].rolls; moves.length < rolls && !moves.at(-1)?.won; roll++) {
        let reply = await post("roll", { roll }, token);
        if (reply.body.question) reply = await post("answer", { roll, answer: answerTo(reply.body.question) }, token);
        expect(reply.status, JSON.stringify(reply.body)).toBe(200);
        moves.push(...reply.body.moves);
      }
      return moves;
    },
  };
}

/** A new race with these players in it. It has started, unless told otherwise. */
export async function newRace(server, names, settings = {}, { starts = true } = {}) {
  const { status, body } = await server.post("/api/races", settings);
  expect(status, JSON.stringify(body)).toBe(201);
  const race = { ...raceOn(server, body), code: body.code, commitment: body.commitment, players: [] };
  for (const name of names) race.players.push(await race.join(name));
  if (starts) expect((await race.post("start", {})).status).toBe(200);
  return race;
}
