// What happens between the first byte and the first move, on a visit that has no opening.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DIST } from "../../tools/server.mjs";
import { spoil } from "./builds.mjs";
import { Tab, eventually, setUp } from "./harness.mjs";
import { host } from "./service-worker.mjs";

const device = setUp();

/** A page whose only content is the game, in a frame that may run scripts and no more. */
async function sandboxedGame(t, headers) {
  const server = await host(t, { mounts: { "/": DIST }, headers });
  const { context } = await device(t, { expectsErrors: true, serviceWorkers: "allow" });
  const page = await context.newPage();
  await page.goto(`${server.origin}/blank`);
  await page.setContent('<iframe sandbox="allow-scripts" src="/#seed=1" width="400" height="700"></iframe>');
  return page;
}

test("in a sandboxed frame it plays, if the host allows other origins", async (t) => {
  const page = await sandboxedGame(t, { "Access-Control-Allow-Origin": "*" });
  const game = page.frameLocator("iframe");
  await game.locator("[data-state] #board[width]").focus();
  for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await eventually(() => game.locator("#moves").textContent(), /^[12]$/);
});

test("in a sandboxed frame that cannot load it, it names the sandbox", async (t) => {
  const page = await sandboxedGame(t);
  await eventually(
    () => page.frameLocator("iframe").locator("body").innerText(),
    /^2048 Dial\s+[^.]*sandboxed[^]*allow-same-origin。$/,
  );
});

const ONLY_THE_PROBLEM = /^2048 Dial\s+The game could not load\.[^\n]*\s+游戏未能加载[^\n]*$/;

test("with a file missing it says that it could not load, and a reload mends it", async (t) => {
  const site = { mounts: { "/": DIST } };
  const { context, url } = await device(t, { url: (await host(t, site)).origin, expectsErrors: true });
  const tab = new Tab(await context.newPage());
  for (const file of ["boot.js", "page.js", "page_bg.wasm", "style.css", "app.css", "en.txt"]) {
    site.isMissing = (path) => path.endsWith(file);
    await tab.page.goto("about:blank");
    await tab.page.goto(`${url}/#seed=1`);
    await eventually(() => tab.page.innerText("body"), ONLY_THE_PROBLEM);
  }
  site.isMissing = undefined;
  await tab.reload();
  await tab.play(1);
  assert.equal(await tab.number("moves"), 1);
});

for (const [file, fault] of [
  ["page_bg.wasm", "cut short"],
  ["page.js", "answered with the page"],
  ["style.css", "missing"],
  ["en.txt", "answered with the page"],
]) {
  test(`a reload mends it even if the HTTP cache has kept ${file} ${fault}`, async (t) => {
    const site = { mounts: { "/": DIST }, answer: spoil(DIST, file, fault) };
    const { origin } = await host(t, site);
    const { context } = await device(t, { serviceWorkers: "allow", expectsErrors: true });
    const tab = new Tab(await context.newPage());
    const installing = context.waitForEvent(
      "request",
      (request) => request.serviceWorker() && request.url() === `${origin}/`,
    );
    await tab.page.goto(`${origin}/#seed=1`);
    await eventually(() => tab.page.innerText("body"), ONLY_THE_PROBLEM);
    // The service worker refuses the build too.
    await installing;
    await eventually(() => tab.page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);

    site.answer = undefined;
    await tab.page.reload({ waitUntil: "commit" });
    await tab.ready();
    await tab.play(1);
    assert.equal(await tab.number("moves"), 1);
  });
}

test("the menu looks the same if the network is lost as the board is drawn", async (t) => {
  const menuBox = async (tab) => {
    await tab.openSheet();
    return tab.page.locator("#menu-page").boundingBox();
  };
  const { context, url } = await device(t, { reducedMotion: "reduce" });
  const tab = new Tab(await context.newPage());
  const isDrawn = () => tab.page.evaluate(() => document.querySelector("#status[data-state]") !== null);
  await context.route("**/*.css", async (route) => ((await isDrawn()) ? route.abort() : route.continue()));
  await tab.page.goto(url);
  await tab.ready();
  assert.deepEqual(await menuBox(tab), await menuBox(await (await device(t, { reducedMotion: "reduce" })).open()));
});
