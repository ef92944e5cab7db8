// A review, and the lesson that it leads to. Which moves the coach prefers is read from the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
const SWIPES = { up: [0, -90], right: [90, 0], down: [0, 90], left: [-90, 0] };
const arrow = (tab) => tab.attribute("hint-move", "data-direction");
const arrowKey = (direction) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;

async function carelessGame(t, options) {
  const tab = await open(t, "#level=60&seed=1", options);
  await tab.play(Infinity);
  return tab;
}

/** Returns the move and the direction of each mistake. */
async function review(tab, button = "#result-review") {
  await tab.click(button);
  await tab.page.waitForSelector("#review-done");
  const rows = await tab.page.locator("#mistake-rows button").allTextContents();
  return rows
    .map((row) => row.match(/Move (\d+)[^]*moved (\w+)/))
    .map(([, move, played]) => ({ move: Number(move), played }));
}

test("a review charts a game, and opens a mistake for another try", async (t) => {
  const tab = await carelessGame(t);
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
  assert.deepEqual(
    [await tab.number("moves"), await tab.text("badge"), (await tab.games()).length],
    [move, "Taken over", 2],
  );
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

test("Next and Previous walk through every mistake, and Escape returns to the game as it was", async (t) => {
  const tab = await carelessGame(t);
  const before = await tab.snapshot();
  const mistakes = await review(tab);
  assert.ok(mistakes.length > 1);
  await tab.click("#mistake-rows button");
  assert.ok(await tab.page.isDisabled("#undo"));
  for (const [index, { move }] of mistakes.entries()) {
    if (index > 0) await tab.page.$eval("#redo", (next) => next.click());
    assert.deepEqual(
      [await tab.text("replay-caption"), await tab.number("moves")],
      [`Mistake ${index + 1} of ${mistakes.length} · move ${move}`, move - 1],
    );
  }
  assert.ok(await tab.page.isDisabled("#redo"));
  await tab.click("#undo");
  assert.equal(await tab.number("moves"), mistakes.at(-2).move - 1);
  await tab.press("Escape", "Escape");
  assert.deepEqual([await tab.snapshot(), await tab.text("badge"), (await tab.games()).length], [before, "", 1]);
});

test("from a friend's replay, playing on leaves the way back to the lesson, the review and the replay", async (t) => {
  const friend = await carelessGame(t);
  const tab = await open(t, new URL(await friend.share()).hash);
  const mistakes = await review(tab, "#replay-review");
  await tab.click("#mistake-rows button", "#hint");
  const best = await arrow(tab);
  await tab.click("#take-over", "#hint");
  await eventually(() => arrow(tab), best);
  await tab.press(arrowKey(best));
  assert.equal(await tab.text("bring-back-text"), "Back to the lesson");
  await tab.click("#bring-back");
  assert.match(await tab.text("replay-caption"), /^Mistake 1 of/);

  // Without a coach, only a review that was kept can be shown.
  await tab.page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await tab.press("Escape", "Escape");
  assert.deepEqual(await review(tab, "#replay-review"), mistakes);
  await tab.press("Escape");
  assert.deepEqual([await tab.text("badge"), await tab.snapshot()], ["Replay", await friend.snapshot()]);
});

test("a game that autoplay played has no mistakes", async (t) => {
  const tab = await open(t, "#rules=classic&size=3&seed=1");
  await tab.openSheet();
  await tab.page.selectOption("#autoplay-speed", "max");
  await tab.click("#autoplay");
  const goOn = () => (
    document.querySelector("[data-state=won] #keep-going")?.click(),
    document.getElementById("status").dataset.state
  );
  await eventually(() => tab.page.evaluate(goOn), "over", 300_000);
  await tab.click("#result-review");
  await eventually(() => tab.isVisible("review-done"), true, 300_000);
  assert.deepEqual(
    [
      await tab.isVisible("no-mistakes"),
      await tab.page.locator("#mistake-rows button").count(),
      await tab.text("accuracy"),
    ],
    [true, 0, "100%"],
  );
});

/** Runs in the page: holds back the tenth question to the coach until `letThrough` is called. */
function holdTenthQuestion() {
  const { postMessage } = Worker.prototype;
  let count = 0;
  Worker.prototype.postMessage = function (...question) {
    if (++count === 10) window.letThrough = () => postMessage.apply(this, question);
    else postMessage.apply(this, question);
  };
}

async function reviewHalfWay(tab) {
  await tab.page.evaluate(holdTenthQuestion);
  await tab.click("#result-review");
  await eventually(() => tab.page.evaluate(() => "letThrough" in window), true);
}

test("a review carries on after the page was suspended", async (t) => {
  const phone = await device(t);
  await phone.context.clock.install();
  const tab = await phone.open("#size=3&level=60&seed=1");
  await tab.play(Infinity);
  await reviewHalfWay(tab);
  await phone.context.clock.fastForward("05:00");
  await tab.page.evaluate(() => window.letThrough());
  await tab.page.waitForSelector("#review-done");
  assert.equal(await tab.notice(), "");
});

test("a review that is cancelled resumes where it was", async (t) => {
  const tab = await carelessGame(t);
  await reviewHalfWay(tab);
  const progress = await tab.attribute("review-progress", "value");
  await tab.click("#review-running button", "#result-review");
  assert.deepEqual([await tab.attribute("review-progress", "value"), progress > 0], [progress, true]);
  await tab.page.evaluate(() => window.letThrough());
  await tab.page.waitForSelector("#review-done");
});

test("on a laptop the report and what follows each move stand beside the board", async (t) => {
  const tab = await carelessGame(t, { viewport: { width: 1280, height: 800 } });
  const isBeside = async (selector) => {
    const [board, box] = await Promise.all(["#board", selector].map((it) => tab.page.locator(it).boundingBox()));
    return (await tab.isVisible("board")) && box.x >= board.x + board.width;
  };
  await review(tab);
  assert.ok(await isBeside("#report"));
  await tab.click("#mistake-rows button", "#hint");
  await tab.page.waitForSelector("#why-better [data-new]");
  assert.ok(await isBeside("#why"));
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
