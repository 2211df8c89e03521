import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { verifyRecord } from "../../src/engine/game/verify.js";
import {
  button,
  eventually,
  expectAccessible,
  focusOf,
  HOME_NETWORK_NAME,
  PHONE,
  playToEnd,
  squaresOn,
  waitForStatus,
} from "../support/browser.js";
import { execute } from "../support/databases.js";
import {
  BOT,
  DROPPED,
  joinAs,
  keysOf,
  mayRoll,
  QUICK,
  roll,
  rollsSeen,
  rosterOf,
  SAM,
  savedFrom,
  seatOn,
  useOnlinePages,
} from "../support/online-pages.js";
import { serve, serveInProcess } from "../support/page-servers.js";

const { visit, host, follow, gameOfTwo } = useOnlinePages();

test("two Sams play to a win over plain HTTP, one going offline, and all come to the rematch", async () => {
  const { url } = await serve({ seed: "0" });
  const { page: first, link } = await host(url, { players: [SAM, BOT], rules: { finish: "reach" } });
  expect(new URL(link).hostname).toBe(HOME_NETWORK_NAME);
  const second = await joinAs(await follow(link, { ...PHONE, expectedErrors: DROPPED }), "Sam");
  expect(await second.evaluate(() => isSecureContext)).toBe(false);
  await button(first, "Start").click();
  await waitForStatus(second, /goes first\. Sam’s turn/);
  expect(await mayRoll(second)).toBe(false);

  await second.context().setOffline(true);
  await second.getByText("The connection dropped").waitFor();
  await roll(first);
  await eventually(() => seatOn(first)).toBe(2);
  expect(await squaresOn(second)).toEqual([0, 0, 0]);
  await second.context().setOffline(false);
  await eventually(() => mayRoll(second)).toBe(true);
  expect(await squaresOn(second)).toEqual(await squaresOn(first));

  const presses = [1, 0, 0];
  const play = (page: Page, seat: number) => playToEnd(page, () => roll(page).then(() => void presses[seat]++));
  await Promise.all([play(first, 0), play(second, 2)]);
  for (const page of [first, second]) await button(page, "Dice checked: they were fair").waitFor();
  await expectAccessible(second, "results");

  const before = await keysOf(second);
  const record = await savedFrom(second);
  const game = verifyRecord(record, { commitment: before.commitment });
  expect(record.proof.entropy[2]).toBe(before.tickets[0].entropy);
  expect(await squaresOn(first)).toEqual(game.squares);
  for (const seat of [0, 2]) expect(presses[seat]).toBe(game.moves.filter((move) => move.seat === seat).length);

  await button(second, "Rematch").dblclick();
  await button(first, "Go to the rematch").click();
  for (const page of [first, second]) {
    await eventually(async () => (await rosterOf(page)).sort()).toEqual([
      "Bo: Bot",
      "Sam: Connected",
      "Sam: On this screen",
    ]);
    const { commitment, tickets } = await keysOf(page);
    expect(commitment).not.toBe(before.commitment);
    expect(tickets[0].entropy).toHaveLength(32);
    expect(record.proof.entropy).not.toContain(tickets[0].entropy);
  }
  expect(first.url()).toBe(second.url());
}, 180_000);

test("a reload and a killed server both lead back to the same seat, and each person has their own language", async () => {
  const server = await serve();
  const { sam, ben } = await gameOfTwo(server.url, { expectedErrors: DROPPED });
  await roll(sam);
  await eventually(() => mayRoll(ben)).toBe(true);
  await ben.reload();
  await roll(ben);
  await eventually(() => mayRoll(sam)).toBe(true);

  await server.kill();
  await sam.getByText("The connection dropped").waitFor();
  expect(await mayRoll(sam)).toBe(false);
  await server.restart();
  await roll(sam);
  await eventually(() => mayRoll(ben)).toBe(true);
  expect(await rollsSeen(ben)).toBe(3);
  await eventually(() => squaresOn(sam)).toEqual(await squaresOn(ben));

  await button(ben, "Menu").click();
  await ben.getByLabel("Language", { exact: true }).selectOption("de");
  await ben.getByRole("dialog", { name: "Menü" }).press("Escape");
  await button(ben, "Würfeln").click();
  await waitForStatus(ben, /Ben hat eine \d gewürfelt/);
  await waitForStatus(sam, /Ben rolled \d/);
});

