// A first visit in which the app or the opening fails to load, or the player reloads before the app has come.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DIST } from "../../tools/server.mjs";
import { spoil } from "./builds.mjs";
import { Tab, eventually, setUp } from "./harness.mjs";
import { beginOn, gameIn, pressKeys, storedGames } from "./opening.mjs";
import { host } from "./service-worker.mjs";

const device = setUp();
const begin = async (t, options) => beginOn(await device(t, options));
const NOT_SAVED = /not being saved/;

for (const [fault, happen] of Object.entries({
  fails: ({ route }) => route.abort(),
  "does not come": ({ tab }) => tab.page.clock.runFor(10_000),
})) {
  test(`if the app ${fault} the player is told and plays on, and the game is saved once it is there`, async (t) => {
    const phone = await device(t);
    await phone.context.clock.install();
    const opening = await beginOn(phone);
    const { tab } = opening;
    await tab.page.clock.pauseAt((await tab.page.evaluate(() => Date.now())) + 5000);
    await tab.click("#daily");
    await happen(opening);
    await eventually(() => tab.text("line"), NOT_SAVED);
    // No press is kept for what may be minutes.
    await tab.press("?");
    assert.deepEqual(await tab.page.$$eval("[aria-busy], main :is(#daily, #menu):enabled", (all) => all.length), 0);
    await pressKeys(tab, 0, 30);
    assert.deepEqual([await tab.isVisible("not-saved"), await tab.state()], [true, null]);
    assert.match(await tab.text("line"), NOT_SAVED);
    const game = await gameIn(tab);

    await tab.page.clock.resume();
    await (fault === "fails" ? tab.ready() : opening.arrive());
    assert.equal(await tab.isVisible("not-saved"), false);
    assert.doesNotMatch(await tab.text("line"), NOT_SAVED);
    assert.equal((await tab.games()).length, 1);
    await tab.save();
    await tab.reload();
    assert.deepEqual(await gameIn(tab), game);
  });
}

test("a reload before the app has come keeps the game, through a load that fails, and only once", async (t) => {
  const { tab } = await begin(t, { expectsErrors: true });
  await pressKeys(tab, 0, 30);
  const game = await gameIn(tab);
  await tab.page.route("**/page_bg.wasm", (route) => route.abort(), { times: 1 });
  await tab.page.reload();
  await tab.page.waitForSelector("[data-load=failed]");
  await tab.reload();
  assert.deepEqual(await gameIn(tab), game);

  await tab.play(1);
  const later = await gameIn(tab);
  await tab.save();
  await tab.reload();
  assert.deepEqual([await gameIn(tab), await tab.text("badge"), (await storedGames(tab)).length], [later, "", 1]);
});

test("a reload of an opening with no move in it has the opening again", async (t) => {
  const { tab } = await begin(t);
  await tab.page.route("**/page_bg.wasm", () => {});
  await tab.page.reload({ waitUntil: "domcontentloaded" });
  await tab.page.waitForSelector("[data-opened]");
  assert.deepEqual([await tab.state(), await tab.number("moves")], [null, 0]);
});

test("a bad copy of the app in the HTTP cache is mended with no reload, which would lose the game", async (t) => {
  const site = { mounts: { "/": DIST }, answer: spoil(DIST, "page_bg.wasm", "cut short") };
  const { context } = await device(t, { serviceWorkers: "allow" });
  const tab = new Tab(await context.newPage());
  await tab.page.goto((await host(t, site)).origin);
  await eventually(() => tab.text("line"), NOT_SAVED);
  await pressKeys(tab, 0, 30);
  const game = await gameIn(tab);
  site.answer = undefined;
  await tab.ready();
  assert.deepEqual(await gameIn(tab), game);
});

test("without the opening's own files the app starts all the same", async (t) => {
  for (const file of ["opening.js", "opening_bg.wasm"]) {
    const { origin } = await host(t, { mounts: { "/": DIST }, isMissing: (path) => path.endsWith(file) });
    const tab = await (await device(t, { url: origin })).open();
    await tab.play(1);
    assert.equal(await tab.number("moves"), 1);
  }
});

test("an opening that does not come is given up", async (t) => {
  const { context, url } = await device(t);
  await context.clock.install();
  await context.route("**/opening_bg.wasm", () => {});
  const tab = new Tab(await context.newPage());
  await tab.page.goto(url, { waitUntil: "domcontentloaded" });
  await tab.page.clock.runFor(10_000);
  await tab.ready();
  assert.equal(await tab.state(), "playing");
});
