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
  await button(page, "Roll").click();
  await waitForStatus(page, "Fox rolled");
  await page.locator(".chance").first().waitFor();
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
