// Getting into a live room, and the host's tools for names and players.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, setUp } from "./harness.mjs";
import { Phone, Wall, openRoom, visit } from "./live-room.mjs";

const device = setUp(["--host-resolver-rules=MAP classroom.test 127.0.0.1", "--no-proxy-server"]);
const shown = (tab) => tab.page.evaluate(() => document.body.innerText);
const revealButtons = (wall) => wall.page.locator("#waiting-rows [data-do=read-name]").allTextContents();

test("a wrong code is told at once, and the right one works in any case and spacing", async (t) => {
  const { server, wall, code } = await openRoom(t, device);
  assert.equal(await wall.attribute("room-link", "href"), `${server.url}join?room=${code}`);
  const phone = await visit(Phone, await device(t, { url: server.url, ...PHONE }), "jion");
  await phone.page.getByRole("link", { name: "Join a room" }).click();
  for (const wrong of ["hello", "BBBBB"]) {
    await phone.page.fill("#code", wrong);
    await Promise.all([phone.page.waitForURL(new RegExp(wrong)), phone.press("Enter")]);
    await eventually(phone.notice, /No room has that code/);
    assert.deepEqual([await phone.page.inputValue("#code"), await phone.isVisible("board")], [wrong, false]);
  }
  await phone.page.keyboard.type(` ${[...code.toLowerCase()].join(" ")} `);
  await phone.press("Enter");
  await phone.join("Ada");
  await eventually(() => wall.rows("room-players"), ["Ada"]);
});

test("a name stays text everywhere, and a press on it renames or removes its player", async (t) => {
  const { wall, player, bot } = await openRoom(t, device);
  const rude = "<img src=x><b>{n}&amp;";
  const phone = await player(rude);
  await bot("Bo", 2);
  await wall.start(300, phone);
  await phone.play(30);
  await eventually(() => wall.names("room-table"), [rude, "Bo"]);
  assert.deepEqual([await wall.names("room-totals"), await wall.page.locator("img").count()], [[rude, "Bo"], 0]);

  await wall.click("#room-table li:first-child");
  await wall.page.fill("#new-name", "bo");
  await wall.press("Enter");
  await eventually(() => wall.text("rename-problem"), /Somebody in this room has that name/);
  await wall.page.fill("#new-name", "Rudi");
  await wall.press("Enter");
  await eventually(() => phone.text("own-name"), "Rudi");
  await eventually(() => wall.isVisible("player-dialog"), false);
  await wall.click("#room-table li:first-child");
  await wall.pressButton("Hide the name");
  await eventually(() => wall.names("room-table"), ["Player 1", "Bo"]);

  await wall.edit("Player 1");
  await wall.page.locator("#player-dialog").getByText("Remove").dblclick({ delay: 150 });
  await eventually(phone.notice, /The host removed you/);
  await phone.ask("Kind");
  await wall.pressButton("Reveal K…");
  await wall.pressIn("waiting-rows", "Kind", "Approve");
  await phone.reaches("playing");
  assert.equal(await phone.number("moves"), 0);
  await eventually(() => wall.names("room-totals"), ["Bo", "Kind"]);
});

test("a rude name is nowhere on the page until the host asks, and a hidden one can be shown again", async (t) => {
  const { wall, player, bot } = await openRoom(t, device);
  const phone = await player("Dickson");
  const isOnPage = async () =>
    (await wall.page.content()).includes("Dickson") || (await wall.page.inputValue("#new-name")) !== "";
  assert.match(await phone.notice(), /You appear as Player 1/);
  await wall.start(300, phone);
  await phone.play(5);
  await eventually(() => wall.names("room-table"), ["Player 1"]);
  await wall.click("#room-table li");
  assert.equal(await isOnPage(), false);
  await wall.pressButton("Cancel");
  await wall.end();
  await wall.openPanel();
  await wall.click("#replays summary");
  await eventually(() => wall.names("replay-rows"), ["Player 1"]);
  assert.equal(await isOnPage(), false);

  await bot("Fuckface");
  await eventually(() => wall.names("waiting-rows"), ["Player 1", "Player 2"]);
  assert.deepEqual(await revealButtons(wall), ["Reveal D…", "Reveal F…"]);
  await wall.pressIn("waiting-rows", "Player 1", "Reveal");
  assert.deepEqual(await wall.names("waiting-rows"), ["Dickson", "Player 2"]);
  assert.equal(await wall.isVisible("approve-all"), false, "a name that the filter holds is judged singly");
  await wall.pressButton("Close");
  assert.equal(await isOnPage(), false);
  await wall.openPanel();
  await wall.pressIn("waiting-rows", "Player 1", "Reveal");
  // The second half of a double click lands on the next row.
  await wall.page.locator("#waiting-rows").getByText("Approve").dblclick({ delay: 250 });
  await eventually(() => wall.names("room-table"), ["Dickson"]);
  assert.ok(!(await wall.page.content()).includes("Fuckface"));

  await wall.edit("Dickson");
  await wall.pressButton("Hide the name");
  await eventually(() => wall.names("room-totals"), ["Player 1", "Player 2"]);
  assert.deepEqual([await wall.names("replay-rows"), await isOnPage()], [[], false]);
  await phone.click("#correct-name");
  await phone.ask("Dickson 2");
  await eventually(phone.notice, /Only the host can change/);
  await wall.pressButton("Close");
  await wall.click("#room-table li .name", "#read-name");
  assert.equal(await wall.page.inputValue("#new-name"), "Dickson");
  await wall.click("#show-name");
  await eventually(() => wall.names("room-table"), ["Dickson"]);
});

