// Keeps one whole build for playing offline. A new build is fetched in full, beside the old one,
// and is used from the next page load on.

// scripts/stamp-build fills in these two.
const BUILD = "this-build";
const FILES = ["these-files"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other copies of the game, and other sites, may share this origin's caches.
const CACHE_PREFIX = `dial2048 ${scope} `;
const CACHE = CACHE_PREFIX + BUILD;

async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (page.headers.has("X-Trunk-Serve")) return standDown();
  // Half-way through a deployment the page may belong to another build. The next visit tries again.
  if (!page.ok || !(await page.clone().text()).includes(BUILD)) throw new Error("mixed builds");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // Last, so that a cache with a page in it is complete. A copy, because a response that was
  // redirected cannot answer a navigation.
  await cache.put(scope, new Response(page.body, page));
  await worker.skipWaiting();
}

/** A developer must always see the latest edit, even where a release was once served. */
async function standDown() {
  for (const name of await ownCaches()) await caches.delete(name);
  // Not awaited: it waits for this installation to end.
  worker.registration.unregister();
  if (!worker.registration.active) return;
  for (const client of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (client.url.startsWith(scope)) client.postMessage("stale");
  }
}

/** A page of the build before may still be open, and may yet ask for its coach. */
async function activate() {
  const older = [];
  for (const name of await ownCaches()) {
    if (name === CACHE) continue;
    if (await caches.match(scope, { cacheName: name })) older.push(name);
    else await caches.delete(name);
  }
  for (const name of older.slice(0, -1)) await caches.delete(name);
  await worker.clients.claim();
}

/** @returns {Promise<string[]>} The names, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const isPage = address === scope || address === `${scope}index.html`;
  const own = await caches.match(isPage ? scope : address, { cacheName: CACHE, ignoreVary: true });
  if (own) return own;
  // Every other file's address names its build, so an older cache cannot give a wrong one.
  const older = isPage ? undefined : await caches.match(address, { ignoreVary: true });
  return older ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(respond(request));
});
