// Storage that is blocked, full, damaged or gone, and backups.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { KEYS, blockStorage, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

/** Changes storage from a page that is not the game. */
async function editStorage(phone, edit, argument) {
  const page = await phone.context.newPage();
  await page.goto(`${phone.url}blank`);
  await page.evaluate(edit, argument);
  await page.close();
}

/** Runs in the page: takes all the room that is left. */
function fillStorage() {
  for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("neighbour", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {
      // Too much: try half.
    }
  }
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

test("with storage blocked the game plays, and says so once", async (t) => {
  const tab = await open(t, "", { init: blockStorage });
  await eventually(tab.notice, /cannot save/);
  await tab.click("#dismiss");
  await tab.play(5);
  await tab.click("#new-game");
  await tab.click("#bring-back");
  await tab.save();
  assert.deepEqual([await tab.number("moves"), await tab.notice()], [5, ""]);
});

test("with storage full the last save stays, and saving resumes when there is room", async (t) => {
  const phone = await device(t);
  const tab = await phone.open("#seed=1");
  await tab.play(5);
  await tab.save();
  await tab.page.evaluate(fillStorage);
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

test("a damaged game is reported and set aside, and the rest loads", async (t) => {
  const phone = await device(t);
  const [key, value] = Object.entries(await leaveTwoGames(phone)).find(([key]) => KEYS.isGame(key));
  const damaged = value.slice(0, value.length >> 1);
  await editStorage(phone, (values) => void Object.assign(localStorage, values), {
    [key]: damaged,
    neighbour: "not ours",
  });
  const tab = await phone.open();
  assert.match(await tab.notice(), /damaged/);
  const storage = await tab.storage();
  assert.deepEqual([storage[KEYS.setAside(key)], storage.neighbour], [damaged, "not ours"]);
  assert.equal((await tab.games()).length, 1);
});

test("a backup restores everything after the browser drops its data", async (t) => {
  const before = await device(t);
  await leaveTwoGames(before);
  const old = await before.open();
  const describe = async (tab) => [
    await tab.snapshot(),
    await tab.games(),
    await tab.number("best"),
    await tab.page.getAttribute("html", "data-theme"),
  ];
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
});

async function backupAsText(t) {
  const before = await device(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await leaveTwoGames(before);
  const tab = await before.open();
  await tab.openSheet("games");
  await tab.click("#games-tab", "#sheet summary", "#copy-backup");
  await eventually(tab.notice, /Backup copied/);
  const text = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(await tab.page.inputValue("#backup-text"), text);
  return text;
}

async function paste(tab, backup) {
  await tab.openSheet("games");
  await tab.click("#games-tab", "#sheet summary");
  await tab.page.fill("#backup-text", backup);
  await tab.click("#import-text");
}

test("where files do not work, a backup is copied and pasted as text", async (t) => {
  const tab = await open(t, "");
  await paste(tab, `Here it is:\n${await backupAsText(t)}\nSent from my phone`);
  assert.match(await tab.notice(), /added or updated: 2/);
  await tab.reload();
  assert.deepEqual([await tab.number("moves"), (await tab.games()).length], [12, 2]);
});
