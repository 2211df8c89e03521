import { expect, test } from "vitest";
import { verifyRecord } from "../../src/index.js";
import { describeStores, LONG_GAME, MINUTE, newSqlite, outcome, serverOn, until } from "../support/server.js";

const KNIGHT = [{ name: "Asha", piece: "knight" }];
/** A third of the rolls offer a knight a choice, and the finish is far away. */
const CHOICES = { board: { size: 400, columns: 10, jumps: [] }, rules: { dice: "1d3" } };
const bot = (piece = "pawn") => ({ name: "Bot", piece, bot: true });

describeStores("playing online", (newDatabase) => {
  const newServer = async () => serverOn(await newDatabase());

  test("a whole game ends in a record that verifies", async () => {
    const players = [
      { name: "Sam", entropy: "k3J" },
      { name: "Sam", piece: "knight" },
    ];
    const game = await (await newServer()).started(players, { rules: { finish: "reach" } });
    expect((await game.record()).proof).toBeUndefined();
    const view = await game.play(game.tokens);
    expect(view).toMatchObject({ endedBy: "win", current: null, pending: null });
    const record = await game.record();
    expect(record.proof.entropy).toEqual(["k3J", ""]);
    expect(verifyRecord(record, { commitment: game.commitment }).moves).toEqual(view.moves);
    const events = await game.events();
    expect(events.flatMap(({ move }) => move ?? [])).toEqual(view.moves);
    expect(events.at(-1)).toMatchObject({ seq: view.seq, type: "finished", proof: record.proof });
  });

  test("every command can be repeated, on a node that has forgotten it too", async () => {
    const database = await newDatabase();
    const server = await serverOn(database);
    const [host, asha, ben] = ["h", "a", "b"].map((letter) => letter.repeat(22));
    const sent = [];
    const twice = async (path, body, token, status = 200) => {
      const first = await server.post(path, body, token);
      expect(first.status, path).toBe(status);
      const game = server.game(sent[0]?.first.body.id ?? first.body.id);
      const { seq } = await game.view();
      expect(await server.post(path, body, token), path).toEqual(first);
      expect((await game.view()).seq, path).toBe(seq);
      sent.push({ path, body, token, first });
      return first.body;
    };
    const game = server.game((await twice("/api/games", { ...CHOICES, token: host }, null, 201)).id);
    const command = (name, ...rest) => twice(`${game.path}/${name}`, ...rest);
    await command("players", { ...KNIGHT[0], token: asha }, null, 201);
    await command("players", { name: "Cy", token: "c".repeat(22) }, null, 201);
    await command("leave", { player: (await command("players", { name: "Ben", token: ben }, null, 201)).id }, ben);
    await command("lock", { locked: true }, host);
    await command("start", {}, host);
    await command("roll", { roll: 0 }, asha);
    const { moves, pending } = await game.play([asha, "c".repeat(22)], (view) => view.pending);
    const roll = moves.length;
    expect(await command("roll", { roll }, asha)).toEqual(pending);
    await command("choose", { roll, square: pending.targets[0] }, asha);
    expect(await command("roll", { roll }, asha)).toEqual(pending);
    expect(await outcome(game.post("choose", { roll, square: pending.targets[1] }, asha))).toBe("409 wrong-roll");
    await command("bot", { seat: 1, bot: true }, host);
    await command("end", {}, host);
    await command("rematch", { game: "n".repeat(22) }, asha);
    expect((await game.post("rematch", { game: "m".repeat(22) }, host)).body.game).toBe("n".repeat(22));

    const before = await game.view();
    await server.close();
    const again = await serverOn(database);
    for (const { path, body, token, first } of sent) expect(await again.post(path, body, token), path).toEqual(first);
    expect(await again.game(game.id).view()).toEqual(before);
  });

  test("a choice that is due outlasts a restart, and its roll can be repeated after the end", async () => {
    const database = await newDatabase();
    const first = await serverOn(database);
    const { id, play, tokens, host } = await first.started(KNIGHT, CHOICES);
    const before = await play(tokens, (view) => view.pending);
    await first.close();
    const game = (await serverOn(database)).game(id);
    const roll = before.moves.length;
    expect(await game.view()).toEqual(before);
    expect(await outcome(game.post("choose", { roll, square: 999 }, tokens[0]))).toBe("400 bad-choice");
    await game.post("end", {}, host);
    expect(await game.post("roll", { roll }, tokens[0])).toEqual({ status: 200, body: before.pending });
    expect(verifyRecord(await game.record()).endedBy).toBe("host");
  });

  test("checks run in the order 401, 400, a repeat, 409, 403", async () => {
    const game = await (await newServer()).started(undefined, LONG_GAME);
    const [asha, ben] = game.tokens;
    const roll = (body, token) => outcome(game.post("roll", body, token));
    expect(await roll("{", "wrong")).toBe("401 unauthorized");
    expect(await outcome(game.post("players", { bot: true }))).toBe("401 unauthorized");
    expect(await roll("{", ben)).toBe("400 bad-request");
    expect(await roll({ roll: 9, for: 2 }, ben)).toBe("400 bad-request");
    expect(await roll({ roll: 9 }, ben)).toBe("409 wrong-roll");
    expect(await roll({ roll: 0 }, ben)).toBe("403 forbidden");
    expect(await roll({ roll: 0 }, asha)).toBe("200");
    expect(await roll({ roll: 0, for: "0" }, asha)).toBe("400 bad-request");
    expect(await roll({ roll: 0, for: 0 }, ben)).toBe("200");
    expect(await roll({ roll: 0 }, ben)).toBe("409 wrong-roll");
    expect(await outcome(game.post("choose", { roll: 1, square: 1 }, asha))).toBe("409 no-choice-due");
  });

  test("wrong, foreign and missing tokens change nothing", async () => {
    const server = await newServer();
    const [game, other] = [await server.started(), await server.started()];
    const before = await game.view();
    const body = { roll: 0, square: 1, player: 2, locked: true, seat: 0, bot: true, game: other.id, name: "Bot" };
    for (const command of ["players", "leave", "lock", "start", "roll", "choose", "bot", "end", "rematch"]) {
      for (const token of [undefined, "x".repeat(32), other.host, other.tokens[0], game.id]) {
        expect(await outcome(game.post(command, body, token)), command).toBe("401 unauthorized");
      }
    }
    expect(await game.view()).toEqual(before);
    expect(await outcome(server.game("x".repeat(22)).post("start", {}, game.host))).toBe("404 not-found");
  });

  test("the lobby's rules", async () => {
    const server = await newServer();
    const empty = await server.lobby([]);
    expect(await outcome(empty.post("start", {}, empty.host))).toBe("409 no-players");
    expect(await empty.record()).toMatchObject({ players: [], started: false });

    const { post, host, tokens, ids, view } = await server.lobby(["Asha", "Ben", "Cy"]);
    const steps = [
      ["roll", { roll: 0 }, tokens[0], "409 not-started"],
      ["start", {}, tokens[0], "403 forbidden"],
      ["lock", { locked: true }, tokens[0], "403 forbidden"],
      ["leave", { player: ids[1] }, tokens[0], "403 forbidden"],
      ["players", bot(), tokens[0], "403 forbidden"],
      ["leave", { player: ids[0] }, host, "200"],
      ["lock", { locked: true }, host, "200"],
      ["players", { name: "Di" }, null, "409 locked"],
      ["players", bot(), host, "201"],
      ["start", {}, host, "200"],
      ["players", { name: "Di" }, null, "409 already-started"],
      ["leave", { player: ids[1] }, tokens[1], "409 already-started"],
      ["roll", { roll: 0 }, tokens[0], "403 forbidden"],
      ["roll", { roll: 0 }, tokens[1], "200"],
      ["end", {}, tokens[1], "403 forbidden"],
      ["rematch", { game: empty.id }, host, "409 not-finished"],
    ];
    for (const [name, body, token, wanted] of steps) expect(await outcome(post(name, body, token)), name).toBe(wanted);
    expect((await view()).players.map(({ name }) => name)).toEqual(["Ben", "Cy", "Bot"]);
  });

  test("a bot moves with the move before it, and can take a seat and give it back", async () => {
    const game = await (await newServer()).started(["Asha", bot(), "Cy"], LONG_GAME);
    const [asha, , cy] = game.tokens;
    const seats = async () => (await game.view()).moves.map(({ seat }) => seat);
    expect((await game.post("roll", { roll: 0 }, asha)).body.moves).toHaveLength(1);
    expect(await seats()).toEqual([0, 1]);
    expect(await outcome(game.post("bot", { seat: 2, bot: true }, asha))).toBe("403 forbidden");
    await game.post("bot", { seat: 2, bot: true }, game.host);
    await until(async () => expect(await seats()).toEqual([0, 1, 2]));
    await game.post("bot", { seat: 2, bot: false }, cy);
    await game.post("roll", { roll: 3 }, asha);
    expect((await game.view()).current).toBe(2);
  });

  test("bots alone play to the end, over several batches", async () => {
    const game = await (await newServer()).lobby([bot("knight"), bot("bishop"), bot(), bot()], CHOICES);
    const watcher = await game.watch();
    await game.post("start", {}, game.host);
    await until(() => expect(watcher.events().at(-1).type).toBe("finished"));
    expect(verifyRecord(await game.record()).moves.length).toBeGreaterThan(100);
  });

  test("the host may stand in at once, and a player after a minute", async () => {
    const server = await newServer();
    const { post, host, tokens } = await server.started(undefined, LONG_GAME);
    const forBen = () => outcome(post("roll", { roll: 1, for: 1 }, tokens[0]));
    const stoodIn = await post("roll", { roll: 0, for: 0 }, host);
    expect(await post("roll", { roll: 0 }, tokens[0])).toEqual(stoodIn);
    server.clock.now += MINUTE - 1;
    expect(await forBen()).toBe("403 forbidden");
    server.clock.now += 1;
    expect(await forBen()).toBe("200");
  });

  test("a player who stands in makes the roll's choice without waiting again", async () => {
    const server = await newServer();
    const players = [{ name: "Asha", piece: "bishop" }, { name: "Ben" }];
    // With this die, a bishop on square 1 always has a choice.
    const { post, tokens } = await server.started(players, { rules: { start: 1, dice: "1d2" } });
    server.clock.now += MINUTE;
    const { body } = await post("roll", { roll: 0, for: 0 }, tokens[1]);
    expect(await outcome(post("choose", { roll: 0, for: 0, square: body.targets[0] }, tokens[1]))).toBe("200");
  });

  test("a player may start after a minute, unless the host is connected", async () => {
    const server = await newServer();
    const game = await server.lobby();
    const [host, watcher] = [await game.watch(0, game.host), await game.watch()];
    await until(() => expect(watcher.presence().host).toBe(true));
    server.clock.now += MINUTE;
    expect(await outcome(game.post("start", {}, game.tokens[1]))).toBe("403 forbidden");
    host.socket.close();
    await until(() => expect(watcher.presence().host).toBe(false));
    expect(await outcome(game.post("start", {}, game.tokens[1]))).toBe("200");
  });

  test("pages and sockets give every event once, in order, from any seq", async () => {
    const server = await newServer();
    const game = await server.lobby([bot(), bot()], LONG_GAME);
    const early = await game.watch();
    await game.post("start", {}, game.host);
    const midway = await game.watch(3);
    await until(() => expect(early.events().at(-1).type).toBe("finished"));
    const events = await game.events();
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
    expect((await server.send(`${game.path}/events`)).body).toEqual({ events: events.slice(0, 500), more: true });
    expect(await game.events(events.length)).toEqual([]);
    expect(early.events()).toEqual(events);
    await until(() => expect(midway.events()).toEqual(events.slice(3)));
    expect((await game.watch(7)).events()).toEqual(events.slice(7));
  });

  test("presence follows sockets that name a token, and is not stored", async () => {
    const game = await (await newServer()).lobby();
    const watcher = await game.watch(0, "not a token");
    const device = await game.watch();
    device.socket.send("not JSON");
    device.socket.send(JSON.stringify({ tokens: game.tokens }));
    await until(() => expect(watcher.presence()).toEqual({ type: "presence", host: false, players: game.ids }));
    device.socket.terminate();
    await until(() => expect(watcher.presence().players).toEqual([]));
    expect(await game.events()).toHaveLength(3);
  });
});

test("unknown fields of a new game, its board or a player are named in the answer", async () => {
  const server = await serverOn(await newSqlite());
  const board = { size: 20, jumps: [{ from: 3, to: 9, colour: "red" }] };
  const created = (await server.post("/api/games", { board, rule: {} })).body;
  const game = server.game(created.id);
  const joined = (await game.post("players", { name: "Asha", peice: "knight" })).body;
  const named = ({ warnings }) => warnings.map(({ code, message }) => `${code} ${/"(.*)"/.exec(message)[1]}`);
  expect([named(created), named(joined)]).toEqual([["ignored rule", "ignored colour"], ["ignored peice"]]);
  expect((await game.post("players", { name: "Ben" })).body).not.toHaveProperty("warnings");
});

test("a refusal carries an id and parameters", async () => {
  const game = await (await serverOn(await newSqlite())).started();
  const { error } = (await game.post("roll", { roll: 4 }, game.tokens[0])).body;
  expect(error).toMatchObject({ code: "wrong-roll", id: "online.wrongRoll", params: { current: 0, sent: 4 } });
});
