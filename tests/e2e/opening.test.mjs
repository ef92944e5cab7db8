// The opening, which a first visit plays until the app arrives, and its hand-over.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playWell } from "../../tools/bot.mjs";
import { MOVING, PHONE, SHARED, Tab, blockStorage, eventually, setUp } from "./harness.mjs";
import { SEED, beginOn, gameIn, pressKeys, storedGames } from "./opening.mjs";

// Otherwise an edge's pixels depend on how much of the page was painted with it.
const device = setUp(["--disable-partial-raster"]);
const begin = async (t, options) => beginOn(await device(t, options));

test("an early hand-over, a late one and none give the same game, also past its end", async (t) => {
  const [MIDWAY, OVER] = [40, 2000];
  const plain = await (await device(t)).open(`#seed=${SEED}`);
  await pressKeys(plain, 0, MIDWAY);
  const midway = await gameIn(plain);
  await pressKeys(plain, MIDWAY, OVER);
  assert.equal(await plain.state(), "over");
  const codeIn = async (tab) => (await tab.share()).match(/replay=\w+/)[0];

  for (const arrival of [0, 7, MIDWAY, 60, OVER, undefined]) {
    const { tab, arrive } = await begin(t);
    const stops = [0, 7, MIDWAY, 60, OVER];
    for (const [index, stop] of stops.entries()) {
      await pressKeys(tab, stops[index - 1] ?? 0, stop);
      assert.equal((await tab.state()) === null, !(stop > arrival));
      if (stop === arrival) await arrive();
      if (stop === MIDWAY) assert.deepEqual(await gameIn(tab), midway, `arrival at ${arrival}`);
    }
    assert.deepEqual(await gameIn(tab), await gameIn(plain), `arrival at ${arrival}`);
    if (arrival === undefined) {
      assert.deepEqual([await tab.text("line"), await tab.storage()], ["Game over", {}]);
      continue;
    }
    assert.deepEqual([await tab.panel(), await tab.records()], ["result", await plain.records()]);
    assert.equal(await codeIn(tab), await codeIn(plain));
  }
});

test("a win in the opening is told, and the app asks about it unless the player has gone on", async (t) => {
  for (const [keys, state] of [
    [0, "won"],
    [4, "playing"],
  ]) {
    const { tab, arrive } = await begin(t);
    await tab.page.evaluate(playWell, { until: "[data-line=moment]" });
    const wonAt = await tab.number("moves");
    assert.equal(await tab.text("line"), "You win!");
    await pressKeys(tab, 0, keys);
    const game = await gameIn(tab);
    await arrive();
    assert.deepEqual([await gameIn(tab), await tab.state()], [game, state]);
    assert.equal((await tab.number("moves")) > wonAt, keys > 0);
  }
});

test("New deals at once, and the app then keeps the finished game as well as the new one", async (t) => {
  const { tab, arrive } = await begin(t);
  await pressKeys(tab, 0, 2000);
  const finished = await gameIn(tab);
  await tab.click("#new-game");
  await tab.page.$eval("#move-left", (button) => button.click());
  await tab.press("ArrowRight", "Enter");
  const second = await gameIn(tab);
  assert.ok([1, 2].includes(await tab.number("moves")));
  await arrive();
  await tab.save();
  await tab.reload();
  assert.deepEqual(await gameIn(tab), second);
  await tab.click("#bring-back");
  assert.deepEqual([await gameIn(tab), await tab.state()], [finished, "over"]);
});

for (const [name, [options, keys]] of Object.entries({
  "a phone": [PHONE, 3],
  "a phone, with the line about the dial": [PHONE, 30],
  "a laptop in the dark": [{ colorScheme: "dark" }, 64],
  "a small phone in Chinese": [{ ...PHONE, viewport: { width: 320, height: 568 }, locale: "zh-CN" }, 10],
})) {
  test(`on ${name} the hand-over changes no pixel, nothing that a screen reader finds, and not the focus`, async (t) => {
    const { tab, arrive } = await begin(t, options);
    await pressKeys(tab, 0, keys);
    await tab.press("+", "+", "+", "+", "+");
    const cell = await tab.page.$("#cells td");
    await tab.tabTo("new-game");
    await tab.page.evaluate(() => document.fonts.ready);
    const look = async () => ({
      pixels: (await tab.page.screenshot()).toString("base64"),
      tree: await tab.page.locator("body").ariaSnapshot(),
      language: await tab.attribute("root", "lang"),
      focus: await tab.focused(),
    });
    const before = await look();
    await arrive();
    assert.deepEqual(await look(), before);
    assert.ok(await cell.evaluate((cell) => cell.isConnected));
  });
}

