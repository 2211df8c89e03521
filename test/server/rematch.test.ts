import { expect, test } from "vitest";
import { verifyRecord } from "../../src/index.js";
import { describeStores, LONG_GAME, MINUTE, newSqlite, outcome, serverOn } from "../support/server.js";

const PLAYERS = [
  { name: "Gone" },
  { name: "Asha", picture: "bee", entropy: "old-asha" },
  { name: "Ben", piece: "knight", picture: "fox", entropy: "old-ben" },
  { name: "Bo", bot: true },
];
const seatsOf = ({ players }) => players.map(({ name, piece, bot }) => ({ name, piece, bot }));

/** A locked lobby from which the first player has left. */
async function lobbyOn(server) {
  const game = await server.lobby(PLAYERS, LONG_GAME);
  await game.post("leave", { player: game.ids[0] }, game.host);
  await game.post("lock", { locked: true }, game.host);
  const [gone, asha, ben] = game.tokens;
  return { game, host: game.host, gone, asha, ben };
}

async function finishedOn(server) {
  const lobby = await lobbyOn(server);
  const { game, host } = lobby;
  await game.post("start", {}, host);
  await game.post("bot", { seat: 1, bot: true }, host);
  await game.post("end", {}, host);
  return lobby;
}

describeStores("a rematch that the server makes", (newDatabase) => {
  test("keeps the host, the seats, the pictures and the lock, whoever asks and however often", async () => {
    const database = await newDatabase();
    const nodes = [await serverOn(database), await serverOn(database)];
    const { game, host, gone, asha, ben } = await finishedOn(nodes[0]);
    expect(await outcome(game.post("rematch", {}, gone))).toBe("403 forbidden");
    const answers = await Promise.all([asha, ben].map((token, n) => nodes[n].game(game.id).post("rematch", {}, token)));
    const { game: id } = answers[0].body;
    expect([answers[1].body, (await game.post("rematch", {}, host)).body]).toEqual([{ game: id }, { game: id }]);

    const next = nodes[1].game(id);
    const view = await next.view();
    expect(view).toMatchObject({ status: "not-started", locked: true });
    expect(view.commitment).not.toBe(game.commitment);
    expect(seatsOf(view)).toEqual([
      { name: "Asha", piece: "pawn", bot: false },
      { name: "Ben", piece: "knight", bot: false },
      { name: "Bo", piece: "pawn", bot: true },
    ]);
    expect((await next.events()).flatMap(({ player }) => player?.picture ?? [])).toEqual(["bee", "fox"]);
    expect(await outcome(next.post("start", {}, gone))).toBe("401 unauthorized");
    expect(await outcome(next.post("start", {}, asha))).toBe("403 forbidden");
    expect(await outcome(next.post("start", {}, host))).toBe("200");
    expect(await outcome(next.post("roll", { roll: 0 }, asha))).toBe("200");
  });
});

test("a held seat has no entropy until its device sends some, once, before the start", async () => {
  const database = await newSqlite();
  const server = await serverOn(database);
  const { game, host, asha, ben } = await finishedOn(server);
  const next = server.game((await game.post("rematch", {}, ben)).body.game);
  const claim = async (token, entropy) => (await next.post("players", { name: "x", token, entropy })).body;
  expect(await claim(asha, "fresh")).toEqual({ seat: 0, id: 2, token: asha });
  expect(await claim(asha, "second-thoughts")).toEqual({ seat: 0, id: 2, token: asha });
  await next.post("start", {}, host);
  expect(await claim(ben, "too-late")).toEqual({ seat: 1, id: 3, token: ben });
  const restarted = (await serverOn(database)).game(next.id);
  await restarted.play([asha, ben], ({ moves }) => moves.length >= 6);
  await restarted.post("end", {}, host);
  const record = await restarted.record();
  expect(record.proof.entropy).toEqual(["fresh", "", ""]);
  expect(verifyRecord(record, { commitment: (await next.view()).commitment }).players[0].name).toBe("Asha");
});

test("only the host moves a lobby to another board, and the old lobby then takes nobody", async () => {
  const server = await serverOn(await newSqlite());
  const { game, host, asha } = await lobbyOn(server);
  const board = { size: 30, jumps: [] };
  expect(await outcome(game.post("rematch", {}, host))).toBe("409 not-finished");
  expect(await outcome(game.post("rematch", { board }, asha))).toBe("403 forbidden");
  expect(await outcome(game.post("rematch", { board: { size: 2, jumps: [] } }, host))).toBe("400 limit");
  expect(await outcome(game.post("rematch", { board, game: game.id }, host))).toBe("400 bad-request");
  const next = server.game((await game.post("rematch", { board }, host)).body.game);
  expect(await next.record()).toMatchObject({ board, rules: LONG_GAME.rules });
  expect(seatsOf(await next.view())).toEqual(seatsOf(await game.view()));
  expect(await outcome(game.post("start", {}, host))).toBe("409 moved");
  expect(await outcome(game.post("players", { name: "Cy" }))).toBe("409 moved");
  await next.post("start", {}, host);
  expect(await outcome(next.post("rematch", { board }, host))).toBe("409 not-finished");
});

test("a player who was stood in for is given ten seconds, until they roll for themselves again", async () => {
  const server = await serverOn(await newSqlite());
  const game = await server.started(undefined, LONG_GAME);
  const [asha, ben] = game.tokens;
  const benRollsAfter = (milliseconds, roll) => {
    server.clock.now += milliseconds;
    return outcome(game.post("roll", { roll, for: roll % 2 }, ben));
  };
  expect([await benRollsAfter(10_000, 0), await benRollsAfter(MINUTE, 0)]).toEqual(["403 forbidden", "200"]);
  await benRollsAfter(0, 1);
  expect([await benRollsAfter(9999, 2), await benRollsAfter(1, 2)]).toEqual(["403 forbidden", "200"]);
  await benRollsAfter(0, 3);
  await game.post("roll", { roll: 4 }, asha);
  await benRollsAfter(0, 5);
  expect(await benRollsAfter(10_000, 6)).toBe("403 forbidden");
});
