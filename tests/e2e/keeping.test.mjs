// A game is kept over reloads, slips and second tabs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { KEYS, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

test("a reload or a closed tab just after a move loses nothing", async (t) => {
  const phone = await device(t);
  let tab = await phone.open("#seed=1&level=60");
  await tab.play(8);
  await tab.press("u", "u", "+");
  const before = await tab.snapshot();
  await tab.reload();
  assert.deepEqual(await tab.snapshot(), before);

  await tab.press("Control+y");
  const redone = await tab.snapshot();
  await tab.page.close({ runBeforeUnload: true });
  await eventually(() => tab.page.isClosed(), true);
  tab = await phone.open();
  assert.deepEqual([await tab.snapshot(), redone.numbers[3]], [redone, 7]);
  await tab.press("u");
  assert.deepEqual(await tab.snapshot(), before);
});

test("a tab that is killed without warning has saved by itself", async (t) => {
  const phone = await device(t);
  const tab = await phone.open("#seed=1");
  await tab.save();
  const before = JSON.stringify(await tab.storage());
  await tab.play(1);
  await eventually(async () => JSON.stringify(await tab.storage()) !== before, true);
  assert.deepEqual(await (await phone.open()).snapshot(), await tab.snapshot());
});

test("one action undoes New game, and the list resumes, replays and deletes", async (t) => {
  const tab = await open(t, "#seed=1");
  await tab.play(9);
  const before = await tab.snapshot();
  await tab.click("#new-game");
  await tab.click("#bring-back");
  assert.deepEqual(await tab.snapshot(), before);

  await tab.click("#new-game");
  await tab.reload();
  const pressInList = async (name) => (
    await tab.openSheet("games"),
    tab.click("#games-tab", `#game-rows [name=${name}]`)
  );
  await pressInList("watch");
  await tab.click("#hint");
  await eventually(tab.snapshot.bind(tab), before);
  await pressInList("resume");
  assert.deepEqual([await tab.snapshot(), await tab.text("badge")], [before, ""]);
  await pressInList("delete");
  assert.equal(await tab.page.locator("#game-rows li").count(), 0);
  await tab.click("#undelete");
  assert.equal(await tab.page.locator("#game-rows li").count(), 1);
});

/** Runs in the page: other tabs' writes go unheard, as they do while the browser has a tab frozen. */
const hearNothing = () => addEventListener("storage", (event) => event.stopImmediatePropagation(), true);

test("an untouched tab follows another, and so does its open list", async (t) => {
  const phone = await device(t);
  const idle = await phone.open("#seed=1");
  await idle.play(4);
  await idle.openSheet("games");
  const busy = await phone.open();
  await busy.play(30);
  await eventually(() => idle.text("game-rows"), /moves 34/);
  await idle.closeSheet();
  await idle.play(1);
  await eventually(() => busy.number("moves"), 35);
  assert.equal((await busy.games()).length, 1);
});

test("a move in a stale tab loses neither line of play, nor the best score", async (t) => {
  const phone = await device(t, { init: hearNothing });
  const stale = await phone.open("#seed=1");
  await stale.play(4);
  await stale.save();
  const fresh = await phone.open();
  await fresh.play(30);
  await fresh.save();
  const best = await fresh.number("best");
  const key = Object.keys(await fresh.storage()).find(KEYS.isGame);
  await eventually(async () => (await stale.storage())[key], (await fresh.storage())[key]);
  await stale.play(1);
  await eventually(stale.notice, /Another tab/);

  await Promise.all([stale.reload(), fresh.reload()]);
  assert.deepEqual(
    [await stale.number("moves"), await fresh.number("moves"), await stale.number("best")],
    [5, 34, best],
  );
  assert.equal((await fresh.games()).length, 2);
});

test("a name is shown as typed, and remembered", async (t) => {
  const name = "<b>张伟</b> was u-";
  const tab = await open(t, "#size=3&seed=1");
  await tab.play(Infinity);
  await tab.click("#more");
  await tab.page.locator("#player").pressSequentially(name);
  assert.deepEqual([await tab.state(), await tab.level()], ["over", 20], "typing is not playing");
  await tab.reload();
  await tab.click("#new-game");
  await tab.play(Infinity);
  assert.equal(await tab.page.inputValue("#player"), name);
  await tab.openSheet("games");
  assert.deepEqual(await tab.page.locator("#record-rows bdi").allTextContents(), [name, name]);
  assert.equal(await tab.page.locator("#record-rows b").count(), 0);
});

test("a player is renamed key by key, spaces included, and their record follows", async (t) => {
  const tab = await open(t, "#seed=1");
  await tab.play(70);
  const score = await tab.number("score");
  await tab.click("#new-game");
  await tab.openSheet("players");
  await tab.click("[name=rename-player]");
  await tab.page.keyboard.type("Ada  King ");
  await tab.press("Enter");
  await tab.reload();
  assert.deepEqual(await tab.records(), [["Ada King", score]]);
});
