// Tones and vibration.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LONE_TILE, PHONE, boardLink, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

/** Runs in the page. */
function noteTonesAndTicks() {
  Object.assign(window, { tones: [], ticks: 0 });
  navigator.vibrate = () => Boolean(++window.ticks);
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function () {
    window.tones.push(this.frequency.value);
    start.call(this);
  };
}

const assertRise = (tones) =>
  assert.deepEqual(
    tones,
    [...new Set(tones)].sort((a, b) => a - b),
  );

test("sound and vibration are off until turned on, and tones rise with the tile", async (t) => {
  const tab = await open(t, "", { ...PHONE, init: noteTonesAndTicks });
  const mergeEach = async (values) => {
    for (const value of values)
      // With a higher tile on the board, the merge brings no fanfare.
      await tab.follow(boardLink(`${value} ${value} . / . . . / 4096 . .`)).then(() => tab.press("ArrowLeft"));
    return tab.page.evaluate(() => [window.tones, window.ticks]);
  };
  assert.deepEqual(await mergeEach([2]), [[], 0]);
  await tab.choose("sound", true);
  await tab.choose("vibration", true);
  const [tones, ticks] = await mergeEach([2, 4, 64, 512]);
  assert.deepEqual([tones.length, ticks], [4, 4]);
  assertRise(tones);
});

test("with sound and vibration on, the dial has a tick and a higher tone at each band", async (t) => {
  const tab = await open(t, "#level=100", { ...PHONE, init: noteTonesAndTicks });
  const felt = () => tab.page.evaluate(() => [window.tones.length, window.ticks]);
  await tab.press(..."-".repeat(20));
  assert.deepEqual([await tab.level(), await felt()], [0, [0, 0]]);
  await tab.choose("sound", true);
  await tab.choose("vibration", true);
  await tab.settle();
  const [, y] = await tab.centre("#difficulty");
  await tab.touch(Array.from({ length: 18 }, (_, step) => [[35 + 20 * step, y]]));
  await eventually(felt, [4, 4]);
  assertRise(await tab.page.evaluate(() => window.tones));
});

test("on a desktop Settings offers sound, but no vibration", async (t) => {
  const tab = await open(t, "");
  await tab.openSheet("settings");
  assert.deepEqual([await tab.isVisible("sound"), await tab.isVisible("vibration")], [true, false]);
});

/** Runs in the page: audio that, as on iOS, first starts only at the end of a touch that did not move. */
function audioNeedsATap() {
  Object.assign(window, { tones: 0, waiting: [] });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function () {
    window.tones++;
    start.call(this);
  };
  let hasMoved = false;
  for (const type of ["touchstart", "touchmove"]) addEventListener(type, () => (hasMoved = type === "touchmove"), true);
  window.AudioContext = class extends AudioContext {
    state = "suspended";
    isUnlocked = false;
    resume() {
      window.audio = this;
      const started = new Promise((resolve) => window.waiting.push(resolve));
      this.isUnlocked ||= !hasMoved && ["touchend", "click", "input", "change"].includes(window.event?.type);
      if (this.isUnlocked) {
        this.state = "running";
        window.waiting.splice(0).forEach((resolve) => resolve());
      }
      return started;
    }
    async suspend() {
      this.state = "suspended";
    }
  };
}

/** A phone with such audio, and with a clock that the test can stop. */
async function openOnIos(t) {
  const { context, open } = await device(t, { ...PHONE, init: audioNeedsATap });
  await context.clock.install();
  const tab = await open(LONE_TILE);
  const stopClock = async () => context.clock.pauseAt((await tab.page.evaluate(() => Date.now())) + 60_000);
  const audio = () => tab.page.evaluate(() => [window.audio?.state, window.tones]);
  return { tab, audio, clock: context.clock, stopClock };
}

test("on iOS swipes are silent and show no Sound switch, and there is sound from the first tap", async (t) => {
  const { tab, audio, stopClock } = await openOnIos(t);
  await tab.choose("sound", true);
  await tab.reload();
  await tab.swipe(await tab.centre("#board"), [-100, 0]);
  await eventually(() => tab.number("moves"), 1);
  assert.deepEqual([await audio(), await tab.isVisible("sound")], [["suspended", 0], false]);

  // The swipe's tone is by now too late to be played.
  await stopClock();
  await tab.page.touchscreen.tap(...(await tab.centre("#score")));
  assert.deepEqual(await audio(), ["running", 0]);
  await tab.swipe(await tab.centre("#board"), [100, 0]);
  await eventually(audio, ["running", 1]);
});

test("the Sound switch starts audio and stops it, and audio rests while the page is idle", async (t) => {
  const { tab, audio, clock, stopClock } = await openOnIos(t);
  await tab.openSheet("settings");
  await stopClock();
  await tab.click("#sound");
  assert.deepEqual(await audio(), ["running", 0]);
  await clock.fastForward(60_000);
  assert.deepEqual(await audio(), ["suspended", 0]);
  await tab.closeSheet();
  await tab.play(1);
  assert.deepEqual(await audio(), ["running", 1]);
  await tab.choose("sound", false);
  assert.deepEqual(await audio(), ["suspended", 1]);
});
