// What the journal puts back, and what it leaves alone. profile.test.mjs kills a real browser. Here
// storage is put back to an earlier moment, which is all that a kill does to it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, eventually, setUp } from "./harness.mjs";

const device = setUp();
const DAY_MS = 24 * 60 * 60 * 1000;

/** Runs in the page: every record of the journal. */
async function readJournal() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("dial2048"));
  const records = await result(database.transaction("journal").objectStore("journal").getAll());
  database.close();
  return records;
}

/** Saves, waits for the journal, and returns the storage. */
async function save(tab) {
  await tab.save();
  await tab.page.evaluate(readJournal);
  return tab.storage();
}

/** Closes every tab, and leaves storage holding `values`. */
async function leave(phone, values) {
  for (const page of phone.context.pages()) await page.goto(`${phone.url}blank`);
  const [page] = phone.context.pages();
  await page.evaluate((values) => (localStorage.clear(), Object.assign(localStorage, values)), values);
  // Another process hears of the change a moment later.
  const witness = await phone.context.newPage();
  await witness.goto(`${phone.url}blank`);
  await eventually(() => witness.evaluate(() => ({ ...localStorage })), values);
}

/** A game of 30 moves, of which storage has lost 20. */
async function loseMoves(phone) {
  const tab = await phone.open("#seed=1");
  await tab.play(10);
  const earlier = await save(tab);
  await tab.play(20);
  await save(tab);
  await leave(phone, earlier);
}

/** Runs in the page: no timer waits until the game has started, so it does not wait for IndexedDB. */
function startAtOnce() {
  const { setTimeout } = window;
  window.setTimeout = (run, delay) => setTimeout(run, document.querySelector("#status[data-state]") ? delay : 0);
}

test("what two tabs wrote comes back, and what one deleted stays deleted", async (t) => {
  const phone = await device(t);
  const first = await phone.open("#seed=1");
  await first.play(5);
  await first.follow("#seed=2");
  await first.play(6);
  const earlier = await save(first);
  const second = await phone.open("#seed=3");
  await second.play(7);
  await save(second);
  await first.play(10);
  await first.openSheet("games");
  await first.click("#games-tab", "#game-rows li:has-text('moves 5') [name=delete]");
  await save(first);

  await leave(phone, earlier);
  const games = await (await phone.open()).games();
  assert.deepEqual(games.map((row) => row.match(/moves (\d+)/)[1]).sort(), ["16", "7"]);
});

test("what a release with no journal has written since is not undone", async (t) => {
  const phone = await device(t);
  await loseMoves(phone);
  const tab = new Tab(await phone.context.newPage());
  await tab.page.addInitScript(() => delete window.indexedDB);
  await tab.page.goto(phone.url);
  await tab.ready();
  assert.equal(await tab.number("moves"), 10);
  await tab.play(50);
  await tab.save();
  await leave(phone, await tab.storage());
  assert.equal(await (await phone.open()).number("moves"), 60);
});

test("storage that is cleared while the game is open stays cleared", async (t) => {
  const phone = await device(t);
  const tab = await phone.open("#seed=1");
  await tab.play(10);
  await save(tab);
  await tab.page.evaluate(() => localStorage.clear());
  await save(tab);
  await leave(phone, {});
  assert.equal(await (await phone.open()).number("moves"), 0);
});

test("a day later the journal is pruned, and storage that is then cleared stays cleared", async (t) => {
  const phone = await device(t);
  const first = await phone.open("#seed=1");
  await first.play(10);
  await save(first);
  await first.page.close();
  const tomorrow = Date.now() + DAY_MS;
  await phone.context.clock.setFixedTime(tomorrow);
  const tab = await phone.open();
  await eventually(async () => (await tab.page.evaluate(readJournal)).filter(({ time }) => time < tomorrow), []);
  assert.equal(await tab.number("moves"), 10);

  await tab.follow("#seed=2");
  await tab.play(10);
  await save(tab);
  await leave(phone, {});
  assert.equal(await (await phone.open()).number("moves"), 0);
});

const BROKEN = {
  "is absent": () => delete window.indexedDB,
  throws: () => {
    indexedDB.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  },
  "never answers": () => (indexedDB.open = () => new EventTarget()),
  "is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room.", "QuotaExceededError");
    };
  },
};

for (const [fault, init] of Object.entries(BROKEN)) {
  test(`where IndexedDB ${fault}, the game starts and saves`, async (t) => {
    const phone = await device(t, { init });
    if (fault === "never answers") await phone.context.addInitScript(startAtOnce);
    const tab = await phone.open("#seed=1");
    await tab.play(10);
    await tab.reload();
    assert.deepEqual([await tab.number("moves"), await tab.notice()], [10, ""]);
  });
}

test("where IndexedDB answers only after the game has started, what was lost still comes back", async (t) => {
  const phone = await device(t);
  await loseMoves(phone);
  await phone.context.addInitScript(startAtOnce);
  await phone.context.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
    const allowed = new Promise((resolve) => (window.letAnswer = resolve));
    Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
      set(listener) {
        set.call(this, () => allowed.then(listener));
      },
    });
  });
  const tab = await phone.open();
  const best = await tab.number("best");
  assert.equal(await tab.number("moves"), 10);
  await tab.page.evaluate(() => window.letAnswer());
  await eventually(async () => (await tab.number("best")) > best, true);
  assert.match((await tab.games())[0], /moves 30/);
});

test("when the browser has closed IndexedDB, as Safari does in the background, the journal reopens", async (t) => {
  const init = () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (store, mode) {
      if (mode === "readwrite") window.connection = this;
      return transaction.call(this, store, mode);
    };
  };
  const phone = await device(t, { init });
  const tab = await phone.open("#seed=1");
  await tab.play(10);
  const earlier = await save(tab);
  await tab.page.evaluate(() => {
    window.connection.close();
    window.connection = undefined;
  });
  await tab.play(20);
  await tab.save();
  await tab.page.waitForFunction(() => window.connection);
  await save(tab);
  await leave(phone, earlier);
  assert.equal(await (await phone.open()).number("moves"), 30);
});
