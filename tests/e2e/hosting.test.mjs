// The site on hosts of every kind.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST, STRICT_POLICY } from "../../tools/server.mjs";
import { assertCopies, clipboardOf } from "./clipboard.mjs";
import { eventually, setUp } from "./harness.mjs";
import { host, isCached } from "./service-worker.mjs";

// A name other than localhost for the loopback address, which makes the page an insecure context.
const device = setUp(["--host-resolver-rules=MAP phone.test 127.0.0.1", "--no-proxy-server"]);
const CACHING = { serviceWorkers: "allow" };

async function assertPlays(tab) {
  const moves = await tab.number("moves");
  await tab.play(3);
  await tab.page.click("#hint");
  await tab.page.waitForSelector("#hint-move[data-direction]");
  assert.equal(await tab.number("moves"), moves + 3);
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

test("from a file or without JavaScript, the page says what to do", async (t) => {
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

test("over plain http it plays and saves, and Share, Copy and Copy backup all copy", async (t) => {
  const server = await host(t, { mounts: { "/": DIST }, headers: { "Content-Security-Policy": STRICT_POLICY } });
  const phone = await device(t, { url: `http://phone.test:${server.port}/`, ...CACHING });
  const tab = await phone.open("#seed=1");
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await assertPlays(tab);
  await tab.reload();
  assert.equal(await tab.number("moves"), 3);
  assert.match(await tab.share(), /^http:\/\/phone\.test:\d+\/#replay=[a-z2-7]+&id=\d+$/);
  await assertCopies(tab, await clipboardOf(phone, server.origin));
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

test("only an installed game asks for persistent storage, since in a tab Firefox would prompt", async (t) => {
  const asksIn = async (mode) => {
    const phone = await device(t);
    await phone.context.addInitScript((mode) => {
      const { matchMedia } = window;
      window.matchMedia = (query) => matchMedia(query.replace(`(display-mode: ${mode})`, "all"));
      window.asked = 0;
      // A new tab begins as a blank page, which has no `storage`.
      if (navigator.storage) navigator.storage.persist = async () => ++window.asked;
    }, mode);
    const tab = await phone.open("#seed=1");
    await tab.play(3);
    await tab.save();
    return tab.page.evaluate(() => window.asked);
  };
  assert.deepEqual([await asksIn("browser"), await asksIn("standalone")], [0, 1]);
});
