// A history on the real server: an erased browser, two devices, and a static host that has none.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, setUp } from "./harness.mjs";
import { Phone, openRoom, visit } from "./live-room.mjs";
import { hostStandings } from "./standings-server.mjs";

const device = setUp();
const count = async (tab) => (await tab.games()).length;

/** Removes all that scripts can write, as Safari does after a week. */
async function erase({ context, url }) {
  const [page, ...others] = context.pages();
  for (const other of others) await other.close();
  await page.goto("about:blank");
  const session = await context.newCDPSession(page);
  const storageTypes = "local_storage,indexeddb,cache_storage,service_workers";
  await session.send("Storage.clearDataForOrigin", { origin: new URL(url).origin, storageTypes });
}

/** Does `act`, and waits for the server to have taken entries that hold `part`. */
async function untilSent(tab, part, act) {
  const isIt = (it) => it.url().endsWith("api/history") && it.request().postDataBuffer().includes(part);
  await Promise.all([tab.page.waitForResponse(isIt), act()]);
}

async function finish(tab, seed) {
  await tab.follow(`#size=3&seed=${seed}`);
  await untilSent(tab, "v4:result", () => tab.play(Infinity));
}

async function post(tab, name) {
  await tab.click("#more");
  await tab.page.fill("#player", name);
  await tab.click("#post");
  await eventually(() => tab.text("standing-text"), /^Rank 1 of 1/);
  await tab.closeSheet();
}

async function invitation(tab) {
  await tab.openSheet("settings");
  await tab.click("#other-device");
  await eventually(() => tab.page.inputValue("#device-link"), /#device=/);
  return { link: await tab.page.inputValue("#device-link"), code: await tab.text("device-code") };
}

test("an erased browser gets back its games, the one under way, and the right to its name", async (t) => {
  const { url } = await hostStandings(t);
  const phone = await device(t, { url, ...PHONE });
  let tab = await phone.open();
  await tab.play(5);
  await tab.openSheet("settings");
  await eventually(() => tab.text("copy-line"), /once you finish one/);
  assert.deepEqual(await phone.context.cookies(), []);

  await finish(tab, 1);
  await post(tab, "Ada");
  await tab.follow("#seed=2");
  await untilSent(tab, "v4:game", () => tab.play(12).then(() => tab.save()));
  const [before, games] = [await tab.snapshot(), await tab.games()];
  assert.equal(await tab.page.evaluate(() => document.cookie), "");

  await erase(phone);
  tab = await phone.open();
  await eventually(() => tab.snapshot(), before);
  assert.deepEqual(await tab.games(), games);
  await finish(tab, 3);
  await post(tab, "Ada");
});

test("no other switch slides under the finger that turns the copy off", async (t) => {
  const { url } = await hostStandings(t);
  const tab = await (await device(t, { url, ...PHONE, reducedMotion: "reduce" })).open();
  await finish(tab, 1);
  await tab.openSheet("settings");
  await eventually(() => tab.text("copy-line"), /are kept/);
  const place = () => tab.page.locator("#keep-copy").boundingBox();
  const before = await place();
  await tab.click("#keep-copy");
  await eventually(() => tab.text("copy-line"), /Erased/);
  assert.deepEqual([await place(), await tab.read("#other-device", "disabled")], [before, true]);
});

test("the moves of a page that is closed reach the server", async (t) => {
  const { url } = await hostStandings(t);
  const phone = await device(t, { url });
  const tab = await phone.open();
  await finish(tab, 1);
  const { link } = await invitation(tab);
  await tab.follow("#seed=2");
  await tab.play(12);
  await tab.page.goto("about:blank");

  const laptop = await (await device(t, { url })).open(new URL(link).hash);
  await laptop.confirm();
  await eventually(() => laptop.number("moves"), 12);
});

test("a typed code joins two devices, and one of them signs the other out", async (t) => {
  const { url } = await hostStandings(t);
  const [phone, laptop] = [await (await device(t, { url, ...PHONE })).open(), await (await device(t, { url })).open()];
  await finish(phone, 1);
  await finish(laptop, 2);
  const { code, link } = await invitation(phone);
  await invitation(laptop);
  await laptop.page.fill("#typed-code", code.toLowerCase());
  await untilSent(laptop, "v4:game", () => laptop.press("Enter"));
  assert.equal(await count(laptop), 2);

  await phone.click("#sign-out-others");
  await eventually(() => phone.notice(), /signed out/);
  assert.notEqual(await phone.page.inputValue("#device-link"), link);
  await phone.closeSheet();
  assert.equal(await count(phone), 2);
  await finish(laptop, 3);
  assert.match(await laptop.notice(), /was signed out/);
  await laptop.follow(link);
  await laptop.confirm();
  await eventually(() => laptop.notice(), /does not know that code/);
  await finish(phone, 4);
  assert.deepEqual([await count(phone), await count(laptop)], [3, 3]);
});

test("a game that is finished while the server is down goes once it is back, and the switch erases it", async (t) => {
  const server = await hostStandings(t);
  const phone = await device(t, { url: server.url });
  let tab = await phone.open();
  await finish(tab, 1);
  await server.stop();
  await tab.follow("#size=3&seed=2");
  await tab.play(Infinity);
  await tab.openSheet("settings");
  await eventually(() => tab.text("copy-line"), /out of reach/);
  await untilSent(tab, "v4:result", server.start);
  await erase(phone);
  tab = await phone.open();
  await eventually(() => count(tab), 2);

  await tab.openSheet("settings");
  await Promise.all([tab.page.waitForResponse("**/api/history"), tab.click("#keep-copy")]);
  await erase(phone);
  tab = await phone.open();
  await tab.openSheet("settings");
  await eventually(() => tab.read("#keep-copy", "checked"), false);
  await tab.closeSheet();
  assert.equal(await count(tab), 0);
});

test("an erased phone has its seat in a room again", async (t) => {
  const { wall, player, code } = await openRoom(t, device);
  const ada = await player("Ada");
  await wall.start(300, ada);
  await ada.play(6);
  const score = await ada.number("score");
  await eventually(() => wall.scores(), [["Ada", score]]);
  await erase(ada.browser);
  const again = await visit(Phone, ada.browser, `join?room=${code}`);
  await again.reaches("playing");
  assert.deepEqual([await again.text("own-name"), await again.number("score")], ["Ada", score]);
});

test("a static host offers a backup, and the installed game takes the games over in one press", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const tab = await (await device(t, { permissions })).open();
  for (const seed of [1, 2, 3]) await tab.follow(`#size=3&seed=${seed}`).then(() => tab.play(Infinity));
  await tab.follow("#size=4");
  await tab.click("#keep-games", "#keep-page [name=copy-backup]");
  await eventually(() => tab.notice(), /copied/);

  const init = () => {
    const ask = matchMedia;
    window.matchMedia = (query) => ask(query.includes("standalone") ? "all" : query);
  };
  const installed = await (await device(t, { permissions, init })).open();
  await installed.click("#bring-games");
  await eventually(() => installed.notice(), /Games added or updated: 3/);
});
