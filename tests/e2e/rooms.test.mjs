// Rounds in a live room, with all that can go wrong in one.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Tab, eventually, setUp } from "./harness.mjs";
import { Phone, Wall, openRoom, visit } from "./live-room.mjs";
import { proxy } from "./proxy.mjs";
import { hostStandings } from "./standings-server.mjs";

// A name that is not loopback makes the page an insecure context, as on a classroom's network.
const device = setUp(["--host-resolver-rules=MAP classroom.test 127.0.0.1", "--no-proxy-server"]);
const byScore = (rows) => rows.toSorted(([, a], [, b]) => b - a);
const scoresOf = (phones) =>
  Promise.all(Object.entries(phones).map(async ([name, phone]) => [name, await phone.number("score")]));
const asTable = async (wall, id) => Object.fromEntries(await wall.scores(id));

test("a host and three phones play two rounds, through a reload, a phone offline and a restart", async (t) => {
  const { server, wall, player } = await openRoom(t, device);
  const phones = {
    Ada: await player("Ada"),
    张伟: await player("张伟", { locale: "zh-CN", url: server.url.replace("127.0.0.1", "classroom.test") }),
    Cy: await player("Cy"),
  };
  const { Ada: ada, 张伟: wei, Cy: cy } = phones;
  assert.deepEqual(await wei.page.evaluate(() => [isSecureContext, document.documentElement.lang]), [false, "zh-CN"]);
  await eventually(() => wall.rows("room-players"), ["Cy", "张伟", "Ada"]);
  await ada.play(5);

  await wall.start(300, ada, wei, cy);
  assert.equal(await ada.number("moves"), 0, "the warm-up does not count");
  assert.deepEqual(await ada.cells(), await wei.cells());
  assert.match(await ada.text("clock"), /^[45]:\d\d$/);

  await ada.page.fill("#difficulty", "85");
  await ada.page.focus("#board");
  await ada.play(12);
  const before = await ada.snapshot();
  await ada.reload();
  await eventually(() => ada.snapshot(), before);

  await cy.play(2);
  await eventually(() => cy.isVisible("place"), true);
  await cy.browser.context.setOffline(true);
  await eventually(cy.notice, /No connection\. Play on/);
  await cy.play(18);
  assert.deepEqual([await cy.number("moves"), await cy.text("place")], [20, "?"]);

  await server.stop();
  await eventually(wall.notice, /The server does not answer/);
  await wei.play(8);
  await server.start();
  await cy.browser.context.setOffline(false);
  const first = await scoresOf(phones);
  await eventually(() => asTable(wall), Object.fromEntries(first));
  await wall.reload();
  await eventually(() => asTable(wall), Object.fromEntries(first));
  assert.match(
    (await wall.rows("room-table")).find((row) => row.includes("Ada")),
    /Chaos/,
  );

  await wall.end();
  for (const [name, score] of first) {
    await phones[name].reaches("over");
    await eventually(() => phones[name].number("place"), 1 + first.filter(([, other]) => other > score).length);
    assert.equal(await phones[name].notice(), "");
  }

  await wall.start(0, ada, wei, cy);
  await ada.play(3);
  assert.deepEqual([await ada.isVisible("moves-left"), await ada.number("moves-left")], [true, 497]);
  for (const phone of [ada, wei, cy]) await phone.finish();
  assert.equal(await cy.isVisible("again"), false, "with no clock there is one game each");
  await eventually(wall.stage, "podium");
  const second = await scoresOf(phones);
  const totals = byScore(first.map(([name, score], index) => [name, score + second[index][1]]));
  assert.equal(await wall.isVisible("room-totals"), false);
  await wall.show("totals");
  await eventually(() => wall.scores(), totals);
  await wall.openPanel();
  assert.deepEqual(await wall.scores("room-totals"), totals);

  const download = wall.page.waitForEvent("download");
  await wall.pressButton("Download CSV");
  const lines = (await readFile(await (await download).path(), "utf8")).trim().split("\r\n");
  assert.deepEqual(
    lines.slice(1).map((line) => line.split(",").slice(1, 3).join()),
    totals.map(String),
  );
});

