// The second press of a double tap destroys nothing, and does not close the dialog that the first opened.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ABOUT_TO_WIN, PHONE, setUp } from "./harness.mjs";

const device = setUp();

/** Its animations stand still until `settle`, so no second press comes too late on a busy machine. */
async function open(t, options) {
  const tab = await (await device(t, options)).open("#seed=1");
  const browser = await tab.page.context().newCDPSession(tab.page);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  return tab;
}

async function press(tab, [x, y], times) {
  await tab.settle();
  const isTouch = await tab.page.evaluate(() => navigator.maxTouchPoints > 0);
  if (isTouch) for (let tap = 0; tap < times; tap++) await tab.page.touchscreen.tap(x, y);
  else await tab.page.mouse.click(x, y, { clickCount: times });
}

/** Whether a press on it would reach it. */
const takesPresses = (tab, selector) =>
  tab.page.$eval(selector, (element) => getComputedStyle(element).pointerEvents !== "none");

async function leaveGames(tab) {
  for (const seed of [2, 3, 4]) await tab.follow(`#seed=${seed}`).then(() => tab.play(seed));
  await tab.openSheet("games");
}

for (const [kind, options] of [
  ["click", { viewport: { width: 900, height: 640 } }],
  ["tap", PHONE],
]) {
  test(`a double ${kind} on the menu's button leaves the menu open, and a later ${kind} closes it`, async (t) => {
    const tab = await open(t, options);
    await press(tab, await tab.centre("#menu"), 2);
    assert.equal(await tab.isVisible("sheet"), true);
    await press(tab, [2, 2], 1);
    await tab.page.waitForSelector("#sheet", { state: "hidden" });
  });

  test(`a double ${kind} that opens the dialog does not close it by its backdrop`, async (t) => {
    const tab = await open(t, options);
    await tab.page.locator("#menu").press("Enter");
    await (kind === "tap" ? tab.page.touchscreen.tap(2, 2) : tab.page.mouse.click(2, 2));
    assert.equal(await tab.isVisible("sheet"), true);
  });

  test(`a double ${kind} on Delete deletes one game`, async (t) => {
    const tab = await open(t, options);
    await leaveGames(tab);
    const [rows, button] = [tab.page.locator("#game-rows li"), "#game-rows li:nth-child(2) [name=delete]"];
    const before = await rows.count();
    await tab.settle();
    await tab.page.locator(button).scrollIntoViewIfNeeded();
    await press(tab, await tab.centre(button), 2);
    assert.equal(await rows.count(), before - 1);
  });

  test(`a double ${kind} on Keep going leaves the dial alone`, async (t) => {
    const tab = await open(t, options);
    await tab.follow(ABOUT_TO_WIN);
    const level = await tab.text("level");
    await tab.press("ArrowLeft");
    await tab.settle();
    await press(tab, await tab.centre("#keep-going"), 2);
    assert.deepEqual([await tab.isVisible("result"), await tab.text("level")], [false, level]);
  });

  test(`a double ${kind} on Undo undoes twice`, async (t) => {
    const tab = await open(t, options);
    await tab.play(40);
    await press(tab, await tab.centre("#undo"), 2);
    assert.equal(await tab.number("moves"), 38);
  });
}

test("only the buttons that cost something wait as they appear, with reduced motion too", async (t) => {
  const tab = await open(t, { reducedMotion: "reduce" });
  const ready = (...selectors) => Promise.all(selectors.map((selector) => takesPresses(tab, selector)));
  await tab.play(3);
  await tab.page.locator("#menu").press("Enter");
  assert.deepEqual(await ready("#end-game", "#share"), [false, true]);
  await tab.settle();
  assert.deepEqual(await ready("#end-game"), [true]);
  await tab.press("Escape");
  assert.deepEqual(await ready("#undo", "#hint", "#new-game"), [false, false, true]);
  await tab.settle();
  assert.deepEqual(await ready("#undo", "#hint"), [true, true]);
});
