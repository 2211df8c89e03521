import { expect, test } from "vitest";
import { button, eventually, expectAccessible, PHONE, squaresOn } from "../support/browser.js";
import { joinAs, QUICK, roll, SAM, useOnlinePages } from "../support/online-pages.js";
import { serveInProcess } from "../support/page-servers.js";

const { visit, follow } = useOnlinePages();

test("two devices see a question, one answers it through a reload, and the host stops the game", async () => {
  const { url } = await serveInProcess();
  const question = { text: "The capital of Peru?", right: ["Lima"], wrong: ["Quito"], explanation: "On the coast." };
  const body = JSON.stringify({ board: { size: 30, jumps: [] }, deck: { questions: [question] } });
  const { id, hostToken } = await (await fetch(new URL("api/games", url), { method: "POST", body })).json();
  const link = new URL(`#game=${id}`, url).href;
  const tickets = [{ ...SAM, token: "a-token-that-is-long-enough-for-sam" }];
  const sam = await visit({
    url: link,
    stored: { preferences: QUICK, [`online/${id}`]: { hostToken, tickets, watched: [] } },
  });
  await button(sam, "Start").waitFor();
  const ben = await joinAs(await follow(link, PHONE), "Ben");
  await button(sam, "Start").click();

  await roll(sam);
  await eventually(() => button(ben, "Lima").getAttribute("aria-disabled")).toBe("true");
  await button(sam, "Lima").click();
  await ben.getByText("On the coast.").waitFor();
  await button(sam, "Continue").click();

  await roll(ben);
  await button(ben, "Quito").waitFor();
  await ben.reload();
  await button(ben, "Quito").tap();
  await button(ben, "Continue").tap();
  const [samsSquare, bensSquare] = await squaresOn(ben);
  expect([samsSquare > 0, bensSquare]).toEqual([true, 0]);

  await button(sam, "Menu").click();
  await button(sam, "Stop now").click();
  await button(sam, "Yes, end it for everyone").click();
  await button(ben, "Dice checked: they were fair").waitFor();
  expect(await ben.locator(".results").textContent()).toMatch(/Sam.*1 of 1.*Ben.*0 of 1.*The capital of Peru\?.*Lima/);
  await expectAccessible(ben, "the standings");
});
