// The coach in its real worker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, boardLink, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
const arrow = (tab) => tab.page.getAttribute("#hint-move", "data-direction");
const isAutoplaying = (tab) => tab.page.getAttribute("#autoplay", "aria-pressed");

async function autoplay(tab) {
  await tab.openSheet();
  await tab.page.selectOption("#autoplay-speed", "max");
  await tab.page.click("#autoplay");
}

test("the worker loads on first use, and a hint finds the one move there is", async (t) => {
  const tab = await open(t, boardLink("2 4 8 16 / 4 8 16 32 / 8 16 32 64 / . . . ."));
  assert.equal(tab.page.workers().length, 0);
  await tab.press("?");
  await eventually(() => arrow(tab), "down");
  await eventually(() => tab.text("speech"), "Hint: move down.");
  assert.ok(await tab.page.isVisible("#hint-move"));
  await tab.press("ArrowDown");
  assert.deepEqual([await arrow(tab), await tab.text("badge")], [null, "Assisted"]);
});

test("an answer that comes after the player has moved is dropped", async (t) => {
  const init = () => {
    const listen = Worker.prototype.addEventListener;
    Worker.prototype.addEventListener = function (type, listener) {
      listen.call(
        this,
        type,
        (event) => (listener(event), (window.answers = (window.answers ?? 0) + Boolean(event.data?.length))),
      );
    };
  };
  const tab = await open(t, boardLink(". . . / . 64 . / . . ."), { init });
  await tab.page.evaluate(() =>
    ["?", "ArrowLeft"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key }))),
  );
  await eventually(() => tab.page.evaluate(() => window.answers), 1);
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
    assert.equal(await tab.notice(), "From here on this game is assisted, and sets no record.");
  });
}

test("autoplay wins a game at level 100, and stops there", async (t) => {
  const tab = await open(t, "#level=100&seed=1");
  await autoplay(tab);
  await eventually(() => isAutoplaying(tab), "false", 300_000);
  assert.deepEqual([await tab.state(), await tab.text("badge"), await tab.number("best")], ["won", "Assisted", 0]);
});

test("autoplay stops on the player's move, and at game over", async (t) => {
  const tab = await open(t, "#rules=twin&size=6&seed=1");
  await autoplay(tab);
  await eventually(async () => (await tab.number("moves")) > 3, true);
  await tab.press("ArrowLeft");
  assert.equal(await isAutoplaying(tab), "false");

  await tab.follow("#rules=twin&size=3&level=80&seed=1");
  await autoplay(tab);
  await eventually(tab.state, "over");
  assert.equal(await isAutoplaying(tab), "false");
});

test("autoplay goes on after Keep going", async (t) => {
  const tab = await open(t, boardLink("128 128 . / . . . / . . ."));
  await autoplay(tab);
  await eventually(tab.state, "won");
  const moves = await tab.number("moves");
  await tab.click("#keep-going");
  await eventually(async () => (await tab.number("moves")) > moves + 3, true);
});

test("on a phone, autoplay's speed is changed with the board in view", async (t) => {
  const tab = await open(t, "#size=6&seed=1", PHONE);
  await tab.openSheet();
  await tab.page.selectOption("#autoplay-speed", "slow");
  await tab.click("#autoplay");
  assert.deepEqual([await tab.isVisible("sheet"), await tab.page.inputValue("#speed-now")], [false, "slow"]);
  await tab.page.selectOption("#speed-now", "max");
  assert.deepEqual([await isAutoplaying(tab), await tab.page.inputValue("#autoplay-speed")], ["true", "max"]);
});

test("on a slow link, a hint shows at once that it is coming", async (t) => {
  const tab = await open(t, "#seed=1");
  let letThrough;
  const arrival = new Promise((resolve) => (letThrough = resolve));
  await tab.page.context().route("**/coach.js", (route) => arrival.then(() => route.continue()));
  await tab.click("#hint");
  assert.deepEqual(
    [await tab.page.innerText("#hint-note"), await tab.attribute("hint", "aria-busy")],
    ["The coach is thinking…", "true"],
  );
  letThrough();
  await eventually(() => arrow(tab), /up|down|left|right/);
  assert.deepEqual([await tab.text("hint-note"), await tab.attribute("hint", "aria-busy")], ["", null]);
});

test("a hint in Twin explains itself if, and only if, its arrow slides nothing", async (t) => {
  const tab = await open(t, "");
  const notes = new Set();
  // In each, only Left and Up slide nothing, and the other two pull the large tiles out of their corner.
  const boards = [
    "1024 512 256 . / 128 64 . . / 32 . . . / . . . .",
    "1024 512 . . / 256 . . . / . . . . / . . . .",
    "512 256 128 . / 64 32 16 . / 8 4 . . / . . . .",
    "256 . . . / . . . . / . . . . / . . . .",
  ];
  for (const board of boards) {
    await tab.follow(boardLink(board, "&rules=twin"));
    await tab.press("?");
    await eventually(() => arrow(tab), /up|down|left|right/);
    const note = await tab.page.innerText("#hint-note");
    assert.match(note, ["left", "up"].includes(await arrow(tab)) ? /^Nothing slides/ : /^$/);
    notes.add(note);
  }
  assert.ok([...notes].some(Boolean), "the coach never passed");
});

test("a hint in a Sprint also says what to do with the dial, which autoplay leaves alone", async (t) => {
  const tab = await open(t, "#rules=sprint&level=0&seed=1");
  await tab.press("?");
  await eventually(() => tab.text("hint-note"), /the dial/);
  await autoplay(tab);
  await eventually(async () => (await tab.number("moves")) > 5, true);
  assert.equal(await tab.level(), 0);
});
