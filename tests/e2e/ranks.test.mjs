// What the real page says of the real server stays true when others post and the host steps in.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, blockStorage, eventually, setUp } from "./harness.mjs";
import { hostStandings } from "./standings-server.mjs";

const device = setUp();
const OFFICE = "contest=office";
const standing = (tab) => tab.text("standing-text");
const names = async (server) => (await server.table(OFFICE)).map(([name]) => name);
const comeBack = (tab) => tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function posted(t, server, name, moves, options) {
  const tab = await (await device(t, { url: server.url, ...options })).open("#contest=Office");
  await tab.play(moves);
  await tab.endGame();
  await tab.page.fill("#player", name);
  await tab.click("#post");
  await eventually(() => standing(tab), /^Rank|Somebody else/);
  return tab;
}

test("the rank follows the table, and a corrected name renames the row", async (t) => {
  const server = await hostStandings(t);
  const tab = await posted(t, server, "Adq", 10);
  await posted(t, server, "Bo", 40);
  await comeBack(tab);
  await eventually(() => standing(tab), "Rank 2 of 2");
  await tab.click("#more");
  await tab.page.fill("#player", "");
  await tab.page.keyboard.type("Ada\n");
  await eventually(() => names(server), ["Bo", "Ada"]);
  assert.doesNotMatch(server.command("names"), /^(A|Ad)\s/m);
  await server.stop();
  await comeBack(tab);
  await eventually(() => standing(tab), "Rank 2 of 2 when posted");
});

test("a name that is typed under More is kept when that closes, and Post there posts it", async (t) => {
  const server = await hostStandings(t);
  const tab = await (await device(t, { ...PHONE, url: server.url })).open("#size=3&seed=1");
  await tab.play(Infinity);
  assert.deepEqual([await tab.isVisible("player"), await tab.isVisible("post")], [false, false]);
  await tab.click("#more", "#player");
  await tab.page.keyboard.type("Ada");
  await tab.tabTo("post");
  await tab.closeSheet();
  const rows = [["Ada", await tab.number("score")]];
  assert.deepEqual(await tab.records(), rows);
  await tab.click("#more");
  await tab.tabTo("post");
  await tab.press("Enter");
  assert.equal(await tab.focused(), "sheet-title", "the focus does not go with the button");
  await eventually(() => tab.page.innerText("#more-page #standing-text"), "Rank 1 of 1");
  assert.deepEqual(await server.table("rules=variable&size=3"), rows);
});

test("a result that the host removes says so, and gives a new attempt that posts itself", async (t) => {
  const server = await hostStandings(t);
  const tab = await posted(t, server, "Ada", 10);
  server.command("remove-result", "1");
  await comeBack(tab);
  await eventually(() => standing(tab), /gone from the table/);
  await tab.click("#post", "#new-attempt");
  await tab.play(30);
  await tab.endGame();
  await eventually(() => server.table(OFFICE), [["Ada", await tab.number("score")]]);
});

test("a result is posted from a browser that blocks storage", async (t) => {
  const server = await hostStandings(t);
  const tab = await posted(t, server, "Ada", 10, { init: blockStorage });
  assert.deepEqual(await server.table(OFFICE), [["Ada", await tab.number("score")]]);
});

test("the menu's Standings are the contest's, in the theme on show, or else a notice", async (t) => {
  const server = await hostStandings(t);
  const tab = await (await device(t, { url: server.url })).open("#contest=Class 3B");
  await tab.choose("theme", "dark");
  await tab.openSheet();
  await server.stop();
  await tab.click("#standings-link");
  await eventually(tab.notice, /cannot be reached/);
  await server.start();
  await tab.click("#standings-link");
  await tab.page.waitForURL(/\/standings\?/);
  await tab.page.waitForSelector("html[data-dark]");
  assert.match(await tab.page.textContent("h1"), /Class 3B/);
});

// The server's tests hold it to the same pairs. The page has the browser's Unicode tables, and the server its own.
test("the page takes two names for one player exactly when the server does", async (t) => {
  const pairs = JSON.parse(await readFile(new URL("../cases/same-names.json", import.meta.url), "utf8"));
  const player = await (await device(t)).open();
  async function add(name) {
    await player.openSheet("players");
    const playersBefore = await player.page.locator("#player-rows li").count();
    await player.page.fill("#new-player", name);
    await player.click("#add-player");
    return playersBefore;
  }
  for (const [first, second, areSame] of pairs) {
    await add(first);
    const players = await add(second);
    await player.click("#who");
    assert.equal((await player.page.locator("#player-rows li").count()) === players, areSame, first);
    await player.closeSheet();
  }
});
