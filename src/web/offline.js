// The service worker. Above this text, the build puts its `VERSION`, the `FILES` that every visitor needs, the page's
// `ENTRY` script, and `LANGUAGE_FILES`: the scripts, manifests and fonts that only some languages need, by name.
// biome-ignore-all lint/correctness/noUndeclaredVariables: see above

const PAGE = self.registration.scope;
const PREFIX = `snakes-and-ladders ${PAGE} `;
const CACHE = PREFIX + VERSION;
const OWN_ADDRESSES = [...FILES, ...Object.values(LANGUAGE_FILES)].map((file) => PAGE + file);
/** How long the host is given to send the page, before the kept one is shown. */
const PAGE_TIMEOUT_MS = 3000;
/** The entry in a cache that names its `LANGUAGE_FILES`, so that the next build can keep the same. */
const LANGUAGE_NOTE = "language.json";

/** What a page last said that it uses. */
let languageInUse;
let lastJob = Promise.resolve();

self.addEventListener("install", (event) => event.waitUntil(inTurn(keepFiles)));

self.addEventListener("message", (event) => {
  languageInUse = event.data;
  // Without a whole build, there is no page to need them.
  event.waitUntil(inTurn(async () => (await caches.has(CACHE)) && keepLanguage(await downloadLanguage())));
});

// A new version takes over only once every page of the old one is closed, so none loses files that it still needs.
self.addEventListener("activate", (event) => event.waitUntil(Promise.all([deleteOlderCaches(), self.clients.claim()])));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (address === PAGE || address === `${PAGE}index.html`) {
    if (request.mode === "navigate") event.respondWith(pageFor(request));
  } else if (address.startsWith(`${PAGE}assets/`) || OWN_ADDRESSES.includes(address)) {
    event.respondWith(newestKept(address).then((kept) => kept ?? fetch(request)));
  }
});

/** Jobs that change this build's cache run one at a time. */
function inTurn(job) {
  lastJob = lastJob.then(job, job);
  return lastJob;
}

/** Keeps one whole build, or fails. The browser tries again on the next visit. */
async function keepFiles() {
  const [page, ...files] = await Promise.all(["", ...FILES].map(download));
  if (!(await page.clone().text()).includes(ENTRY)) throw new Error("The host sent another build's page.");
  const language = await downloadLanguage();
  // Caches are listed in the order of their making, and a build that is deployed a second time is the newest again.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((response, index) => cache.put(FILES[index], response)));
  await keepLanguage(language);
  // The page goes in last, so it is never found without its files.
  await cache.put(PAGE, page);
}

async function downloadLanguage() {
  const names = languageInUse ?? (await (await newestKept(LANGUAGE_NOTE))?.json()) ?? ["en"];
  const files = names.flatMap((name) => LANGUAGE_FILES[name] ?? []);
  // Another build's copy will not do, since a manifest keeps its name when it changes.
  const kept = (file) => caches.match(file, { cacheName: CACHE, ignoreVary: true });
  const entries = await Promise.all(files.map(async (file) => [file, (await kept(file)) ?? (await download(file))]));
  return new Map([...entries, [LANGUAGE_NOTE, new Response(JSON.stringify(names))]]);
}

/** Keeps these files, and drops those of every other language. */
async function keepLanguage(responses) {
  const cache = await caches.open(CACHE);
  await Promise.all([...responses].map(([file, response]) => cache.put(file, response)));
  await Promise.all(Object.values(LANGUAGE_FILES).map((file) => responses.has(file) || cache.delete(file)));
}

/** `reload` gets past the browser's HTTP cache, and the query gets past any cache on the way. */
function download(file) {
  return fetchWhole(`${PAGE}${file}?version=${VERSION}`, { cache: "reload" });
}

async function deleteOlderCaches() {
  const names = await cacheNames();
  await Promise.all(names.slice(0, names.lastIndexOf(CACHE)).map((name) => caches.delete(name)));
}

/** The host's page if that comes in good time. Otherwise the kept one, or failing that whatever the host says. */
async function pageFor(request) {
  const timeout = new Promise((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS));
  const fresh = await Promise.race([freshPage(request).catch(() => undefined), timeout]);
  return fresh ?? (await newestKept(PAGE)) ?? fetch(request);
}

/** Fails unless the files that the page names can be had too, since it would be blank without them. */
async function freshPage(request) {
  const response = await fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (response.type === "opaqueredirect") return response;
  if (!response.ok) throw new Error(`The host answered ${response.status}.`);
  const named = (await response.clone().text()).match(/assets\/[\w.-]+/g) ?? [];
  const cache = await caches.open(CACHE);
  await Promise.all(named.map(async (file) => (await newestKept(file)) ?? cache.put(file, await fetchWhole(file))));
  return response;
}

/** Reads the body at once, since unread responses would hold all of the browser's connections to the host. */
async function fetchWhole(address, options) {
  const response = await fetch(address, options);
  // Some hosts answer with their front page for any file that they lack.
  const isSubstitute = address.includes("assets/") && response.headers.get("content-type")?.includes("html");
  if (!response.ok || isSubstitute) throw new Error(`The host lacks ${address}.`);
  return new Response(await response.blob(), response);
}

/** Looks in every version's cache, since a page may be newer than the worker that serves it. */
async function newestKept(address) {
  for (const cacheName of (await cacheNames()).reverse()) {
    const kept = await caches.match(address, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return undefined;
}

async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
