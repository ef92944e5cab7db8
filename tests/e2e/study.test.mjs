// Studying any position: one of a reviewed game, or one that is set up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

async function reviewed(t, options) {
  const tab = await open(t, "#size=3&level=60&seed=1", options);
  await tab.play(Infinity);
  const length = await tab.number("moves");
  await tab.click("#result-review");
  await tab.page.waitForSelector("#review-done");
  return { tab, length };
}

test("a finger drags along the chart through the game", async (t) => {
  const { tab, length } = await reviewed(t, PHONE);
  await tab.click("#explore");
  await tab.page.tap("#study-scrub");
  assert.ok(Math.abs((await tab.number("moves")) - length / 2) <= 1);
  await tab.page.waitForSelector("#ways [data-grade=best]");
  await tab.settle();
  await tab.swipe(await tab.centre("#study-scrub"), [-190, 0]);
  assert.equal(await tab.text("study-caption"), `Move 1 of ${length}`);
});

test("by keys alone, a game is stepped through, another move tried, and the review reached again", async (t) => {
  const { tab, length } = await reviewed(t);
  await tab.tabTo("explore");
  await tab.press("Enter");
  const moment = await tab.number("moves");
  await tab.press("-", "-", "-", "+");
  assert.equal(await tab.text("study-caption"), `Move ${moment - 1} of ${length}`);
  await tab.page.waitForSelector("#ways [data-grade=best]");
  const other = tab.page.locator("#ways button:enabled:not(:has-text('played'))").first();
  const direction = await other.getAttribute("data-direction");
  await tab.press(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
  assert.match(await tab.text("study-caption"), /^Trying other moves/);
  await tab.press("Escape");
  assert.deepEqual([await tab.isVisible("review-done"), await tab.number("moves")], [true, length]);
});

for (const side of [3, 4, 5, 6]) {
  test(`a ${side}×${side} board is tapped in on the smallest phone, and the coach answers`, async (t) => {
    const tab = await open(t, "", { ...PHONE, viewport: { width: 320, height: 568 } });
    await tab.click("#menu", "#set-up");
    await tab.page.selectOption("#editor-size", String(side));
    await tab.settle();
    for (const tile of [64, 64, 2]) await tab.page.tap(`#editor-tiles [data-tile="${tile}"]`);
    await tab.page.tap("#editor-board button:last-of-type");
    await tab.page.tap('#editor-tiles [data-tile="128"]');
    await tab.page.tap("#ask-coach");
    assert.deepEqual(await tab.cells(), [64, 64, 2, ...Array(side * side - 4).fill(0), 128]);
    await eventually(() => tab.attribute("hint-move", "data-direction"), /^(up|right|down|left)$/);
  });
}

test("a board is typed in, and its link starts the same practice game for a friend", async (t) => {
  const tab = await open(t, "#seed=1");
  await tab.click("#menu", "#set-up", "#ask-coach");
  assert.match(await tab.notice(), /board is empty/);
  await tab.tabTo("editor-board");
  await tab.press(..."2048 256", "ArrowDown", ..."16", "Enter", "8", "Backspace");
  await tab.click("#share-position");
  const friend = await open(t, new URL(await tab.page.inputValue("#share-link")).hash);
  assert.deepEqual(await friend.cells(), [2048, 256, 0, 0, 0, 16, ...Array(10).fill(0)]);
  assert.deepEqual([await friend.text("badge"), await friend.heading()], ["Practice", "Classic 4×4"]);
  assert.equal(await tab.number("moves"), 0, "the keys made no move");
});