test("a move that is sliding as the app arrives goes on from frame to frame", async (t) => {
  async function framesOfMove(arrivesAt) {
    const phone = await device(t, MOVING);
    await phone.context.clock.install();
    const { tab, arrive } = await beginOn(phone);
    await tab.page.clock.pauseAt((await tab.page.evaluate(() => Date.now())) + 5000);
    await tab.press("ArrowLeft", "ArrowRight");
    const frames = [];
    for (let frame = 0; frame < 12; frame++) {
      if (frame === arrivesAt) await arrive();
      await tab.page.clock.runFor(16);
      frames.push(await tab.picture());
    }
    return frames;
  }
  const undisturbed = await framesOfMove(undefined);
  assert.ok(new Set(undisturbed).size > 8);
  assert.deepEqual(
    (await framesOfMove(2)).map((frame, at) => frame === undisturbed[at]),
    undisturbed.map(() => true),
  );
});

/** One finger goes through `points`, and the app arrives before the one at `arrivesAt`. */
async function dragAcrossHandOver({ tab, arrive }, points, arrivesAt) {
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const [index, [x, y]] of points.entries()) {
    if (index === arrivesAt) await arrive();
    await session.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a swipe across the hand-over is one move, and so is the next", async (t) => {
  const plain = await (await device(t)).open(`#seed=${SEED}`);
  await plain.press("ArrowLeft", "ArrowDown");
  assert.equal(await plain.number("moves"), 2);
  for (const arrivesAt of [1, 2, 3]) {
    const opening = await begin(t, PHONE);
    await dragAcrossHandOver(
      opening,
      [300, 296, 220, 100].map((x) => [x, 300]),
      arrivesAt,
    );
    await opening.tab.swipe([200, 250], [0, 120]);
    await eventually(() => gameIn(opening.tab), await gameIn(plain));
  }
});

test("a finger or the mouse goes on turning the dial, and the next move is played there", async (t) => {
  const along = async (tab) => {
    const { x, y, width, height } = await tab.page.locator("#difficulty").boundingBox();
    return [20, 35, 50, 70, 100].map((level) => [x + 18 + ((width - 36) * level) / 100, y + height / 2]);
  };
  const byFinger = await begin(t, PHONE);
  await dragAcrossHandOver(byFinger, await along(byFinger.tab), 3);

  const byMouse = await begin(t);
  const { mouse } = byMouse.tab.page;
  for (const [index, point] of (await along(byMouse.tab)).entries()) {
    if (index === 3) await byMouse.arrive();
    await mouse.move(...point);
    if (index === 0) await mouse.down();
  }
  await mouse.up();

  for (const { tab } of [byFinger, byMouse]) {
    await eventually(() => tab.text("level"), "100");
    assert.equal(await tab.number("moves"), 0);
    await tab.play(1);
    assert.deepEqual([await tab.number("moves"), await tab.level()], [1, 100]);
  }
});

for (const [id, press, read, expected] of [
  ["menu", (tab) => tab.click("#menu"), (tab) => tab.isVisible("menu-page"), true],
  ["daily", (tab) => tab.click("#undo", "#daily"), (tab) => tab.text("mode"), "Daily"],
  ["undo", (tab) => tab.press("u"), (tab) => tab.number("moves"), 1],
  ["hint", (tab) => tab.click("#hint"), (tab) => tab.page.isVisible("#hint-move[data-direction]"), true],
]) {
  test(`${id}, pressed early, shows that it was, and acts when the app arrives`, async (t) => {
    const { tab, arrive } = await begin(t);
    await tab.press("ArrowLeft", "ArrowDown");
    const shade = () => tab.page.$eval(`#${id}`, (button) => getComputedStyle(button).boxShadow);
    const waiting = () => tab.page.$$eval("[aria-busy]", (all) => all.map((button) => button.id));
    const before = await shade();
    await press(tab);
    assert.deepEqual([await waiting(), await tab.text("line")], [[id], "One moment…"]);
    assert.notEqual(await shade(), before);
    await arrive();
    await eventually(() => read(tab), expected);
    await eventually(waiting, []);
  });
}

