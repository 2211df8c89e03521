import { once } from "node:events";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../../src/server/store/open.js";
import { runBuilt, scratchFolder, spawnBuilt } from "../support/cli.js";
import { MINUTE, manualHousekeeping, newSqlite, outcome, serverOn, spawnServerOn, until } from "../support/server.js";

/** Serves, and returns the address that was printed. */
async function serve(args, options) {
  const run = spawnBuilt(["serve", ...args], options);
  const [url] = await until(() => /http:\S+/.exec(run.seen.stdout) ?? expect.unreachable(run.seen.stderr));
  const create = async () => {
    const response = await fetch(`${url}api/games`, { method: "POST", body: "{}" });
    return { status: response.status, body: await response.json() };
  };
  return { ...run, url, create };
}

test("on a fallback port, a game made after a backup outlasts kill -9", async () => {
  // If this fails to listen, something else has the port, which does as well.
  const blocker = createServer().listen(8080, "127.0.0.1");
  onTestFinished(() => void blocker.close());
  await once(blocker, "listening").catch(() => {});
  const database = await newSqlite();
  const server = await serve(["--database", database]);
  expect(server.url).not.toContain(":8080/");
  expect((await runBuilt(["backup", await newSqlite(), "--database", database])).status).toBe(0);
  const { id } = (await server.create()).body;
  server.child.kill("SIGKILL");
  await server.ended;
  expect((await (await serverOn(database, { at: Date.now() })).game(id).view()).status).toBe("not-started");
});

test("opening a database again in one process keeps its lock", async () => {
  const database = await newSqlite();
  const server = await serverOn(database, { at: Date.now() });
  await (await openStore(database)).close();
  await runBuilt(["backup", await newSqlite(), "--database", database]);
  const { id } = await server.lobby();
  expect((await (await spawnServerOn(database)).game(id).view()).players).toHaveLength(2);
});

test.each([
  ["SIGINT", 0],
  ["SIGTERM", 0],
  ["SIGKILL", 1],
])("%s during a backup leaves nothing under its name", async (signal, leftovers) => {
  const [database, folder] = [await newSqlite(), scratchFolder()];
  const holder = new Database(database);
  onTestFinished(() => void holder.close());
  holder.exec("CREATE TABLE held (n); BEGIN EXCLUSIVE");
  const { child, ended } = spawnBuilt(["backup", "copy.sqlite", "--database", database], { cwd: folder });
  await until(() => expect(readdirSync(folder)).toHaveLength(1));
  child.kill(signal);
  await ended;
  expect(child.signalCode).toBe(signal);
  expect(readdirSync(folder)).toEqual(Array(leftovers).fill(expect.stringMatching(/^copy\.sqlite\.unfinished-/)));
});

test("a finished backup is one private file, whatever its name", async () => {
  const [database, folder] = [await newSqlite(), scratchFolder()];
  const { id } = await (await serverOn(database)).lobby();
  expect((await runBuilt(["backup", "Asha's copy", "--database", database], { cwd: folder })).status).toBe(0);
  expect(readdirSync(folder)).toEqual(["Asha's copy"]);
  expect(statSync(join(folder, "Asha's copy")).mode & 0o077).toBe(0);
  expect((await (await serverOn(join(folder, "Asha's copy"))).game(id).view()).players).toHaveLength(2);
});

test("writes work again as soon as a lock that held up the purge is gone", async () => {
  const pass = manualHousekeeping();
  const database = await newSqlite();
  const server = await serverOn(database);
  const game = await server.started();
  const purge = vi.spyOn(server.store, "purge");
  const holder = new Database(database);
  holder.exec("BEGIN IMMEDIATE");
  pass(60 * MINUTE);
  await expect(purge.mock.results[0].value).rejects.toThrow("locked");
  holder.exec("ROLLBACK");
  holder.close();
  expect(await outcome(game.post("roll", { roll: 0 }, game.tokens[0]))).toBe("200");
});

test("commits wait for the drive itself, also on macOS", async () => {
  const exec = vi.spyOn(Database.prototype, "exec");
  onTestFinished(() => exec.mockRestore());
  await serverOn(await newSqlite());
  const setting = (name) => exec.mock.contexts[0].prepare(`PRAGMA ${name}`).get()[name];
  expect(["fullfsync", "synchronous"].map(setting)).toEqual([1, 2]);
});

test.each([
  [":memory:", []],
  ["file::memory:", []],
  ["file:games.db", ["games.db"]],
])("--database %s makes no stray file", async (database, files) => {
  const cwd = scratchFolder();
  const server = await serve(["--port", "0", "--database", database], { cwd });
  expect(await outcome(server.create())).toBe("201");
  server.child.kill("SIGINT");
  const { stderr } = await server.ended;
  expect(readdirSync(cwd)).toEqual(files);
  expect(stderr.includes("every game ends with the server")).toBe(files.length === 0);
});

test("where libsql has no binary, the page is served, and everyone is told why online play is off", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "arch.cjs"), 'Object.defineProperty(process, "arch", { value: "s390x" });');
  const options = { cwd, node: ["--require", "./arch.cjs"] };
  const server = await serve(["--port", "0", "--database", "games.sqlite"], options);
  const reason = expect.stringMatching(/Online play is off: libsql.* no working binary .*s390x/);
  expect(await (await fetch(server.url)).text()).toContain("<title>Snakes and Ladders");
  expect(await server.create()).toMatchObject({
    status: 503,
    body: { error: { code: "online-off", message: reason } },
  });
  expect(server.seen.stdout).toEqual(reason);
  expect(readdirSync(cwd)).toEqual(["arch.cjs"]);
  const backup = await runBuilt(["backup", "copy", "--database", "arch.cjs"], options);
  expect(backup).toMatchObject({ status: 1, stderr: expect.stringContaining("no working binary") });
});