test("a phone's own clock does not matter, and the server's ends the round", async (t) => {
  const { server, wall, player } = await openRoom(t, device);
  const ada = await player("Ada", { init: "{ const { now } = Date; Date.now = () => now() + 86_400_000; }" });
  await wall.start(60, ada);
  await ada.finish();
  const first = await ada.number("score");
  await ada.click("#again");
  await ada.play(2);
  assert.deepEqual([await ada.number("moves"), await ada.state()], [2, "playing"]);
  await server.stop();
  await server.start({ DIAL2048_AHEAD_MS: "60000" });
  await ada.reaches("over");
  await eventually(wall.stage, "podium");
  assert.deepEqual(await wall.scores(), [["Ada", first]]);
  await eventually(() => ada.number("score"), first);

  // The wall replays the game that counted, and not the last.
  await wall.showWinner();
  await wall.page.evaluate(() => {
    const later = performance.now() + 100_000;
    performance.now = () => later;
  });
  await eventually(() => wall.number("replay-score"), first);
});

test("the newest tab takes the seat with its unsent moves, and the older one stops", async (t) => {
  const { wall, player, code } = await openRoom(t, device);
  const older = await player("Ada");
  await wall.start(300, older);
  await older.page.route("**/play", (route) => route.abort());
  await eventually(older.notice, /No connection/);
  await older.play(9);
  const game = await older.snapshot();

  const newer = await visit(Phone, older.browser, `join?room=${code}`);
  await newer.reaches("playing");
  assert.deepEqual(await newer.snapshot(), game);
  await eventually(() => wall.scores(), [["Ada", game.numbers[0]]]);
  await eventually(() => older.text("cover-title"), /another tab/);
  await older.press("ArrowLeft", "ArrowDown");
  assert.deepEqual(await older.snapshot(), game);

  await newer.play(3);
  await older.page.unrouteAll();
  await older.click("#play-here");
  await eventually(() => older.number("moves"), 12);
  await eventually(() => newer.isVisible("play-here"), true);
});

test("the newest tab plays, and no other, while an older one is turning its dial", async (t) => {
  const { player, code } = await openRoom(t, device);
  const tabs = [await player("Ada")];
  const arePlaying = () => Promise.all(tabs.map(async (tab) => !(await tab.isVisible("play-here"))));
  for (let opened = 0; opened < 3; opened++) {
    await tabs.at(-1).page.evaluate(() => {
      const dial = document.getElementById("difficulty");
      setInterval(() => {
        dial.value = (dial.valueAsNumber + 1) % 100;
        dial.dispatchEvent(new Event("input"));
      }, 8);
    });
    tabs.push(await visit(Phone, tabs[0].browser, `join?room=${code}`));
    await eventually(() => tabs.at(-1).text("own-name"), "Ada");
    await eventually(arePlaying, [false, true]);
    await tabs[1].play(2);
    assert.equal(await tabs[1].number("moves"), 2);
    Object.assign(tabs[1], { browser: tabs[0].browser });
    await tabs.shift().page.close();
  }
});

test("nobody moves during the countdown, and ending it then asks nothing", async (t) => {
  const { wall, player } = await openRoom(t, device, { given: { DIAL2048_COUNTDOWN_MS: "600000" } });
  const ada = await player("Ada");
  await wall.start(300);
  await eventually(wall.stage, "countdown");
  await eventually(() => ada.text("cover-title"), /^\d+$/);
  await ada.press("ArrowLeft", "ArrowDown");
  assert.equal(await ada.number("moves"), 0);
  await wall.click("#round-end");
  await eventually(wall.stage, "lobby");
  await eventually(() => ada.isVisible("cover"), false);
});

