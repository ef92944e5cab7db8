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

/** A file in a build's folder never changes. The others do, under the same name. @param {string} file */
const isInABuild = (file) => /^build-\w+\//.test(file);
const fetchPage = () => fetch(scope, { cache: "no-cache" });

/** Half-way through a deployment, the host's page may belong to another build. @param {Response} page */
async function isOfThisBuild(page) {
  return page.ok && (await page.clone().text()).includes(`${BUILD}/`);
}

/** @param {Response} page */
async function keepPage(page) {
  // A copy, because a response that was redirected cannot answer a navigation.
  await (await caches.open(CACHE)).put(scope, new Response(page.body, page));
}

async function install() {
  const page = await fetchPage();
  if (page.headers.has("X-Trunk-Serve")) return standDown();
  // The next visit tries again.
  if (!(await isOfThisBuild(page))) throw new Error("mixed builds");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: isInABuild(file) ? "default" : "no-cache" })));
  // Last, so that a cache with a page in it is complete.
  await keepPage(page);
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

/** A host may edit the page or its headers without a new build. The next visit then has them. */
async function refreshPage() {
  const page = await fetchPage().catch(() => Response.error());
  if (!page.headers.has("X-Trunk-Serve") && (await isOfThisBuild(page))) await keepPage(page);
}

/**
 * @param {Request} request
 * @param {string} file Its address within the site, which for the page is empty.
 */
async function respond(request, file) {
  // An address that names its build is right in whichever cache has it.
  const where = isInABuild(file) ? {} : { cacheName: CACHE };
  return (await caches.match(scope + file, { ...where, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// Only the site's own files are answered. A standings server, for one, shares their folder.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).split(/[?#]/)[0];
  if (file === "" || file === "index.html") {
    event.respondWith(respond(request, ""));
    event.waitUntil(refreshPage());
  } else if (isInABuild(file) || FILES.includes(file)) {
    event.respondWith(respond(request, file));
  }
});
