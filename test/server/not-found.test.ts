import { expect, test } from "vitest";
import { serveInProcess } from "../support/page-servers.js";

const BROWSER = { headers: { accept: "text/html,*/*" } };

test("a browser is sent from an unknown address to the page, in whatever folder a proxy serves it", async () => {
  const { origin } = new URL((await serveInProcess()).url);
  for (const path of ["game", "game/ID", "a/b/c/?d=/e", "game%3", "assets/", "it's&<so>"]) {
    const response = await fetch(`${origin}/${path}`, BROWSER);
    expect([response.status, response.headers.get("content-type")], path).toEqual([404, "text/html; charset=utf-8"]);
    const [, link = ""] = /<a href="([^"<&]*)">/.exec(await response.text()) ?? [];
    expect(new URL(link, `${origin}/folder/${path}`).pathname, path).toBe("/folder/");
  }
});

test("the API, and any program, still get JSON", async () => {
  const { origin } = new URL((await serveInProcess()).url);
  for (const response of [await fetch(`${origin}/api/nothing`, BROWSER), await fetch(`${origin}/game/ID`)])
    expect(await response.json()).toMatchObject({ error: { code: "not-found" } });
});

test("the short address redirects to the screen for codes, with any code that was typed after it", async () => {
  const { origin } = new URL((await serveInProcess()).url);
  const withCode = ["join/123456", "123456", "123 456/", "Join/१२३-४५६?from=board"];
  for (const path of ["join", "JOIN/", "join/what", ...withCode]) {
    const { status, headers } = await fetch(`${origin}/${path}`, { redirect: "manual" });
    const target = new URL(headers.get("location") ?? "", `${origin}/folder/${path}`);
    const hash = withCode.includes(path) ? "#join=123456" : "#join";
    expect([status, target.pathname, target.hash], path).toEqual([302, "/folder/", hash]);
  }
  expect((await fetch(`${origin}/joined`)).status).toBe(404);
});
