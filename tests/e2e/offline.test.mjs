// What the service worker keeps, what it renews, and what it leaves alone.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, serve } from "../../tools/server.mjs";
import { buildWith } from "./builds.mjs";
import { eventually, setUp } from "./harness.mjs";
import { buildOf, checkForUpdate, isCached } from "./service-worker.mjs";

const device = setUp();

/** A first visit to `site`, up to the moment when it is kept. */
async function visit(t, site, path = "/") {
  const server = await serve(site);
  t.after(() => server.close());
  const phone = await device(t, { serviceWorkers: "allow", url: server.origin + path });
  const tab = await phone.open();
  await isCached(tab);
  return { server, phone, tab };
}

const fetchText = (tab, file) =>
  tab.page.evaluate(
    (file) =>
      fetch(file).then(
        (answer) => answer.text(),
        () => "unreachable",
      ),
    file,
  );
const fetchFromBuild = async (tab, file) => fetchText(tab, `${await buildOf(tab)}/${file}`);
const keptText = (tab, file) => tab.page.evaluate(async (file) => (await caches.match(file))?.text(), file);

test("a new build brings its manifest and icons, although the host lets the old ones be cached", async (t) => {
  const site = { mounts: { "/": DIST }, headers: { "Cache-Control": "max-age=600" } };
  const { server, tab } = await visit(t, site);
  const changed = { "manifest.webmanifest": '{ "name": "New" }', "icons/icon.svg": "<svg/>" };
  site.mounts["/"] = await buildWith(t, changed);
  await checkForUpdate(tab);
  server.close();
  for (const [file, content] of Object.entries(changed)) assert.equal(await fetchText(tab, file), content);
});

test("an edit of only the page, or of a header, reaches a returning visitor by the next visit", async (t) => {
  const folder = await buildWith(t, {});
  const site = { mounts: { "/": folder }, headers: { "Cache-Control": "max-age=600" } };
  const { tab } = await visit(t, site);

  site.headers["Referrer-Policy"] = "no-referrer";
  await tab.reload();
  await eventually(
    () => tab.page.evaluate(async () => (await caches.match("./")).headers.get("Referrer-Policy")),
    "no-referrer",
  );
  assert.equal((await tab.page.reload()).headers()["referrer-policy"], "no-referrer");

  const page = await readFile(join(folder, "index.html"), "utf8");
  await writeFile(
    join(folder, "index.html"),
    page.replace("<title>", '<meta name="author" content="A school"><title>'),
  );
  await tab.reload();
  await eventually(() => keptText(tab, "./"), /A school/);
  await tab.reload();
  assert.equal(await tab.page.getAttribute("meta[name=author]", "content"), "A school");
});

test("a page that is not the game, such as a network's sign-in, never replaces the kept one", async (t) => {
  const site = { mounts: { "/": DIST } };
  const { phone, tab } = await visit(t, site);
  site.mounts["/"] = await buildWith(t, { "index.html": "Sign in to this network" });
  for (let visits = 0; visits < 3; visits++) {
    const refreshed = phone.context.waitForEvent(
      "requestfinished",
      (request) => request.serviceWorker() && request.url() === phone.url,
    );
    await tab.reload();
    await refreshed;
  }
  await tab.play(1);
  assert.equal(await tab.number("moves"), 1);
});

test("offline, a sub-path opens without its last slash if it once did online", async (t) => {
  const { server, phone } = await visit(t, { mounts: { "/game/": DIST } }, "/game");
  server.close();
  assert.equal((await phone.open()).page.url(), `${server.origin}/game/`);
});

test("only the site's own files are answered, not a server's routes beside them", async (t) => {
  const { server, tab } = await visit(t, { mounts: { "/": DIST } });
  const isAnswered = async (file) => {
    const answer = tab.page.waitForResponse(`${server.origin}/${file}`);
    await fetchText(tab, file);
    return (await answer).fromServiceWorker();
  };
  assert.equal(await isAnswered("manifest.webmanifest"), true);
  for (const route of ["api/standings?day=1", "standings", "healthz"])
    assert.equal(await isAnswered(route), false, route);
});

test("a language that was never shown is there offline", async (t) => {
  const { server, tab } = await visit(t, {
    mounts: { "/": await buildWith(t, { "this-build/words/eo.txt": "saluton" }) },
  });
  server.close();
  assert.equal(await fetchFromBuild(tab, "words/eo.txt"), "saluton");
});