test("a reload keeps a knight's choice, and a game ended during one passes the check", async () => {
  const { url } = await serveInProcess();
  const body = JSON.stringify({ board: { size: 900, columns: 30, jumps: [] }, rules: { dice: "1d3", start: 1 } });
  const headers = { "content-type": "application/json" };
  const { id, hostToken } = await (await fetch(new URL("api/games", url), { method: "POST", headers, body })).json();
  const tickets = [{ ...SAM, piece: "knight", token: "a-token-that-is-long-enough-for-sam" }];
  const stored = { preferences: QUICK, [`online/${id}`]: { hostToken, tickets, watched: [] } };
  const page = await visit({ url: new URL(`#game=${id}`, url).href, stored });
  await button(page, "Start").click();
  const rollUntilChoice = async () => {
    for (;;) {
      await page.locator('.target, .roll[aria-disabled="false"]').first().waitFor();
      if ((await page.locator(".target").count()) > 0) return;
      await page.keyboard.press("Enter");
    }
  };

  await rollUntilChoice();
  const label = await page.locator(".target").last().getAttribute("aria-label");
  await page.reload();
  await button(page, label).click();
  await eventually(() => squaresOn(page)).toEqual([Number(label.replace("Go to ", ""))]);

  await rollUntilChoice();
  await button(page, "Who is here").click();
  await button(page, "End the game").click();
  await button(page, "Yes, end it for everyone").click();
  await eventually(() => page.locator(".dice-check").textContent()).toBe("Dice checked: they were fair");
});

test("the lobby: sharing a device, a bot, leaving, removal, the lock and a late arrival", async () => {
  const { page: sam, link } = await host((await serveInProcess()).url);
  const zoe = await follow(link, PHONE);
  await button(zoe, "Join").waitFor();
  await expectAccessible(zoe, "join form");
  await joinAs(zoe, "<b>Zoë</b>");
  await eventually(() => focusOf(zoe)).toMatch(/^You are in/);
  await button(zoe, "Add someone here").click();
  await joinAs(zoe, "Kit");
  expect(await focusOf(zoe)).toBe("Add someone here");
  await button(sam, "Add a bot").click();
  await eventually(() => rosterOf(sam)).toEqual([
    "Sam: On this screen",
    "<b>Zoë</b>: Connected",
    "Kit: Connected",
    "Robot: Bot",
  ]);
  await expectAccessible(sam, "lobby");
  expect(await button(zoe, "Remove Sam").count()).toBe(0);

  await button(zoe, "Remove Kit").click();
  await eventually(() => rosterOf(zoe)).toHaveLength(3);
  expect(await zoe.getByRole("alert").count()).toBe(0);
  await button(sam, "Remove <b>Zoë</b>").click();
  await zoe.getByText("The host has taken you out").waitFor();
  await joinAs(zoe, "<b>Zoë</b>");
  expect(await zoe.getByRole("alert").count()).toBe(0);

  await sam.getByLabel("Let nobody else join").click();
  const late = await follow(link);
  await late.getByText("Nobody more can join").waitFor();
  await button(sam, "Start").press("Enter");
  for (const page of [sam, zoe]) await eventually(() => focusOf(page)).toBe("Roll");
  await late.reload();
  await late.getByText("You are watching").waitFor();
  await roll(sam);
  await eventually(() => rollsSeen(late)).toBe(2);
  expect(await mayRoll(late)).toBe(false);

  await zoe.close();
  await button(sam, "Who is here").click();
  await eventually(() => rosterOf(sam)).toEqual(["Sam: On this screen", "Robot: Bot", "<b>Zoë</b>: Not connected"]);
  await expectAccessible(sam, "who is here");
}, 120_000);

test("a wrong link and a host without a server are each explained", async () => {
  const { url } = await serveInProcess();
  const expectedErrors = /WebSocket connection|status of 40\d/;
  const lost = await follow(new URL(`#game=${"x".repeat(22)}`, url).href, { expectedErrors });
  await lost.getByText("There is no game at this link").waitFor();
  await button(lost, "Back to the start").click();
  await button(lost, "Play online").waitFor();

  const page = await visit({ expectedErrors });
  await button(page, "Play online").click();
  expect(await page.getByRole("alert").textContent()).toContain("needs the game’s own server");
});

