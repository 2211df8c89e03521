import fs, { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { serverOn } from "../support/server.js";

const names = readdirSync("dist/web/assets");

async function assetServer(extension: string) {
  const name = names.find((each) => each.endsWith(extension));
  const { url } = await serverOn(":memory:");
  const get = async (headers = {}, query = "") => {
    const response = await fetch(new URL(`assets/${name}${query}`, url), { headers });
    const { date, ...rest } = Object.fromEntries(response.headers);
    return { status: response.status, headers: rest, body: Buffer.from(await response.arrayBuffer()).toString("hex") };
  };
  return { get, content: readFileSync(`dist/web/assets/${name}`, "hex") };
}

test.each([".css", ".woff2"])("a %s asset is read from disk once, and then answered alike", async (extension) => {
  const { get, content } = await assetServer(extension);
  const read = vi.spyOn(fs, "createReadStream");
  onTestFinished(() => read.mockRestore());
  const first = await get();
  expect(first).toMatchObject({ status: 200, body: content, headers: { "x-content-type-options": "nosniff" } });
  expect(await get({}, "?version=1")).toEqual(first);
  expect(read).toHaveBeenCalledOnce();
});

test("an asset in memory can still be had plain, in part, or only if it has changed", async () => {
  const { get, content } = await assetServer(".css");
  const { headers } = await get();
  expect(headers).toMatchObject({ "content-encoding": "gzip", "cache-control": "max-age=31536000, immutable" });
  expect((await get({ "accept-encoding": "identity" })).headers).not.toHaveProperty("content-encoding");
  expect(await get({ range: "bytes=0-3" })).toMatchObject({ status: 206, body: content.slice(0, 8) });
  // Unless it is given a `cache-control`, `fetch` adds one that asks for the whole.
  expect((await get({ "if-none-match": headers.etag, "cache-control": "max-age=0" })).status).toBe(304);
});
