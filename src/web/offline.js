// The service worker. The build puts `VERSION` and the list of `FILES` above this text.
// biome-ignore-all lint/correctness/noUndeclaredVariables: see above

const PREFIX = `snakes-and-ladders ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)));
});

// A new version takes over only once every page of the old one is closed, so none loses files that it still needs.
self.addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(PREFIX) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  if (request.mode === "navigate") {
    event.respondWith(fetch(request).catch(async () => (await caches.match(request, options)) ?? Response.error()));
  } else if (FILES.some((file) => file !== "./" && request.url === new URL(file, self.location).href)) {
    event.respondWith(caches.match(request, options).then((kept) => kept ?? fetch(request)));
  }
});
