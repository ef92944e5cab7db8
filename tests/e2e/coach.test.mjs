// The coach in its real worker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, boardLink, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
const arrow = (tab) => tab.page.getAttribute("#hint-move", "data-direction");
const isAutoplaying = (tab) => tab.page.getAttribute("#autoplay", "aria-pressed");

async function autoplay(tab, speed) {
  await tab.choose("autoplay-speed", speed);
  await tab.click("#menu", "#autoplay");
}

test("the worker loads on first use, and a hint finds the one move there is", async (t) => {
  const tab = await open(t, boardLink("2 4 8 16 / 4 8 16 32 / 8 16 32 64 / . . . ."));
  assert.equal(tab.page.workers().length, 0);
  await tab.press("?");
  await eventually(() => arrow(tab), "down");
  await eventually(() => tab.text("speech"), "Hint: move down.");
  assert.ok(await tab.page.isVisible("#hint-move"));
  await tab.press("ArrowDown");
  assert.deepEqual([await arrow(tab), await tab.text("badge")], [null, "Practice"]);
});

for (const file of ["coach.js", "worker.js", "worker_bg.wasm"]) {
  test(`without ${file} a notice says so, the game goes on, and a later hint works`, async (t) => {
    const tab = await open(t, "#seed=1", { expectsErrors: true });
    await tab.page.context().route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    await tab.page.click("#hint");
    // Sooner than the page gives up on a silent worker.
    await eventually(tab.notice, /coach could not start/, 10_000);
    await tab.play(2);
    assert.deepEqual([await tab.number("moves"), await tab.text("badge")], [2, ""]);
    await tab.page.context().unrouteAll();
    await tab.page.click("#hint");
    await eventually(() => arrow(tab), /up|down|left|right/);
    assert.equal(await tab.notice(), "With help, this game sets no record.");
  });
}

test("autoplay wins a game at level 100, and stops there", async (t) => {
  const tab = await open(t, "#level=100&seed=1");
  await autoplay(tab, "max");
  await eventually(() => isAutoplaying(tab), "false", 300_000);
  assert.deepEqual([await tab.state(), await tab.text("badge"), await tab.number("best")], ["won", "Assisted", 0]);
});

test("on a phone, autoplay's speed is changed with the board in view", async (t) => {
  const tab = await open(t, "#size=6&seed=1", PHONE);
  await autoplay(tab, "slow");
  assert.deepEqual([await tab.isVisible("sheet"), await tab.page.inputValue("#speed-now")], [false, "slow"]);
  await tab.page.selectOption("#speed-now", "max");
  assert.deepEqual([await isAutoplaying(tab), await tab.page.inputValue("#autoplay-speed")], ["true", "max"]);
});