test("the panel shows no points and no order until the host asks, each time that it is opened", async (t) => {
  const { wall, bot } = await openRoom(t, device);
  await bot("Ada", 4);
  await bot("Bodhi", 16);
  await wall.start(300);
  await eventually(() => wall.names("room-table"), ["Bodhi", "Ada"]);
  await wall.end();
  const totals = await wall.scores();
  const readable = async () => (await wall.page.innerText("#panel")).match(/Ada|Bodhi/g);
  for (const list of ["everyone", "replays"]) {
    await wall.openPanel();
    assert.deepEqual([await readable(), await wall.scores("room-totals")], [null, totals]);
    await wall.click(`#${list} summary`);
    await eventually(readable, ["Bodhi", "Ada"]);
    await wall.pressButton("Close");
  }
  await wall.openPanel();
  assert.equal(await readable(), null);
});

test("a held name that is one sign does not show on its Reveal button", async (t) => {
  const { wall, bot } = await openRoom(t, device);
  for (const name of ["🖕", "屄"]) await bot(name);
  await wall.openPanel();
  await eventually(() => revealButtons(wall), ["Reveal", "Reveal"]);
});

test("Approve all shows only names that the host has read, and a locked room takes nobody new", async (t) => {
  const { wall, bot, phone } = await openRoom(t, device);
  await wall.openPanel();
  const isSwitch = (response) => response.request().postData()?.includes("approve-names");
  await Promise.all([wall.page.waitForResponse(isSwitch), wall.page.check("#approve-names")]);
  for (const name of ["Ada", "Dickson", "Bo"]) await bot(name);
  await eventually(() => wall.text("waiting-count"), "3 waiting");
  await wall.click("#read-names");
  await bot("Rudeword");
  await eventually(() => wall.names("waiting-rows"), ["Ada", "Player 2", "Bo", "Player 4"]);
  await wall.click("#approve-all");
  await eventually(() => wall.rows("room-players"), ["Player 4", "Bo", "Player 2", "Ada"]);
  assert.doesNotMatch(await shown(wall), /Rudeword/);

  await wall.page.check("#lock");
  await eventually(() => wall.isVisible("locked"), true);
  const late = await phone();
  await late.ask("Late");
  await eventually(late.notice, /locked/);
});

test("one press removes all who are not connected, or all who have not played", async (t) => {
  const { wall, player, bot } = await openRoom(t, device);
  await bot("Ada", 9);
  const [bo, idle] = [await player("Bo"), await player("Idle")];
  await wall.start(300, bo);
  await bo.play(3);
  await eventually(() => wall.names("room-table"), ["Ada", "Bo"]);
  await wall.end();
  const totals = await wall.scores();
  await bo.browser.context.setOffline(true);
  await wall.openPanel();
  await wall.click("#remove-many summary", "#clear-absent", "#confirm");
  await eventually(() => wall.rows("room-players"), ["Idle", "Ada"]);
  await wall.click("#forget-idle", "#confirm");
  await eventually(idle.notice, /You can join again/);
  await bo.browser.context.setOffline(false);
  await eventually(() => wall.rows("room-players"), ["Bo", "Ada"]);
  assert.deepEqual(await wall.scores("room-totals"), totals);
});

test("Approve all gives names back to their players, but none that another phone is using", async (t) => {
  const { wall, player, phone } = await openRoom(t, device);
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  await ada.page.close();
  const [back, impostor] = [await phone(), await phone()];
  for (const [claimer, name] of [
    [back, "ada"],
    [impostor, "Bo"],
  ]) {
    await claimer.ask(name);
    await claimer.click("#this-is-me");
    await eventually(claimer.notice, /Ask the host to approve you/);
  }
  await back.reload();
  await eventually(() => wall.text("waiting-count"), "2 waiting");
  await wall.openPanel();
  await wall.click("#approve-all");
  await eventually(() => back.text("own-name"), "Ada");
  assert.match((await wall.rows("waiting-rows")).join(), /^Bo.*Another phone is connected/);
  await wall.pressIn("waiting-rows", "Bo", "Decline");
  await eventually(impostor.notice, /did not confirm/);
  assert.equal(await bo.text("own-name"), "Bo");
});

