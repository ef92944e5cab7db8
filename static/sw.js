// Keeps one whole build for playing offline. A new build is fetched in full, beside the old one,
// and is used from the next page load on.

// scripts/stamp-build fills in these two.
const BUILD = "this-build";
/** Every file but the page, with its SHA-256 in hexadecimal. @type {Record<string, string>} */
const HASHES = { "these-files": "" };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other copies of the game, and other sites, may share this origin's caches.
const CACHE_PREFIX = `dial2048 ${scope} `;
const CACHE = CACHE_PREFIX + BUILD;

/** A file in a build's folder never changes. A host may edit the others. @param {string} file */
const isInABuild = (file) => /^build-\w+\//.test(file);
const fetchPage = () => fetch(scope, { cache: "no-cache" });
/** @type {(url: string, cacheName: string) => Promise<Response | undefined>} */
const match = (url, cacheName) => caches.match(url, { cacheName, ignoreVary: true });

/** The host may have another build by now, and a network may answer with its sign-in. @param {Response} page */
async function isOfThisBuild(page) {
  const text = await page.clone().text();
  return page.ok && text.includes(`${BUILD}/`) && text.includes("</html>");
}

/** A request that goes to the host, and fails unless a build's file is as it was built. @param {string} file */
function requestFor(file) {
  const hash = HASHES[file].replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16)));
  return new Request(file, { cache: "no-cache", integrity: isInABuild(file) ? `sha256-${btoa(hash)}` : "" });
}

/** Keeps all of the build, or fails. @param {Response} page */
async function keepBuild(page) {
  const cache = await caches.open(CACHE);
  if (!(await match(scope, CACHE))) await cache.addAll(Object.keys(HASHES).map(requestFor));
  // Last, so that a cache with a page in it is complete. A copy, because a response that was
  // redirected cannot answer a navigation.
  await cache.put(scope, new Response(page.body, page));
}

async function install() {
  const page = await fetchPage();
  if (page.headers.has("X-Trunk-Serve")) return standDown();
  // The next visit tries again.
  if (!(await isOfThisBuild(page))) throw new Error("mixed builds");
  await keepBuild(page);
  await worker.skipWaiting();
}

async function uninstall() {
  for (const name of await ownCaches()) await caches.delete(name);
  // Not awaited: it waits for any installation to end.
  worker.registration.unregister();
}

/** A developer must always see the latest edit, even where a release was once served. */
async function standDown() {
  await uninstall();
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
    if (await match(scope, name)) older.push(name);
    else await caches.delete(name);
  }
  for (const name of older.slice(0, -1)) await caches.delete(name);
  // Under `trunk serve` nothing has been kept.
  if (await match(scope, CACHE)) await worker.clients.claim();
}

/** @returns {Promise<string[]>} The names, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/**
 * Whether the host has removed this script, or has moved it elsewhere. A failing host and a
 * network's sign-in page say nothing of that.
 */
async function isGone() {
  const { status, redirected, headers } = await fetch("sw.js", { cache: "no-store" });
  const hasMoved = redirected && status === 200 && /javascript/.test(headers.get("Content-Type") ?? "");
  return status === 404 || status === 410 || hasMoved;
}

/**
 * Runs after each visit, for the next. The host may have edited the page or its headers, or taken
 * the game away, and another app on the origin may have emptied the caches.
 * @param {boolean} wasKept Whether this visit got its page from the cache.
 */
async function refresh(wasKept) {
  const page = await fetchPage();
  const isOurs = await isOfThisBuild(page);
  if ((!isOurs || page.redirected) && (await isGone())) {
    // A visit that got the kept page still needs its files. The next gets the host's page.
    await (wasKept ? (await caches.open(CACHE)).delete(scope) : uninstall());
  } else if (isOurs) await keepBuild(page);
}

/** @param {FetchEvent} event */
async function respondWithPage(event) {
  const page = await match(scope, CACHE);
  // It fails offline, and the next visit tries again.
  event.waitUntil(refresh(page !== undefined).catch(() => {}));
  return page ?? fetch(event.request);
}

/**
 * @param {Request} request
 * @param {string} file Its address within the site.
 */
async function respondWithFile(request, file) {
  let response = await match(scope + file, CACHE);
  // A page of the build before may be asking.
  if (!response && isInABuild(file)) {
    for (const name of await ownCaches()) response ??= await match(scope + file, name);
  }
  return response ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// Only the site's own files are answered. A standings server, for one, shares their folder.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).split(/[?#]/)[0];
  if (file === "" || file === "index.html") event.respondWith(respondWithPage(event));
  else if (isInABuild(file) || Object.hasOwn(HASHES, file)) event.respondWith(respondWithFile(request, file));
});
