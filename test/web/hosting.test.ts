import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { hostPage, readBuild } from "../../scripts/static-host.js";
import {
  button,
  eventually,
  HOME_NETWORK_NAME,
  PHONE,
  playToEnd,
  useBrowser,
  waitForStatus,
} from "../support/browser.js";
import { scratchFolder, spawnBuilt } from "../support/cli.js";

const { visit } = useBrowser();

async function ownHost() {
  const host = await hostPage();
  onTestFinished(host.close);
  return host;
}

test("a whole game from `ladders serve`, over plain HTTP as on a home network", async () => {
  const { seen } = spawnBuilt(["serve", "--port", "0"], { env: { XDG_DATA_HOME: scratchFolder() } });
  const address = /http:\/\/[\w.]+:(\d+)/;
  await eventually(() => seen).toMatchObject({ stdout: expect.stringMatching(address) });
  const page = await visit({ ...PHONE, url: `http://${HOME_NETWORK_NAME}:${address.exec(seen.stdout)[1]}/` });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByLabel("Or pick a board").selectOption("meadow");
  await button(page, "Play").tap();
  await playToEnd(page, () => button(page, "Roll").tap());
  await waitForStatus(page, "wins");
});

test("once loaded, the page opens and plays with its host gone", async () => {
  const host = await ownHost();
  const page = await visit({ url: host.url, serviceWorkers: "allow" });
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  // The service worker does not control the page that installed it, which may still be fetching from the host.
  await page.goto("about:blank");
  host.close();
  await page.goto(host.url);
  await button(page, "Play").click();
  const installed = await page.evaluate(async () => {
    const { href } = document.querySelector("link[rel=manifest]");
    const { name, start_url, icons } = await (await fetch(href)).json();
    const pictures = icons.map(async ({ src }) => createImageBitmap(await (await fetch(new URL(src, href))).blob()));
    return {
      name,
      start: new URL(start_url, href).href,
      widths: (await Promise.all(pictures)).map(({ width }) => width),
    };
  });
  expect(installed).toEqual({ name: "Snakes & Ladders", start: host.url, widths: [192, 512, 512] });
  await button(page, "Roll").click();
  await waitForStatus(page, "Fox rolled");
  await page.locator(".chance").first().waitFor();
});

test("the theme is set and the language is fetched without the main script, and an old browser is told so", async () => {
  const asked: string[] = [];
  const page = await visit({
    stored: { preferences: { theme: "dark" } },
    prepare: (blank) =>
      blank
        .on("request", (request) => asked.push(request.url()))
        .route(/index-.*\.js/, (route) => route.fulfill({ contentType: "text/javascript", body: "" })),
  });
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  await eventually(() => asked.join()).toContain("/assets/en-");

  await page.unrouteAll();
  await page.addInitScript(() => delete Intl.Segmenter);
  await page.reload();
  expect(await page.locator("body").innerText()).toMatch(/^This browser is too old.*Safari 16\.4\+\s+Firefox 125\+$/s);
  expect(asked.filter((url) => url.includes("/assets/en-"))).toHaveLength(1);
});

test("the first screen costs under 100 kB, gzipped", async ({ annotate }) => {
  const { url, files } = await ownHost();
  // The browser fetches these when it likes, so they count whenever they come.
  const paths = new Set([...files.keys()].filter((path) => /fredoka.*\.woff2$|icon\.svg$|offline\.js$/.test(path)));
  const page = await visit({
    url,
    prepare: (blank) =>
      blank.route("**", async (route) => {
        const request = route.request();
        const hasPreview = !request.isNavigationRequest() && (await blank.locator(".preview .board-art").count()) > 0;
        if (!hasPreview) paths.add(new URL(request.url()).pathname);
        await route.continue();
      }),
  });
  await page.locator(".preview .board-art").waitFor();
  await page.unrouteAll({ behavior: "wait" });
  const bytes = [...paths].reduce((sum, path) => sum + gzipSync(files.get(path).body).length, 0);
  await annotate(`${bytes} bytes in ${paths.size} files`);
  expect([...paths].join()).toContain("index-");
  expect(bytes).toBeLessThan(100_000);
});

test("the whole page is a few dozen files, since a phone fetches them all to keep them", async () => {
  const { files } = await ownHost();
  const [, kept] = /const FILES = (.*);/.exec(String([...files].find(([path]) => path.endsWith("offline.js"))[1].body));
  expect(JSON.parse(kept).length).toBeLessThan(36);
});

test("a language's script needs only the main one, and no script needs a language's", () => {
  const files = [...readBuild()].filter(([path]) => path.endsWith(".js"));
  const [, listed] = /const LANGUAGE_FILES = (.*);/.exec(
    String(files.find(([path]) => path.endsWith("offline.js"))[1].body),
  );
  const isLanguage = (path: string): boolean => listed.includes(`"assets/${path.split("/").at(-1)}"`);
  const imports = files.flatMap(([path, { body }]) =>
    [...String(body).matchAll(/(?:from|import)"(\.\/[^"]+)"/g)].map(([, imported]) => [path, imported]),
  );
  const ofLanguages = imports.filter((ends) => ends.some(isLanguage)).map(([, imported]) => imported);
  expect([...new Set(ofLanguages)]).toEqual([expect.stringMatching(/^\.\/index-/)]);
});
