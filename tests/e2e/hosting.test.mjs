// The site on hosts of every kind, offline, and across updates.
import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST, STRICT_POLICY, serve } from "../../tools/server.mjs";
import { assertCopies, clipboardOf } from "./clipboard.mjs";
import { eventually, setUp } from "./harness.mjs";
import { buildOf, checkForUpdate, isCached } from "./service-worker.mjs";

// A name other than localhost for the loopback address, which makes the page an insecure context.
const device = setUp(["--host-resolver-rules=MAP phone.test 127.0.0.1", "--no-proxy-server"]);
const CACHING = { serviceWorkers: "allow" };

async function host(t, site) {
  const server = await serve(site);
  t.after(() => server.close());
  return server;
}

async function assertPlays(tab) {
  const moves = await tab.number("moves");
  await tab.play(3);
  await tab.page.click("#hint");
  await tab.page.waitForSelector("#hint-move[data-direction]");
  assert.equal(await tab.number("moves"), moves + 3);
}

/** dist/ as a later build would be: the same files in a folder of another name. */
async function anotherBuild(t, name) {
  const folder = await mkdtemp(join(tmpdir(), "dial2048-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(DIST, folder, { recursive: true });
  const build = (await readdir(folder)).find((entry) => entry.startsWith("build-"));
  await rename(join(folder, build), join(folder, name));
  for (const file of ["index.html", "sw.js"].map((file) => join(folder, file))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(build, name));
  }
  return folder;
}

test("under a sub-path with spaces and Chinese it plays, then plays offline", async (t) => {
  const server = await host(t, {
    mounts: { "/my games/二〇四八/": DIST },
    headers: { "Content-Security-Policy": STRICT_POLICY },
  });
  const phone = await device(t, { ...CACHING, url: `${server.origin}/my games/二〇四八/` });
  const requests = [];
  phone.context.on("request", (request) => requests.push(request.url()));
  const first = await phone.open("#seed=1");
  await first.play(2);
  await isCached(first);
  const link = await first.share();
  server.close();

  await first.reload();
  await assertPlays(first);
  await first.page.goto(link.replace("#", "index.html?from=chat#"));
  await eventually(() => first.text("badge"), "Replay");
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(new URL(phone.url).href)),
    [],
  );
});

test("wasm served as application/octet-stream plays", async (t) => {
  const server = await host(t, { mounts: { "/": DIST }, types: { ".wasm": "application/octet-stream" } });
  await assertPlays(await (await device(t, { url: server.origin })).open());
});

test("from a file, without JavaScript or with a file missing, the page says what to do", async (t) => {
  const visit = async (options) => {
    const { context, url } = await device(t, { ...options, expectsErrors: true });
    const page = await context.newPage();
    await page.goto(url);
    return () => page.innerText("body");
  };
  await eventually(
    await visit({ url: pathToFileURL(join(DIST, "index.html")).href }),
    /^2048 Dial\s+The game cannot run from a file[^]*http\.server。$/,
  );
  await eventually(await visit({ javaScriptEnabled: false }), /^2048 Dial\s+This game needs JavaScript[^]*刷新。$/);
  for (const missing of [".wasm", "page.js", "boot.js"]) {
    const server = await host(t, { mounts: { "/": DIST }, isMissing: (path) => path.endsWith(missing) });
    await eventually(await visit({ url: server.origin }), /^2048 Dial\s+The game could not load/);
  }
});

test("a new build waits for the next visit, is never mixed in, and keeps the game", async (t) => {
  const site = { mounts: { "/": DIST } };
  const server = await host(t, site);
  const tab = await (await device(t, { ...CACHING, url: server.origin })).open("#seed=1");
  await isCached(tab);
  const oldBuild = await buildOf(tab);
  await tab.play(5);

  // Half uploaded: the old build goes on being served whole.
  Object.assign(site, {
    mounts: { "/": await anotherBuild(t, "build-next") },
    isMissing: (path) => path.endsWith("worker_bg.wasm"),
  });
  await checkForUpdate(tab);
  await tab.reload();
  assert.equal(await buildOf(tab), oldBuild);
  await checkForUpdate(tab);

  // The open page is not interrupted, and gets its own coach although the host no longer has it.
  site.isMissing = undefined;
  await checkForUpdate(tab);
  await assertPlays(tab);
  assert.deepEqual([await buildOf(tab), tab.page.workers()[0].url().includes(oldBuild)], [oldBuild, true]);

  const before = await tab.snapshot();
  server.close();
  await tab.reload();
  assert.deepEqual([await buildOf(tab), await tab.snapshot()], ["build-next", before]);
  await assertPlays(tab);
});

test("under `trunk serve` nothing is cached, even where a release was", async (t) => {
  const site = { mounts: { "/": DIST } };
  const server = await host(t, site);
  const tab = await (await device(t, { ...CACHING, url: server.origin })).open();
  await isCached(tab);
  const [, header] = (await readFile(new URL("../../Trunk.toml", import.meta.url), "utf8")).match(
    /headers = \{ "(.+?)"/,
  );
  Object.assign(site, { mounts: { "/": await anotherBuild(t, "build-edit1") }, headers: { [header]: "1" } });
  await tab.page.evaluate(async () => void (await navigator.serviceWorker.getRegistration()).update());
  await eventually(() => buildOf(tab), "build-edit1");

  site.mounts["/"] = await anotherBuild(t, "build-edit2");
  await tab.reload();
  assert.deepEqual([await buildOf(tab), await tab.page.evaluate(() => caches.keys())], ["build-edit2", []]);
});

test("a lost canvas context is redrawn", async (t) => {
  const tab = await (await device(t, { reducedMotion: "reduce" })).open();
  const before = await tab.picture();
  for (const comeBack of ["contextrestored", "visibilitychange"]) {
    await tab.page.$eval("#board", (canvas) => canvas.getContext("2d").reset());
    assert.notEqual(await tab.picture(), before);
    await tab.page.$eval(
      "#board",
      (canvas, type) => canvas.dispatchEvent(new Event(type, { bubbles: true })),
      comeBack,
    );
    await eventually(tab.picture, before);
  }
});

test("over plain http it plays and saves, and Share shows a link", async (t) => {
  const server = await host(t, { mounts: { "/": DIST } });
  const tab = await (await device(t, { url: `http://phone.test:${server.port}/`, ...CACHING })).open();
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await assertPlays(tab);
  await tab.reload();
  assert.equal(await tab.number("moves"), 3);
  assert.match(await tab.share(), /^http:\/\/phone\.test:\d+\/#replay=[a-z2-7]+&id=\d+$/);
});

test("over plain http, Share, Copy and Copy backup all copy", async (t) => {
  const server = await host(t, { mounts: { "/": DIST }, headers: { "Content-Security-Policy": STRICT_POLICY } });
  const phone = await device(t, { url: `http://phone.test:${server.port}/` });
  await assertCopies(await phone.open("#seed=1"), await clipboardOf(phone, server.origin));
});

test("the browser finds the manifest sound, and its icons are there", async (t) => {
  const phone = await device(t, CACHING);
  const tab = await phone.open();
  const { errors, data } = await (await phone.context.newCDPSession(tab.page)).send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  assert.deepEqual([errors, display], [[], "standalone"]);
  for (const { src, sizes } of icons) {
    const png = await readFile(join(DIST, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
