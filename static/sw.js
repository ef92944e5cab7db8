// Keeps one whole build for playing offline. A new build is fetched in full, beside the old one,
// and is used from the next page load on.

// scripts/stamp-build fills in these two.
const BUILD = "this-build";
/** The SHA-256 of every file but the page, which a host may edit. @type {Record<string, string>} */
const HASHES = { "these-files": "" };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other copies of the game, and other sites, may share this origin's caches.
const CACHE_PREFIX = `dial2048 ${scope} `;
const CACHE = CACHE_PREFIX + BUILD;
/** This script. The cache has an entry under its address only if the last visit found it gone. */
const SCRIPT = `${scope}sw.js`;
/** A visit may have to wait for the host to say so again, but for no longer than this. */
const PATIENCE_MS = 3000;

/** A file in a build's folder never changes. The others do, under the same name. @param {string} file */
const isInABuild = (file) => /^build-\w+\//.test(file);
const fetchPage = () => fetch(scope, { cache: "no-cache" });
/** @type {(url: string, cacheName: string) => Promise<Response | undefined>} */
const match = (url, cacheName) => caches.match(url, { cacheName, ignoreVary: true });

/** Some hosts answer a missing file with the page. @param {Response} response */
const isFile = (response) => response.ok && !response.headers.get("Content-Type")?.startsWith("text/html");

/** Half-way through an upload, the host's page may be another build's, or cut short. @param {Response} page */
async function isOfThisBuild(page) {
  const text = await page.clone().text();
  return page.ok && text.includes(`${BUILD}/`) && text.includes("</html>");
}

/**
 * The body is read decompressed, so it does not matter how the host sent it.
 * @param {Response} response
 * @param {string} file
 */
async function isAsBuilt(response, file) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return response.ok && Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === HASHES[file];
}

/**
 * @param {Cache} cache
 * @param {string} file
 */
async function keepFile(cache, file) {
  if (await cache.match(file, { ignoreVary: true })) return;
  // The HTTP cache may have a bad copy from an earlier try, which `reload` replaces.
  for (const mode of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(file, { cache: mode }).catch(() => Response.error());
    if (await isAsBuilt(response, file)) return cache.put(file, response);
    // The host has its own icon or manifest. That is left to the network, and holds nothing back.
    if (mode === "reload" && !isInABuild(file) && isFile(response)) return;
  }
  throw new Error(`${file} is missing, or not as it was built`);
}

/** Fetches whatever the cache lacks, or fails. @param {Response} page */
async function keepBuild(page) {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.keys(HASHES).map((file) => keepFile(cache, file)));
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
  await worker.clients.claim();
}

/** @returns {Promise<string[]>} The names, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/**
 * Whether the host has removed this script, or has moved it elsewhere. No answer, a failing host
 * and a network's sign-in page all say nothing of that.
 */
async function isGone() {
  const options = /** @type {const} */ ({ cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  const { status, redirected, headers } = await fetch(SCRIPT, options).catch(() => Response.error());
  const hasMoved = redirected && status === 200 && /javascript/.test(headers.get("Content-Type") ?? "");
  return status === 404 || status === 410 || hasMoved;
}

/**
 * Runs after each visit, for the next. The host may have edited the page or its headers, or taken
 * the game away, and another app on the origin may have emptied the caches.
 */
async function refresh() {
  const page = await fetchPage().catch(() => Response.error());
  if (page.headers.has("X-Trunk-Serve")) return;
  const isOurs = await isOfThisBuild(page);
  if ((!isOurs || page.redirected) && (await isGone())) await (await caches.open(CACHE)).put(SCRIPT, new Response());
  else if (isOurs) await keepBuild(page);
}

/** @param {FetchEvent} event */
async function respondWithPage(event) {
  const [page, wasGone] = await Promise.all([scope, SCRIPT].map((url) => match(url, CACHE)));
  // The host is asked twice, since it may only have been empty between two uploads.
  if (wasGone && (await isGone())) {
    await uninstall();
    return fetch(event.request);
  }
  if (wasGone) await (await caches.open(CACHE)).delete(SCRIPT);
  event.waitUntil(refresh());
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
