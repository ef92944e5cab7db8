// A review, and the lesson that it leads to. Which moves the coach prefers is read from the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
const SWIPES = { up: [0, -90], right: [90, 0], down: [0, 90], left: [-90, 0] };
const arrow = (tab) => tab.attribute("hint-move", "data-direction");

async function carelessGame(t, options, size = 3) {
  const tab = await open(t, `#size=${size}&level=60&seed=1`, options);
  await tab.play(Infinity);
  return tab;
}

/** Returns the move and the direction of each mistake. */
async function review(tab) {
  await tab.click("#result-review");
  await tab.page.waitForSelector("#review-done");
  const rows = await tab.page.locator("#mistake-rows button").allTextContents();
  return rows
    .map((row) => row.match(/Move (\d+)[^]*moved (\w+)/))
    .map(([, move, played]) => ({ move: Number(move), played }));
}

test("a review charts a game, and opens a mistake for another try", async (t) => {
  const tab = await carelessGame(t, {}, 4);
  const [{ move }] = await review(tab);
  assert.match(await tab.text("accuracy"), /^\d+%$/);
  assert.match(await tab.page.getAttribute("#review-plot path", "d"), /^M\d/);
  const costs = await tab.page.$$eval("#mistake-rows > *", (rows) => rows.map((row) => Number(row.dataset.cost)));
  assert.deepEqual(
    costs,
    costs.toSorted((one, other) => other - one),
  );
  assert.equal(await tab.page.locator("#mistake-rows > :visible").count(), 3);
  const picture = await tab.page.$$eval("#mistake-rows > :first-child i", (all) =>
    all.map((it) => Number(it.textContent)),
  );
  await tab.click("#mistake-rows button");
  assert.deepEqual(
    [await tab.number("moves"), await arrow(tab), await tab.isVisible("comparison")],
    [move - 1, null, false],
  );
  assert.deepEqual(await tab.cells(), picture);
  await tab.page.getByRole("button", { name: "Play from here" }).click();
  await tab.play(1);
  assert.deepEqual([await tab.number("moves"), (await tab.games()).length], [move, 2]);
});

test("a try is judged at once, and a swipe the way the arrow points plays the coach's move", async (t) => {
  const tab = await carelessGame(t, PHONE);
  const [{ move, played }] = await review(tab);
  await tab.click("#mistake-rows button");
  const swipe = async (direction) => tab.swipe(await tab.centre("#board"), SWIPES[direction]);
  await swipe(played);
  assert.match(await tab.text("replay-note"), new RegExp(`^No, ${played} is a mistake`));
  await tab.click("#hint");
  const best = await arrow(tab);
  await swipe(best);
  assert.equal(await tab.number("moves"), move);
  assert.match(await tab.text("replay-note"), new RegExp(`^Yes, moving ${best} is best! Why not ${played}`));
  const comparison = Object.fromEntries(
    await tab.page.$$eval("#comparison li", (rows) => rows.map((row) => [row.firstChild.textContent, row.className])),
  );
  assert.deepEqual(
    [Object.keys(comparison).sort(), comparison[best], comparison[played]],
    [Object.keys(SWIPES).sort(), "best", "bad"],
  );
});

test("on a laptop the report stands beside the board, and Show why puts what follows each move in its place", async (t) => {
  const tab = await carelessGame(t, { viewport: { width: 1280, height: 800 } });
  const boxOf = (selector) => tab.page.locator(selector).boundingBox();
  await review(tab);
  const board = await boxOf("#board");
  assert.ok((await tab.isVisible("board")) && (await boxOf("#report")).x >= board.x + board.width);
  await tab.click("#mistake-rows button", "#hint", "#show-why");
  await tab.page.waitForSelector("#why-better [data-new]");
  assert.deepEqual(await boxOf("#why"), board);
});

test("on a phone a finger scrolls the report, and Show why has the board's place until the next swipe", async (t) => {
  const tab = await carelessGame(t, { ...PHONE, viewport: { width: 390, height: 664 } });
  await review(tab);
  await tab.swipe(await tab.centre("#report"), [0, -120]);
  await eventually(() => tab.page.$eval("#report", (report) => report.scrollTop > 0), true);
  await tab.click("#hint", "#hint", "#show-why");
  await tab.page.waitForSelector("#why-played [data-new]");
  assert.deepEqual([await tab.isVisible("why"), await tab.isVisible("board")], [true, false]);
  await tab.swipe(await tab.centre("#why"), SWIPES.left);
  assert.deepEqual([await tab.isVisible("why"), await tab.isVisible("board")], [false, true]);
});
