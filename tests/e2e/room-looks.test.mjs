// Each screen of a live room fits its window, and passes axe.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { eventually, setUp } from "./harness.mjs";
import { Wall, openRoom, visit } from "./live-room.mjs";

const device = setUp();
const LONG_NAME = "Wolfgang Wilhelmina M";
const LONG_WORD = "Featherstonehaugh";

/** Runs in the wall's page. A name that is cut off or broken within a word may look like another. */
function faultsOfNames() {
  const faults = [];
  const buttons = document.getElementById("controls").getBoundingClientRect();
  for (const name of document.querySelectorAll("#wall .name, #leader")) {
    const box = name.getBoundingClientRect();
    if (box.width === 0) continue;
    if (box.bottom > buttons.top) faults.push(`${name.textContent} is under the buttons`);
    if (name.id === "leader") continue;
    for (const { 0: word, index } of name.textContent.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(name.firstChild, index);
      range.setEnd(name.firstChild, index + word.length);
      const [first, ...more] = range.getClientRects();
      if (more.length > 0 || first.right > box.right + 1) faults.push(`${word} is not whole in ${name.textContent}`);
    }
  }
  return faults;
}

async function faultsOf(tab, screen, ...mustShow) {
  await tab.settle();
  await tab.page.evaluate(axe.source);
  const { violations } = await tab.page.evaluate(() => window.axe.run({ preload: false }));
  const outside = await tab.page.$$eval(mustShow.join(), (elements) =>
    elements
      .filter((element) => {
        const { left, top, right, bottom, width } = element.getBoundingClientRect();
        return width === 0 || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((element) => `${element.id} is not in the window`),
  );
  const broken = violations.map(({ id, nodes }) => `${id} at ${nodes.map((node) => node.target)}`);
  const names = tab instanceof Wall && (await tab.isVisible("wall")) ? await tab.page.evaluate(faultsOfNames) : [];
  return [...broken, ...outside, ...names].map((fault) => `${screen}: ${fault}`);
}

for (const [colorScheme, locale, width, height] of [
  ["light", "en-US", 320, 568],
  ["dark", "zh-CN", 844, 390],
]) {
  test(`a room's screens fit and pass axe (${colorScheme}, ${locale}, a phone of ${width} px)`, async (t) => {
    const looks = { colorScheme, locale, reducedMotion: "reduce" };
    const { wall, computer, phone, bot } = await openRoom(t, device, looks);
    const own = await phone({ ...looks, viewport: { width, height } });
    const start = await visit(Wall, computer, "host");
    await start.page.waitForSelector("#earlier a");
    const faults = await faultsOf(start, "start", "#new-room");
    faults.push(...(await faultsOf(own, "name", "#player", "#join", "#board")));
    await own.join(LONG_NAME);
    for (let number = 1; number < 8; number++)
      await bot(`${number % 2 ? LONG_WORD : LONG_NAME} ${number}`, 20 - 2 * number);
    await eventually(async () => (await wall.rows("room-players")).length, 8);
    const [onPhone, onWall] = [
      ["#score", "#board", "#difficulty"],
      ["#room-code", "#room-link", "#qr"],
    ];
    faults.push(...(await faultsOf(own, "lobby", ...onPhone)));
    faults.push(...(await faultsOf(wall, "the wall's lobby", ...onWall, "#room-players li", "#board", "#round-start")));

    await wall.start(300, own);
    // The leader's caption is then at its longest.
    await own.finish();
    await own.click("#again");
    await own.play(1);
    await eventually(() => wall.text("leader"), /新的一局|new game/);
    await eventually(async () => (await wall.scores()).filter(([, score]) => score > 0).length, 4);
    faults.push(...(await faultsOf(own, "round", ...onPhone, "#clock", "#place")));
    faults.push(
      ...(await faultsOf(wall, "the wall's round", ...onWall, "#room-table li", "#clock", "#board", "#round-end")),
    );
    const smallest = await wall.page.$$eval("#room-table :is(.name, .score), #room-code, #clock", (texts) =>
      Math.min(...texts.map((text) => parseFloat(getComputedStyle(text).fontSize))),
    );
    assert.ok(smallest >= 30, `${smallest} px cannot be read from the back`);

    await wall.end();
    await own.page.waitForSelector("#cover[data-kind=gold]");
    faults.push(...(await faultsOf(own, "result", "#place", "#cover-detail")));
    await own.click("#not-me");
    faults.push(...(await faultsOf(own, "new player", "#player", "#join", "#keep-name")));
    faults.push(...(await faultsOf(wall, "podium", ...onWall, "#room-table .name", "#round-start")));
    const [[, first], [, last]] = await Promise.all(["#open-panel", "#round-start"].map((it) => wall.centre(it)));
    assert.equal(Math.round(first), Math.round(last), "the buttons stand in one row");
    await wall.click("#round-debrief");
    await eventually(wall.stage, "dots");
    faults.push(...(await faultsOf(wall, "dots", "#dots-chart", "#round-debrief")));
    await wall.click("#debrief-back");
    await eventually(wall.stage, "podium");
    await wall.showWinner();
    faults.push(...(await faultsOf(wall, "winner", "#board", "#replay-score", "#replay-dial", "#show-lobby")));
    await wall.openPanel();
    faults.push(...(await faultsOf(wall, "panel", "#lock")));
    assert.deepEqual(faults, []);
  });
}

test("from the warm-up to the result, a phone's board and dial stay where they are", async (t) => {
  const { wall, player } = await openRoom(t, device);
  const ada = await player(LONG_NAME);
  const boxes = () => Promise.all(["#board", "#difficulty"].map((it) => ada.page.locator(it).boundingBox()));
  const inWarmUp = await boxes();
  await wall.start(0, ada);
  await ada.play(10);
  await ada.page.waitForSelector("#place");
  assert.deepEqual(await boxes(), inWarmUp);
  await wall.end();
  await ada.page.waitForSelector("#cover[data-kind=gold]");
  assert.deepEqual([await boxes(), await ada.isVisible("cover-medal")], [inWarmUp, true]);
});

test("with text twice as large, the smallest phone shows the whole result, and nothing off its side", async (t) => {
  const { wall, player } = await openRoom(t, device);
  const ada = await player(LONG_NAME, { viewport: { width: 320, height: 568 }, isMobile: false });
  await ada.page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  assert.equal(await ada.read("html", "scrollWidth"), 320);
  await wall.start(0, ada);
  await ada.finish();
  await ada.page.waitForSelector("#cover[data-kind=gold]");
  assert.deepEqual(
    [await ada.read("html", "scrollWidth"), await ada.read("#cover", "scrollHeight")],
    [320, await ada.read("#cover", "clientHeight")],
  );
});

test("a phone keeps the theme and the language that its player picks", async (t) => {
  const ada = await (await openRoom(t, device)).player("Ada");
  const before = await ada.picture();
  await ada.page.selectOption("#theme", "dark");
  await eventually(async () => (await ada.picture()) !== before, true);
  await ada.page.getByRole("link", { name: "中文" }).click();
  await eventually(() => ada.text("waiting"), /已加入/);
  await eventually(() => ada.text("own-name"), "Ada");
  assert.equal(await ada.page.locator(":root[data-dark]").count(), 1);
});