test("End now asks while people play, and phones follow the wall", async (t) => {
  const { wall, player } = await openRoom(t, device);
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  await wall.start(300, ada, bo);
  await ada.finish();
  await wall.click("#round-end");
  await wall.pressButton("Cancel");
  await bo.play(2);
  assert.equal(await bo.number("moves"), 2);
  await wall.end();
  await eventually(() => bo.text("cover-title"), /^You made a \d+ tile!$/);
  assert.deepEqual([await bo.text("place"), await bo.isVisible("place")], ["2", false]);

  await wall.start(300, ada, bo);
  await bo.play(12);
  await wall.end();
  assert.deepEqual(await wall.names("room-table"), ["Bo"]);
  await eventually(() => ada.text("cover-title"), "No points");
  assert.equal(await ada.text("place"), "");
  await wall.show("totals");
  await eventually(() => ada.text("cover-title"), /^[\d,]+ points so far$/);
  await eventually(() => bo.text("place-box"), "Overall 2 of 2");
  assert.deepEqual([await bo.text("place"), await bo.isVisible("clock")], ["2", false]);
  await wall.show("lobby");
  await bo.reaches("lobby");
  assert.equal(await bo.isVisible("place"), false);
  await wall.show("podium");
  await eventually(() => bo.text("cover-title"), "Your best yet!");
});

test("with no clock the wall waits for a phone that has dropped, and one that misses the end is told", async (t) => {
  const { wall, player } = await openRoom(t, device);
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  await wall.start(0, ada, bo);
  await bo.browser.context.setOffline(true);
  await ada.finish();
  await eventually(() => wall.text("table-note"), /Waiting up to two minutes .*: 1$/);
  await bo.finish();
  await eventually(bo.notice, /No connection to the room\. Check the Wi-Fi/);
  await bo.browser.context.setOffline(false);
  await eventually(wall.stage, "podium");
  assert.equal((await asTable(wall)).Bo, await bo.number("score"));

  await bo.page.close();
  await wall.start(300, ada);
  await ada.play(10);
  const arrived = await ada.number("score");
  await eventually(async () => (await asTable(wall)).Ada, arrived);
  await ada.browser.context.setOffline(true);
  await eventually(ada.notice, /No connection/);
  await ada.play(10);
  await wall.end();
  await ada.browser.context.setOffline(false);
  await eventually(ada.notice, /You were offline when the round ended/);
  assert.deepEqual([await ada.number("score"), await ada.number("moves")], [arrived, 10]);
});

test("a game opens as a replay to review, and leaves the phone's Daily attempt as it was", async (t) => {
  const { wall, player, computer } = await openRoom(t, device);
  const ada = await player("Ada");
  const daily = await ada.browser.open("#contest=today");
  await daily.play(6);
  const attempt = await daily.snapshot();
  await wall.start(0, ada);
  await ada.finish();
  const score = await ada.number("score");

  await eventually(wall.stage, "podium");
  await wall.show("lobby");
  const openReview = () =>
    ada.click("#replay").then(() => ada.page.frameLocator("#review iframe").locator("#status[data-state]").waitFor());
  await openReview();
  await ada.click("#back-to-room");
  await ada.reload();
  await openReview();
  const replay = new Tab(ada.page.frames()[1]);
  await eventually(() => replay.isVisible("review-done"), true);
  await replay.click("#close-replay");
  assert.equal(await replay.number("score"), score);
  await daily.reload();
  assert.deepEqual(await daily.snapshot(), attempt);
  assert.match(await daily.text("attempt-note"), /One attempt/);

  await wall.openPanel();
  await wall.click("#replays summary");
  const watching = computer.context.waitForEvent("page");
  await wall.click("#replay-rows a");
  const watched = new Tab(await watching);
  await watched.ready();
  assert.equal(await watched.number("score"), score);

  await wall.start(60, ada);
  await eventually(() => ada.page.frames().length, 1);
});

test("a finger swipes and turns the dial, and the warm-up says which way", async (t) => {
  const ada = await (await openRoom(t, device)).player("Ada");
  for (const way of [
    [-80, 0],
    [0, 80],
    [80, 0],
    [0, -80],
    [-80, 0],
    [0, 80],
  ])
    await ada.swipe(await ada.centre("#board"), way);
  assert.ok((await ada.number("moves")) >= 3);
  assert.match(await ada.text("tip"), /Turn the dial up/);
  const { x, y, width, height } = await ada.page.locator("#ticks").boundingBox();
  const knob = [x + (width * (await ada.level())) / 100, y + height / 2];
  await ada.swipe(knob, [x + width + 10 - knob[0], 0]);
  assert.deepEqual([await ada.level(), await ada.text("bonus-rate")], [100, "200%"]);
  assert.match(await ada.text("tip"), /adds 200% of its number/);
});