test("between rounds a player corrects their name, or hands the phone on and keeps their total", async (t) => {
  const { wall, player } = await openRoom(t, device);
  const phone = await player("Aad");
  await wall.start(300, phone);
  await phone.play(10);
  const score = await phone.number("score");
  assert.equal(await phone.isVisible("not-me"), false);
  await wall.end();
  await phone.click("#correct-name");
  await phone.join("Ada");
  await eventually(() => wall.scores("room-totals"), [["Ada", score]]);
  await phone.click("#not-me");
  await phone.page.keyboard.type("Bo\n");
  await phone.reaches("lobby");
  await eventually(
    () => wall.scores("room-totals"),
    [
      ["Ada", score],
      ["Bo", 0],
    ],
  );
});

test("the one-use link makes one phone a host, and no secret is on the wall or in an address", async (t) => {
  const { server, wall, bot, code } = await openRoom(t, device);
  await bot("Ada", 3);
  const key = (await wall.storage())[`dial2048-host:${code}`];
  assert.match(key, /^\w{32}$/);
  for (const secret of [key, server.ownerLink.split("=")[1]])
    assert.ok(!(wall.page.url() + (await wall.page.content())).includes(secret));

  await wall.openPanel();
  await wall.click("#on-phone summary", "#toggle-pass");
  await eventually(() => wall.attribute("pass-link", "href"), /#pass=/);
  const link = (await wall.attribute("pass-link", "href")).replace(server.url, "");
  const url = server.url.replace("127.0.0.1", "classroom.test");
  const own = await visit(Wall, await device(t, { url, ...PHONE }), link);
  await own.ready();
  assert.equal(own.page.url(), `${url}host?room=${code}`);
  await eventually(() => wall.isVisible("panel"), false);
  assert.equal(await own.isVisible("panel"), true);
  await wall.openPanel();
  assert.equal(await wall.isVisible("pass-link"), false);
  await own.start(60);
  await eventually(() => own.names("room-table"), ["Ada"]);
  assert.equal(await own.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await own.end();
  await own.show("lobby");
  await eventually(wall.stage, "lobby");

  const pupil = await visit(Wall, await device(t, { url, ...PHONE }), link);
  await eventually(pupil.notice, /used up/);
  assert.deepEqual([await pupil.page.isEnabled("#new-room"), await pupil.rows("earlier")], [false, []]);

  assert.equal(await wall.isVisible("panel"), false, "the round that the phone started has closed it");
  await wall.openPanel();
  await wall.click("#revoke");
  await eventually(own.notice, /no longer a host/);
});

test("a switch that the server never heard of goes back, and a name being typed does not stop a round", async (t) => {
  const { wall, player } = await openRoom(t, device);
  const ada = await player("Ada");
  await wall.openPanel();
  await wall.page.route("**/host", (route) =>
    route.request().postData().includes("approve-names") ? route.abort() : route.continue(),
  );
  await wall.click("#approve-names");
  await eventually(wall.notice, /may not have reached the server/);
  await eventually(() => wall.page.isChecked("#approve-names"), false);

  await ada.click("#not-me");
  await ada.page.locator("#player").pressSequentially("x");
  await wall.start(300, ada);
  await ada.play(3);
  assert.equal(await ada.number("moves"), 3);
});

test("a phone on a network that has guessed too many codes is told so, and not that it is offline", async (t) => {
  const { server, phone } = await openRoom(t, device);
  while ((await fetch(`${server.url}rooms/BBBBB/totals.csv`, { headers: { "dial-secret": "" } })).status !== 429);
  const late = await phone();
  await eventually(late.notice, /Too many wrong codes/);
  const tries = [];
  late.page.on("request", (request) => tries.push(request));
  await eventually(() => tries.length >= 3, true);
  assert.match(await late.notice(), /Too many wrong codes/);
});

test("deleting a room asks first, and then tells its phones", async (t) => {
  const { wall, computer, code, player } = await openRoom(t, device);
  const ada = await player("Ada");
  const otherTab = await visit(Wall, computer, `host?room=${code}`);
  await otherTab.click("#room-players button");
  await wall.openPanel();
  await wall.pressButton("Delete this room");
  await wall.pressButton("Delete for good");
  await eventually(() => otherTab.isVisible("player-dialog"), false);
  await eventually(ada.notice, /has been deleted/);
  await eventually(() => wall.isVisible("new-room"), true);
  await wall.page.reload();
  await eventually(() => wall.isVisible("start"), true);
  assert.deepEqual([await wall.rows("earlier"), Object.keys(await wall.storage())], [[], ["dial2048-owner"]]);
});