test("to play on takes an early press back, so Undo never takes another move than was meant", async (t) => {
  const { tab, arrive } = await begin(t);
  await tab.press("ArrowLeft", "u", "ArrowDown");
  assert.equal(await tab.attribute("undo", "aria-busy"), null);
  await arrive();
  assert.deepEqual([await tab.number("moves"), await tab.text("badge")], [2, ""]);
});

test("an early Hint is for the game on show, and never for one that storage or a link brings", async (t) => {
  const phone = await device(t);
  const [hinting, pasting] = [await beginOn(phone), await beginOn(phone)];
  const other = await phone.open("#seed=5");
  await other.play(12);
  await other.save();

  const shown = await gameIn(hinting.tab);
  for (const { tab } of [hinting, pasting]) await tab.press("?");
  await pasting.tab.follow("#seed=6");
  for (const { arrive } of [hinting, pasting]) await arrive();
  await hinting.tab.page.waitForSelector("#hint-move[data-direction]");
  assert.deepEqual(await gameIn(hinting.tab), shown);
  await other.reload();
  assert.deepEqual([await other.number("moves"), await other.text("badge")], [12, ""]);
  assert.deepEqual([await pasting.tab.attribute("hint", "aria-busy"), await pasting.tab.text("badge")], [null, ""]);
});

test("an address with only a tracker in it has the opening", async (t) => {
  const phone = await device(t);
  const { tab } = await beginOn({ ...phone, url: `${phone.url}?utm_source=chat` });
  assert.deepEqual([await tab.state(), (await tab.cells()).length], [null, 16]);
});

test("where storage is blocked the game is handed over, and the app says that it is not saved", async (t) => {
  const { tab, arrive } = await begin(t, { init: blockStorage });
  await pressKeys(tab, 0, 8);
  const game = await gameIn(tab);
  await arrive();
  await tab.save();
  assert.deepEqual([await gameIn(tab), await tab.isVisible("not-saved")], [game, true]);
});

test("two first tabs keep a game each", async (t) => {
  const phone = await device(t);
  const [first, second] = [await beginOn(phone), await beginOn(phone)];
  await second.tab.click("#new-game");
  const games = [];
  for (const { tab, arrive } of [first, second]) {
    await pressKeys(tab, 0, 12);
    games.push(await gameIn(tab));
    await arrive();
    await tab.save();
  }
  for (const { tab } of [first, second]) await tab.reload();
  assert.deepEqual([await gameIn(first.tab), await gameIn(second.tab)], games);
  assert.equal((await storedGames(first.tab)).length, 2);
});

test("a link that is pasted meanwhile is followed when the app arrives, and the game is kept", async (t) => {
  const { tab, arrive } = await begin(t);
  await pressKeys(tab, 0, 12);
  const game = await gameIn(tab);
  await tab.follow("#rules=twin&size=5");
  await arrive();
  assert.equal(await tab.heading(), "Twin 5×5");
  await tab.click("#bring-back");
  assert.deepEqual(await gameIn(tab), game);
});

test("a link or a return has no opening, and a link says that its game is coming", async (t) => {
  const returning = await device(t);
  await (await returning.open()).save();
  for (const [{ context, url }, link, line] of [
    [await device(t), `${SHARED.game}&by=Ada`, "The game in this link is on its way…"],
    [await device(t), `${SHARED.game}&lang=zh`, "正在载入链接里的对局…"],
    [await device(t), "?contest=today", "The game in this link is on its way…"],
    [await device(t), "#lang=en", ""],
    [returning, "", ""],
  ]) {
    const tab = new Tab(await context.newPage());
    const held = new Promise((resolve) => tab.page.route("**/page_bg.wasm", resolve));
    await tab.page.goto(url + link);
    await eventually(() => tab.read("#line", "innerText"), line);
    await tab.press("ArrowLeft", "ArrowRight");
    assert.deepEqual([await tab.cells(), await tab.attribute("board", "width")], [[], null]);
    await (await held).continue();
    await tab.ready();
    assert.doesNotMatch(await tab.text("line"), /…/);
  }
});
