// A game is kept over reloads, slips and second tabs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boardLink, eventually, setUp } from "./harness.mjs";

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

test("a reload keeps the win prompt until Keep going, and not after", async (t) => {
  const tab = await open(t, boardLink("128 128 . / . . . / . . ."));
  await tab.press("ArrowLeft");
  await tab.reload();
  await tab.page.click("#keep-going");
  await tab.reload();
  assert.equal(await tab.state(), "playing");
});

test("one action undoes New game, and the list resumes, replays and deletes", async (t) => {
  const tab = await open(t, "#seed=1");
  await tab.play(9);
  const before = await tab.snapshot();
  await tab.page.click("#new-game");
  await tab.page.click("#bring-back");
  assert.deepEqual(await tab.snapshot(), before);

  await tab.page.click("#new-game");
  await tab.reload();
  const pressInList = async (name) => (await tab.openSheet("games"), tab.page.click(`#game-rows [name=${name}]`));
  await pressInList("watch");
  await tab.page.click("#hint");
  await eventually(tab.snapshot.bind(tab), before);
  await pressInList("resume");
  assert.deepEqual([await tab.snapshot(), await tab.text("badge")], [before, ""]);
  await pressInList("delete");
  assert.equal(await tab.page.locator("#game-rows li").count(), 0);
  await tab.page.click("#undelete");
  assert.equal(await tab.page.locator("#game-rows li").count(), 1);
});

test("undo and the same move bring the same tile", async (t) => {
  const tab = await open(t, "#level=100&board=0,0,0,0,64,0,0,0,0");
  await tab.press("ArrowLeft");
  const first = await tab.snapshot();
  await tab.page.click("#undo");
  await tab.reload();
  await tab.press("ArrowLeft");
  assert.deepEqual(await tab.snapshot(), first);
});

test("undo after game over resumes play, marked as assisted", async (t) => {
  const tab = await open(t, "#size=3&seed=1");
  await tab.play(Infinity);
  const best = await tab.number("best");
  await tab.page.click("#undo");
  assert.deepEqual(
    [await tab.state(), await tab.text("badge"), await tab.number("best")],
    ["playing", "Assisted", best],
  );
  assert.match((await tab.games())[0], /Assisted/);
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
  const key = Object.keys(await fresh.storage()).find((key) => key.includes(":game:"));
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
  await tab.page.locator("#player").pressSequentially(name);
  assert.deepEqual([await tab.state(), await tab.level()], ["over", 20], "typing is not playing");
  await tab.reload();
  await tab.page.click("#new-game");
  await tab.play(Infinity);
  assert.equal(await tab.page.inputValue("#player"), name);
  await tab.openSheet("games");
  assert.deepEqual(await tab.page.locator("#record-rows bdi").allTextContents(), [name, name]);
  assert.equal(await tab.page.locator("#record-rows b").count(), 0);
});

test("Undo in a second tab leaves the game that the first ended and named, and its record", async (t) => {
  const phone = await device(t, { init: hearNothing });
  const first = await phone.open("#seed=1");
  await first.play(80);
  await first.save();
  const second = await phone.open();
  await first.endGame();
  await first.page.fill("#player", "Ada");
  await first.save();
  const ended = await first.snapshot();
  await second.press("u");
  await second.save();

  await Promise.all([first.reload(), second.reload()]);
  assert.deepEqual([await first.snapshot(), await second.number("moves")], [ended, 79]);
  assert.deepEqual([await second.records(), (await second.games()).length], [[["Ada", ended.numbers[0]]], 2]);
});

test("Resume in a tab that fell behind brings the moves of a tab that has closed", async (t) => {
  const phone = await device(t);
  const ahead = await phone.open("#seed=1");
  await ahead.play(10);
  await ahead.save();
  const behind = await phone.open();
  await ahead.play(60);
  await ahead.page.close({ runBeforeUnload: true });
  await eventually(async () => (await behind.games())[0], /moves 70/);
  await behind.openSheet("games");
  await behind.click("#game-rows [name=resume]");
  assert.equal(await behind.number("moves"), 70);
});

test("a win in one of two tabs that share a game is one win", async (t) => {
  const phone = await device(t);
  const first = await phone.open("#size=6&level=100&seed=1");
  await first.play(10);
  await first.save();
  const second = await phone.open();
  await first.play(Infinity);
  assert.equal(await first.state(), "won");
  await first.save();
  await second.save();
  for (const tab of [second, first]) {
    await tab.openSheet("games");
    await eventually(() => tab.text("tally"), "Played 1 · won 1");
  }
});

test("End game by a slip is taken back by one press, unassisted", async (t) => {
  const tab = await open(t, "#seed=1");
  await tab.play(30);
  const before = await tab.snapshot();
  await tab.endGame();
  await tab.reload();
  await tab.click("#reopen");
  assert.deepEqual([await tab.snapshot(), await tab.text("badge")], [before, ""]);
});

test("a record's name can be corrected key by key, spaces included", async (t) => {
  const tab = await open(t, "#seed=1");
  await tab.play(70);
  const score = await tab.number("score");
  await tab.click("#new-game");
  await tab.openSheet("games");
  await tab.click("#record-rows button");
  await tab.page.locator("#record-name").pressSequentially("Ada  King ");
  await tab.press("Enter");
  await tab.reload();
  assert.deepEqual(await tab.records(), [["Ada King", score]]);
});
