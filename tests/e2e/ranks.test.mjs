// What the real page says of the real server stays true when others post and the host steps in.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, setUp } from "./harness.mjs";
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
  await tab.page.fill("#player", "");
  await tab.page.keyboard.type("Ada\n");
  await eventually(() => names(server), ["Bo", "Ada"]);
  assert.doesNotMatch(server.command("names"), /^(A|Ad)\s/m);
  await server.stop();
  await comeBack(tab);
  await eventually(() => standing(tab), "Rank 2 of 2 when posted");
});

test("a result that the host removes says so, and gives a new attempt that can be posted", async (t) => {
  const server = await hostStandings(t);
  const tab = await posted(t, server, "Ada", 10);
  server.command("remove-result", "1");
  await comeBack(tab);
  await eventually(() => standing(tab), /gone from the table/);
  await tab.click("#post", "#new-attempt");
  await tab.play(30);
  await tab.endGame();
  await tab.click("#post");
  await eventually(() => server.table(OFFICE), [["Ada", await tab.number("score")]]);
});

test("a result whose name the host removes goes back under another", async (t) => {
  const server = await hostStandings(t);
  const tab = await posted(t, server, "Rude", 10);
  server.command("remove-name", "Rude");
  await comeBack(tab);
  await eventually(() => standing(tab), /gone from the table/);
  await tab.page.fill("#player", "Ada");
  await tab.click("#post");
  await eventually(() => names(server), ["Ada"]);
});

test("a closed contest says so as it opens", async (t) => {
  const server = await hostStandings(t);
  await posted(t, server, "Ada", 10);
  server.command("close", "office");
  const tab = await (await device(t, { url: server.url })).open("#contest=office");
  await eventually(tab.notice, /table is closed/);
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
  await tab.page.waitForSelector("html[data-dark] #join");
  assert.match(await tab.page.textContent("h1"), /Class 3B/);
});

test("the page takes two names for one player exactly when the server does", async (t) => {
  const pairs = [
    ["Tom", " t o M"],
    ["Straße", "STRASSE"],
    ["ẞa", "ssa"],
    ["ΟΔΥΣΣΕΑΣ", "οδυσσεασ"],
    ["Ａｄａ３", "ada3"],
    ["Zoë", "Zoe\u0308"],
    ["Bo\u200b", "Bo"],
    ["ﬁn", "FIN"],
    ["Zoé", "Zoe"],
    ["Işık", "Işik"],
    ["İpek", "Ipek"],
  ];
  const server = await hostStandings(t);
  const player = await (await device(t)).open();
  const [byServer, byPage] = [[], []];
  for (const [index, pair] of pairs.entries()) {
    const [statuses, counts] = [[], []];
    for (const [half, name] of pair.entries()) {
      await player.follow(`#seed=${2 * index + half}`);
      await player.play(2);
      await player.endGame();
      const replay = new URLSearchParams(new URL(await player.share()).hash.slice(1)).get("replay");
      const body = new URLSearchParams({ replay, name, token: `${half}`.repeat(16) });
      statuses.push((await fetch(`${server.url}api/results`, { method: "POST", body })).status);
      await player.openSheet("players");
      counts.push(await player.page.locator("#player-rows li").count());
      await player.page.fill("#new-player", name);
      await player.click("#add-player");
    }
    await player.click("#who");
    byPage.push((await player.page.locator("#player-rows li").count()) === counts[1]);
    byServer.push(statuses[1] === 409);
    await player.closeSheet();
  }
  assert.deepEqual(byPage, byServer);
  assert.equal(byServer.filter(Boolean).length, 8);
});
