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