test("with storage blocked a phone still plays, and is warned not to reload", async (t) => {
  const { wall, player } = await openRoom(t, device);
  const ada = await player("Ada", {
    init: "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
  });
  assert.match(await ada.notice(), /cannot save/);
  await wall.start(300, ada);
  await ada.play(5);
  await eventually(() => wall.scores(), [["Ada", await ada.number("score")]]);
});

test("the host plays too, and a browser that has lost its key reopens the room", async (t) => {
  const { server, wall, computer, bot, code } = await openRoom(t, device);
  await bot("Friend", 3);
  const opening = computer.context.waitForEvent("page");
  await wall.openPanel();
  await wall.click("#play-too");
  const own = await new Phone(await opening).join("Host");
  await wall.start(300, own);
  await own.press("ArrowLeft", "ArrowDown", "ArrowRight");
  assert.ok((await own.number("moves")) > 0);

  const another = await visit(Wall, await device(t, { url: computer.url }), server.ownerLink);
  await another.page.getByRole("link", { name: code }).click();
  await eventually(async () => (await another.names("room-table")).sort(), ["Friend", "Host"]);
});

test("behind a bare proxy that passes no WebSocket, a round works, and only the owner's link hosts", async (t) => {
  const server = await hostStandings(t);
  const { url: local, sockets } = await proxy(t, server.url);
  const url = local.replace("127.0.0.1", "classroom.test");
  const computer = await device(t, { url });
  const wall = await visit(Wall, computer, "host");
  await eventually(() => wall.isVisible("may-not-make"), true);
  assert.match(await wall.text("may-not-make"), /the link after “Rooms:”/);
  // It is pasted into the same tab, from the end of a sentence.
  await wall.page.goto(`${url}${server.ownerLink}.`);
  await wall.page.waitForSelector("#new-room");
  await wall.click("#new-room");
  await wall.ready();
  const code = await wall.text("room-code");
  assert.equal(wall.page.url(), `${url}host?room=${code}`);
  assert.equal(await wall.attribute("room-link", "href"), `${url}join?room=${code}`);

  const ada = await visit(Phone, await device(t, { url }), `JOIN?ROOM=${code.toLowerCase()}`);
  await wall.start(0, await ada.join("Ada"));
  await ada.finish();
  await eventually(wall.stage, "podium");
  assert.deepEqual([await wall.scores(), sockets], [[["Ada", await ada.number("score")]], []]);

  const stranger = await visit(Wall, await device(t, { url }), `host?room=${code}`);
  await eventually(() => stranger.isVisible("may-not-make"), true);
  assert.deepEqual([await stranger.rows("earlier"), await stranger.isVisible("new-room")], [[], false]);

  const cutShort = await visit(Wall, computer, server.ownerLink.slice(0, -3));
  await eventually(cutShort.notice, /cut short/);
  const remembered = await visit(Wall, computer, "host");
  await eventually(async () => (await remembered.rows("earlier")).join(), /Players: 1/);
});

test("with --open-rooms a room works behind a proxy, under a sub-path", async (t) => {
  const { url } = await proxy(t, (await hostStandings(t, "--behind-proxy", "--open-rooms")).url);
  const computer = await device(t, { url });
  const wall = await visit(Wall, computer, "host");
  await wall.click("#new-room");
  await wall.ready();
  const code = await wall.text("room-code");
  assert.equal(await wall.attribute("room-link", "href"), `${url}join?room=${code}`);
  const ada = await visit(Phone, await device(t, { url }), `join/?room=${code}`);
  await wall.start(0, await ada.join("Ada"));
  await ada.finish();
  await eventually(wall.stage, "podium");
  await wall.show("lobby");
  assert.ok((await ada.page.locator("#replay:visible").evaluate((link) => link.href)).startsWith(`${url}#replay=`));

  const list = await visit(Wall, computer, "host");
  await eventually(async () => (await list.rows("earlier")).map((row) => row.trim()), [code]);
});