test("the host rolls for a player, lends the seat to a bot, and ends the game", async () => {
  const { sam, ben, link } = await gameOfTwo((await serveInProcess()).url);
  await roll(sam);
  await ben.goto("about:blank");
  await button(sam, "Roll for Ben").press("Enter");
  await eventually(() => rollsSeen(sam)).toBe(2);
  await eventually(() => focusOf(sam)).toBe("Roll");
  await roll(sam);
  await button(sam, "Who is here").click();
  await sam.locator(".roster li", { hasText: "Ben" }).getByText("Hand to a bot").click();
  await eventually(() => rollsSeen(sam)).toBe(4);

  await ben.goto(link);
  await button(ben, "Take my seat back from the bot").click();
  await eventually(() => rosterOf(sam)).toContain("Ben: Connected");
  await button(sam, "End the game").click();
  await button(sam, "Yes, end it for everyone").click();
  await waitForStatus(ben, "The game was stopped");
  await button(ben, "Dice checked: they were fair").waitFor();
});

test("after a minute a player starts without the host, and rolls for them", async () => {
  const { url, waitAMinute } = await serveInProcess();
  const { page: sam, link } = await host(url);
  const ben = await joinAs(await follow(link), "Ben");
  await sam.close();
  await eventually(() => rosterOf(ben)).toContain("Sam: Not connected");
  await ben.getByText("The host is away. You may start in").waitFor();
  expect(await button(ben, "Start").count()).toBe(0);
  await waitAMinute(ben);
  await button(ben, "Start").click();
  await waitForStatus(ben, "Sam goes first");
  await ben.getByText("Sam is away. You may play for them in").waitFor();
  expect(await button(ben, "Roll for Sam").count()).toBe(0);
  await waitAMinute(ben);
  await button(ben, "Roll for Sam").click();
  await eventually(() => mayRoll(ben)).toBe(true);
});

test("on a slow network a second tap does not roll again", async () => {
  const prepare = (blank: Page) => blank.clock.install();
  const { page } = await host((await serveInProcess()).url, { board: "classic" }, { prepare });
  await button(page, "Start").click();
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const asked: number[] = [];
  await page.route("**/roll", async (route) => {
    asked.push(route.request().postDataJSON().roll);
    await released;
    await route.continue();
  });
  await roll(page);
  // Longer than the button's own guard against a double tap.
  await page.clock.runFor(500);
  await button(page, "Roll").click({ force: true });
  release();
  await eventually(() => mayRoll(page)).toBe(true);
  await eventually(() => rollsSeen(page)).toBe(1);
  expect(new Set(asked)).toEqual(new Set([0]));
});

test("open pages go back with a database that is restored, and say so if it is damaged", async () => {
  const { url, database } = await serve();
  const { sam, ben } = await gameOfTwo(url, { expectedErrors: /WebSocket connection|status of 500/ });
  await roll(sam);
  await eventually(() => mayRoll(ben)).toBe(true);
  await execute(database, "DELETE FROM ladders_events WHERE seq > 2");
  for (const page of [sam, ben]) await eventually(() => rosterOf(page)).toHaveLength(2);
  await button(sam, "Start").click();
  await roll(sam);
  await eventually(() => mayRoll(ben)).toBe(true);
  expect(await squaresOn(ben)).toEqual(await squaresOn(sam));

  await execute(database, "INSERT INTO ladders_events SELECT game, seq + 1, at, '{' FROM ladders_events WHERE seq = 5");
  await ben.reload();
  await ben.getByText("stored history is damaged").waitFor();
});

test("a page that the server has outgrown reloads once, and then asks", async () => {
  const { page } = await host((await serveInProcess()).url);
  let sockets = 0;
  await page.routeWebSocket(/events/, (socket) => {
    sockets++;
    socket.close({ code: 4000 });
  });
  await page.reload({ waitUntil: "commit" });
  await eventually(() => sockets).toBe(2);
  await button(page, "Reload").waitFor();
  expect(sockets).toBe(2);
});
