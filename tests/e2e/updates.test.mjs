// Uploads that go wrong, caches that are emptied, and hosts that take the game away.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, serve } from "../../tools/server.mjs";
import { buildWith } from "./builds.mjs";
import { Tab, eventually, setUp } from "./harness.mjs";
import { buildOf, checkForUpdate, isCached } from "./service-worker.mjs";

const device = setUp();
const HTML = { "Content-Type": "text/html" };
const FOR_A_YEAR = { "Cache-Control": "max-age=31536000, immutable" };

const nextBuild = (t) => buildWith(t, { "this-build/news.txt": "A new release" });
const buildIn = (folder) => readdirSync(folder).find((entry) => entry.startsWith("build-"));

async function host(t, site, options = {}, path = "/") {
  const server = await serve(site);
  t.after(() => server.close());
  return { server, phone: await device(t, { serviceWorkers: "allow", url: server.origin + path, ...options }) };
}

/** A first visit to `site`, up to the moment when it is kept. */
async function visit(t, site, path) {
  const { server, phone } = await host(t, site, {}, path);
  const tab = await phone.open("#seed=1");
  await isCached(tab);
  return { server, phone, tab };
}

async function assertPlays(tab, build) {
  await tab.reload();
  const moves = await tab.number("moves");
  await tab.play(1);
  assert.deepEqual([await buildOf(tab), await tab.number("moves")], [build, moves + 1]);
}

/** What a host sends for `file` of the site in `folder` while the upload is not done. */
const FAULTS = {
  "cut short": (folder, file) => {
    const whole = readFileSync(join(folder, file));
    const type = { js: "text/javascript", css: "text/css", html: "text/html" }[file.split(".").pop()];
    return { headers: type && { "Content-Type": type }, body: whole.subarray(0, whole.length / 2) };
  },
  "answered with the page": (folder) => ({ headers: HTML, body: readFileSync(join(folder, "index.html")) }),
};

/** Spoils one file, and lets browsers keep the bad copy as they would a good one. */
const spoil = (folder, file, fault) => (path) => {
  if (!path.endsWith(file)) return undefined;
  const { headers, body } = FAULTS[fault](folder, path);
  return { headers: { ...headers, ...(path.startsWith("/build-") && FOR_A_YEAR) }, body };
};

for (const [file, fault] of [
  ["page_bg.wasm", "cut short"],
  ["page.js", "answered with the page"],
  ["index.html", "cut short"],
  ["icon.svg", "answered with the page"],
]) {
  test(`with a new build's ${file} ${fault}, the old build stays until the upload is whole`, async (t) => {
    const site = { mounts: { "/": DIST }, gzip: true };
    const { server, tab } = await visit(t, site);
    const next = await nextBuild(t);
    Object.assign(site, { mounts: { "/": next }, answer: spoil(next, file, fault) });
    await checkForUpdate(tab);
    await assertPlays(tab, buildIn(DIST));
    await checkForUpdate(tab);

    site.answer = undefined;
    await checkForUpdate(tab);
    server.close();
    await assertPlays(tab, buildIn(next));
  });
}

for (const [file, fault] of [
  ["page_bg.wasm", "cut short"],
  ["page.js", "answered with the page"],
  ["style.css", "cut short"],
  ["en.txt", "answered with the page"],
]) {
  test(`a first visitor who met ${file} ${fault} gets the game once the upload is whole`, async (t) => {
    const site = { mounts: { "/": DIST }, answer: spoil(DIST, file, fault) };
    const { phone } = await host(t, site, { expectsErrors: true });
    const tab = new Tab(await phone.context.newPage());
    await tab.page.goto(phone.url);
    await eventually(() => tab.page.innerText("body"), /^2048 Dial\s+The game could not load/);

    site.answer = undefined;
    await tab.page.reload({ waitUntil: "commit" });
    await tab.ready();
    await assertPlays(tab, buildIn(DIST));
  });
}

test("a host's own icon is shown, and does not hold back a new build", async (t) => {
  const site = { mounts: { "/": DIST } };
  const { tab } = await visit(t, site);
  const next = await nextBuild(t);
  const answer = (path) => (path === "/icons/icon.svg" ? { body: "<svg/>" } : undefined);
  Object.assign(site, { mounts: { "/": next }, answer });
  await checkForUpdate(tab);
  await assertPlays(tab, buildIn(next));
  assert.equal(await tab.page.evaluate(async () => (await fetch("icons/icon.svg")).text()), "<svg/>");
});

/** Does what a careless app on the origin does, visits once, and waits for the page to be kept again. */
async function emptyCachesAndVisit(tab) {
  await tab.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await tab.reload();
  await eventually(() => tab.page.evaluate(async () => Boolean(await caches.match("./"))), true);
}

test("after the caches are emptied, one visit brings back offline play", async (t) => {
  const { server, tab } = await visit(t, { mounts: { "/": DIST } });
  await emptyCachesAndVisit(tab);
  server.close();
  await assertPlays(tab, buildIn(DIST));
  await tab.click("#hint");
  await tab.page.waitForSelector("#hint-move[data-direction]");
});

test("after the caches are emptied, the visit that meets the next release plays", async (t) => {
  const site = { mounts: { "/": DIST } };
  const { tab } = await visit(t, site);
  await emptyCachesAndVisit(tab);
  site.mounts["/"] = await nextBuild(t);
  await assertPlays(tab, buildIn(DIST));
});

const isKnownToBeGone = (tab) => tab.page.evaluate(async () => Boolean(await caches.match("sw.js")));
const NEWS = { headers: HTML, body: "The game has left." };

test("once the host has removed the game, a visitor gets the host's page and keeps the saves", async (t) => {
  const site = { mounts: { "/": DIST } };
  const { tab } = await visit(t, site);
  await tab.play(5);
  Object.assign(site, { mounts: {}, answer: (path) => (path === "/index.html" ? NEWS : undefined) });
  await eventually(() => tab.page.reload().then(() => tab.page.innerText("body")), NEWS.body);
  const left = async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()];
  await eventually(() => tab.page.evaluate(left), [[], []]);

  Object.assign(site, { mounts: { "/": DIST }, answer: undefined });
  await tab.reload();
  assert.equal(await tab.number("moves"), 5);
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

test("a visit while the host is empty between two uploads costs no offline play", async (t) => {
  const site = { mounts: { "/": DIST } };
  const { server, tab } = await visit(t, site);
  site.mounts = {};
  await assertPlays(tab, buildIn(DIST));
  await eventually(() => isKnownToBeGone(tab), true);
  server.close();
  await assertPlays(tab, buildIn(DIST));
});

const SIGN_IN = { headers: HTML, body: "Sign in to this network" };
const OUTAGES = {
  "a failing host": () => ({ status: 503 }),
  "a network's sign-in page": () => SIGN_IN,
  "a redirect to a sign-in page": (path) =>
    path === "/sign-in" ? SIGN_IN : { status: 302, headers: { Location: "/sign-in" } },
};

for (const [outage, answer] of Object.entries(OUTAGES)) {
  test(`${outage} is not taken for the game's removal`, async (t) => {
    const site = { mounts: { "/": DIST } };
    const { phone, tab } = await visit(t, site);
    site.answer = answer;
    for (let visits = 0; visits < 3; visits++) {
      const checked = phone.context.waitForEvent(
        "response",
        (response) => response.request().serviceWorker() && response.url() === `${phone.url}sw.js`,
      );
      await assertPlays(tab, buildIn(DIST));
      await checked;
    }
    assert.equal(await isKnownToBeGone(tab), false);
  });
}
