// New builds, caches that are emptied, and hosts that take the game away.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { DIST } from "../../tools/server.mjs";
import { buildIn, buildWith, spoil } from "./builds.mjs";
import { eventually, setUp } from "./harness.mjs";
import { buildOf, checkForUpdate, firstVisit } from "./service-worker.mjs";

const device = setUp();
const HTML = { "Content-Type": "text/html" };

const visit = (t, site, path) => firstVisit(t, device, site, path);
const nextBuild = (t, news = "A new release") => buildWith(t, { "this-build/news.txt": news });
const fetchText = (tab, file) => tab.page.evaluate(async (file) => (await fetch(file)).text(), file);
const isPageKept = (tab) => tab.page.evaluate(async () => Boolean(await caches.match("./")));

async function assertHints(tab) {
  await tab.click("#hint");
  await tab.page.waitForSelector("#hint-move[data-direction]");
}

async function assertPlays(tab, build) {
  await tab.reload();
  const moves = await tab.number("moves");
  await tab.play(1);
  assert.deepEqual([await buildOf(tab), await tab.number("moves")], [build, moves + 1]);
}

test("a new build is taken only when whole, waits for the next visit, and keeps the game", async (t) => {
  const site = { mounts: { "/": DIST }, gzip: true };
  const { server, tab } = await visit(t, site);
  const next = await nextBuild(t);
  site.mounts["/"] = next;
  for (const [file, fault] of [
    ["page_bg.wasm", "cut short"],
    ["page.js", "answered with the page"],
    ["worker_bg.wasm", "missing"],
    ["index.html", "cut short"],
  ]) {
    site.answer = spoil(next, file, fault);
    assert.equal(await checkForUpdate(tab), "redundant", `${file} ${fault}`);
  }
  await assertPlays(tab, buildIn(DIST));

  site.answer = undefined;
  await eventually(async () => {
    await checkForUpdate(tab);
    return tab.page.evaluate(async (file) => Boolean(await caches.match(file)), `${buildIn(next)}/news.txt`);
  }, true);
  // The open page is not interrupted, and gets its own coach although the host no longer has it.
  await assertHints(tab);
  assert.deepEqual([await buildOf(tab), tab.page.workers()[0].url().includes(buildIn(DIST))], [buildIn(DIST), true]);

  const before = await tab.snapshot();
  server.close();
  await tab.reload();
  assert.deepEqual([await buildOf(tab), await tab.snapshot()], [buildIn(next), before]);
  await assertHints(tab);
});

test("a new build brings its manifest and the host's own icon, although the old ones may be cached", async (t) => {
  const site = { mounts: { "/": DIST }, headers: { "Cache-Control": "max-age=600" } };
  const { server, tab } = await visit(t, site);
  site.mounts["/"] = await buildWith(t, { "manifest.webmanifest": "{}" });
  site.answer = (path) => (path === "/icons/icon.svg" ? { body: "<svg/>" } : undefined);
  await checkForUpdate(tab);
  server.close();
  assert.equal(await fetchText(tab, "manifest.webmanifest"), "{}");
  assert.equal(await fetchText(tab, "icons/icon.svg"), "<svg/>");
});

test("under `trunk serve` nothing is cached, even where a release was", async (t) => {
  const site = { mounts: { "/": DIST } };
  const { tab } = await visit(t, site);
  const trunk = await readFile(new URL("../../Trunk.toml", import.meta.url), "utf8");
  const [, header] = trunk.match(/headers = \{ "(.+?)"/);
  const [first, second] = [await nextBuild(t, "An edit"), await nextBuild(t, "Another edit")];
  Object.assign(site, { mounts: { "/": first }, headers: { [header]: "1" } });
  await tab.page.evaluate(async () => void (await navigator.serviceWorker.getRegistration()).update());
  await eventually(() => buildOf(tab), buildIn(first));

  site.mounts["/"] = second;
  await tab.reload();
  assert.deepEqual([await buildOf(tab), await tab.page.evaluate(() => caches.keys())], [buildIn(second), []]);
});

test("after another app empties the caches, one visit brings back offline play", async (t) => {
  const { server, tab } = await visit(t, { mounts: { "/": DIST } });
  await tab.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await tab.reload();
  await eventually(() => isPageKept(tab), true);
  server.close();
  await assertPlays(tab, buildIn(DIST));
  await assertHints(tab);
});

const NEWS = { headers: HTML, body: "The game has left." };

test("once the host has removed the game, a visitor gets the host's page and keeps the saves", async (t) => {
  const site = { mounts: { "/": DIST } };
  const { tab } = await visit(t, site);
  await tab.play(5);
  Object.assign(site, { mounts: {}, answer: (path) => (path === "/index.html" ? NEWS : undefined) });
  await assertPlays(tab, buildIn(DIST));
  await eventually(() => isPageKept(tab), false);
  await tab.page.reload();
  assert.equal(await tab.page.innerText("body"), NEWS.body);
  const left = async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()];
  await eventually(() => tab.page.evaluate(left), [[], []]);

  Object.assign(site, { mounts: { "/": DIST }, answer: undefined });
  await tab.reload();
  assert.equal(await tab.number("moves"), 6);
});

test("once the host redirects the game's folder, a visitor follows it", async (t) => {
  const site = { mounts: { "/old/": DIST, "/new/": DIST } };
  const { server, tab } = await visit(t, site, "/old/");
  site.answer = (path) =>
    path.startsWith("/old/")
      ? { status: 301, headers: { Location: path.replace("/old/", "/new/").replace("index.html", "") } }
      : undefined;
  await eventually(() => tab.page.reload().then(() => tab.page.url()), `${server.origin}/new/`);
});

const SIGN_IN = { headers: HTML, body: "Sign in to this network" };
const OUTAGES = [
  () => ({ status: 503 }),
  () => SIGN_IN,
  (path) => (path === "/sign-in" ? SIGN_IN : { status: 302, headers: { Location: "/sign-in" } }),
];

test("a failing host or a network's sign-in page neither removes the kept game nor replaces it", async (t) => {
  const site = { mounts: { "/": DIST } };
  const { server, phone, tab } = await visit(t, site);
  for (const answer of OUTAGES) {
    site.answer = answer;
    const checked = phone.context.waitForEvent(
      "response",
      (response) => response.request().serviceWorker() && response.url() === `${phone.url}sw.js`,
    );
    await assertPlays(tab, buildIn(DIST));
    await checked;
  }
  server.close();
  await assertPlays(tab, buildIn(DIST));
});
