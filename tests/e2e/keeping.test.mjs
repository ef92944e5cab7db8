// Faults that lose players their games elsewhere.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { boardLink, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
/** A sound envelope of version 2, with a payload that means nothing to version 1. */
const FROM_THE_FUTURE = "aiaqmztvor2xeznhtgwb4";

/** Changes storage from a page that is not the game. */
async function editStorage(phone, edit, argument) {
  const page = await phone.context.newPage();
  await page.goto(`${phone.url}blank`);
  await page.evaluate(edit, argument);
  await page.close();
}

/** Two games and a theme, saved, with the tab closed. Returns the storage. */
async function leaveTwoGames(phone) {
  const tab = await phone.open("#size=5&seed=1");
  await tab.play(7);
  await tab.choose("theme", "dark");
  await tab.follow("#seed=2");
  await tab.play(12);
  await tab.save();
  const storage = await tab.storage();
  await tab.page.close();
  return storage;
}

test("K1: a reload or a closed tab just after a move loses nothing", async (t) => {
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

test("K1: a tab that is killed without warning has saved by itself", async (t) => {
  const phone = await device(t);
  const tab = await phone.open("#seed=1");
  await tab.save();
  const before = JSON.stringify(await tab.storage());
  await tab.play(1);
  await eventually(async () => JSON.stringify(await tab.storage()) !== before, true);
  assert.deepEqual(await (await phone.open()).snapshot(), await tab.snapshot());
});

test("K2: a reload keeps the win prompt until Keep going, and not after", async (t) => {
  const tab = await open(t, boardLink("128 128 . / . . . / . . ."));
  await tab.press("ArrowLeft");
  await tab.reload();
  await tab.page.click("#keep-going");
  await tab.reload();
  assert.equal(await tab.state(), "playing");
});

test("K3: one action undoes New game, and the list resumes, replays and deletes", async (t) => {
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

test("K4: undo and the same move bring the same tile", async (t) => {
  const tab = await open(t, "#level=100&board=0,0,0,0,64,0,0,0,0");
  await tab.press("ArrowLeft");
  const first = await tab.snapshot();
  await tab.page.click("#undo");
  await tab.reload();
  await tab.press("ArrowLeft");
  assert.deepEqual(await tab.snapshot(), first);
});

test("K5: undo after game over resumes play, marked as assisted", async (t) => {
  const tab = await open(t, "#size=3&seed=1");
  await tab.play(Infinity);
  const best = await tab.number("best");
  await tab.page.click("#undo");
  assert.deepEqual([await tab.state(), await tab.text("badge"), await tab.number("best")], ["playing", "Assisted", best]);
  assert.match((await tab.games())[0], /Assisted/);
});

test("K6: a move in a stale tab loses neither line of play, nor the best score", async (t) => {
  const phone = await device(t);
  const stale = await phone.open("#seed=1");
  await stale.play(4);
  await stale.save();
  const fresh = await phone.open();
  await fresh.play(30);
  await fresh.save();
  const best = await fresh.number("best");
  await eventually(() => stale.number("best"), best);
  await stale.play(1);
  await eventually(stale.notice, /Another tab/);

  await Promise.all([stale.reload(), fresh.reload()]);
  assert.deepEqual([await stale.number("moves"), await fresh.number("moves"), await stale.number("best")], [5, 34, best]);
  assert.equal((await fresh.games()).length, 2);
});

test("K7: with storage blocked the game plays, and says so once", async (t) => {
  const init = () => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  };
  const tab = await open(t, "", { init });
  await eventually(tab.notice, /cannot save/);
  await tab.page.click("#dismiss");
  await tab.play(5);
  await tab.page.click("#new-game");
  await tab.page.click("#bring-back");
  await tab.save();
  assert.deepEqual([await tab.number("moves"), await tab.notice()], [5, ""]);
});

test("K8: with storage full the last save stays, and saving resumes when there is room", async (t) => {
  const phone = await device(t);
  const tab = await phone.open("#seed=1");
  await tab.play(5);
  await tab.save();
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("neighbour", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await tab.play(30);
  await eventually(tab.notice, /full/);
  const onlooker = await phone.open();
  assert.ok((await onlooker.number("moves")) >= 5 && (await onlooker.number("moves")) < 35);
  await onlooker.page.close();

  await tab.page.evaluate(() => localStorage.removeItem("neighbour"));
  await tab.play(1);
  await eventually(tab.notice, /Saving works again/);
  await tab.reload();
  assert.equal(await tab.number("moves"), 36);
});

test("K9: each damaged value is reported and set aside, and the others load", async (t) => {
  const phone = await device(t);
  const sound = { ...(await leaveTwoGames(phone)), neighbour: "not ours" };
  const damages = [(value) => value.slice(0, value.length >> 1), (value) => [...value].reverse().join("")];
  for (const [index, key] of Object.keys(sound).filter((key) => key !== "neighbour").entries()) {
    const damaged = damages[index % 2](sound[key]);
    await editStorage(phone, (values) => (localStorage.clear(), Object.assign(localStorage, values)), { ...sound, [key]: damaged });
    const tab = await phone.open();
    assert.match(await tab.notice(), /damaged/, key);
    const storage = await tab.storage();
    assert.deepEqual([storage[key.replace(":", ":damaged:")], storage.neighbour], [damaged, "not ours"]);
    assert.equal((await tab.games()).length, key.includes("game:") ? 1 : 2);
    await tab.page.close();
  }
});

test("K10: saves and links from a newer release are reported and left alone", async (t) => {
  const phone = await device(t);
  const keys = Object.keys(await leaveTwoGames(phone)).filter((key) => !key.endsWith("theme"));
  const newer = Object.fromEntries(keys.map((key) => [key, FROM_THE_FUTURE]));
  await editStorage(phone, (values) => Object.assign(localStorage, values), newer);
  const tab = await phone.open();
  assert.match(await tab.notice(), /saved data is from a newer version/);
  await tab.play(5);
  await tab.follow(`#replay=${FROM_THE_FUTURE}`);
  assert.match(await tab.notice(), /link is from a newer version/);
  await tab.reload();
  const storage = await tab.storage();
  assert.deepEqual([keys.map((key) => storage[key]), await tab.number("moves")], [Object.values(newer), 5]);
});

test("K11: a backup restores everything after the browser drops its data", async (t) => {
  const before = await device(t);
  await leaveTwoGames(before);
  const old = await before.open();
  const describe = async (tab) => [await tab.snapshot(), await tab.games(), await tab.number("best"), await tab.page.getAttribute("html", "data-theme")];
  const expected = await describe(old);
  await old.openSheet("games");
  const [download] = await Promise.all([old.page.waitForEvent("download"), old.page.click("#export")]);
  const backup = await readFile(await download.path(), "utf8");

  const tab = await open(t, "");
  await tab.openSheet("games");
  const choose = (buffer) => tab.page.setInputFiles("#import", { name: "backup.txt", mimeType: "text/plain", buffer });
  await choose(Buffer.from("name,score\nAda,2048\n"));
  await eventually(tab.notice, /not a 2048 Dial backup/);
  await choose(Buffer.alloc(12_000_001));
  await eventually(tab.notice, /over 12 MB/);
  await choose(Buffer.from(`\ufeff${backup.replaceAll("\n", "\r\n")}`, "utf16le"));
  await eventually(tab.notice, /added or updated: 2/);
  await choose(Buffer.from(backup));
  await eventually(tab.notice, /added or updated: 0/);
  await tab.reload();
  assert.deepEqual(await describe(tab), expected);
  assert.match(await readFile(new URL("../../docs/playing.md", import.meta.url), "utf8"), /Safari[^.]*week/);
});

test("K12: a mangled link gives the same game if it is all there, and otherwise a notice", async (t) => {
  const author = await open(t, "#seed=1&level=45");
  await author.play(40);
  const [link, expected] = [await author.share(), await author.snapshot()];
  const tab = await open(t, "#size=3&seed=2");
  const own = await tab.snapshot();
  const at = link.length - 20;
  for (const whole of [`${link}).`, `${link}。好玩`, `${link.slice(0, at)}%0D%0A%3E%20${link.slice(at)}`, link.toUpperCase()]) {
    await tab.follow(whole);
    assert.deepEqual(await tab.snapshot(), expected, whole);
    await tab.page.click("#close-replay");
  }
  for (const broken of [link.slice(0, -1), `${link.slice(0, at)}…`, link.slice(0, at) + link.slice(at + 8), link.split("=")[0]]) {
    await tab.follow(broken);
    assert.match(await tab.notice(), /cut short/);
    assert.deepEqual(await tab.snapshot(), own);
    await tab.page.click("#dismiss");
  }
});

test("K13: a name is shown as typed, and remembered", async (t) => {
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

test("Share uses the share sheet, or else the clipboard, and always shows the link", async (t) => {
  const withSheet = await open(t, "#seed=1", { init: () => (navigator.share = async ({ url }) => (window.shared = url)) });
  const link = await withSheet.share();
  assert.equal(await withSheet.page.evaluate(() => window.shared), link);

  const tab = await open(t, "#seed=1", { permissions: ["clipboard-read", "clipboard-write"], init: () => delete Navigator.prototype.share });
  await tab.openSheet();
  await tab.page.click("#share");
  await eventually(tab.notice, "Link copied.");
  assert.deepEqual([await tab.page.evaluate(() => navigator.clipboard.readText()), await tab.page.isVisible("#share-link")], [link, true]);
});
