// Tones and vibration.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, boardLink, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

test("sound and vibration are off until turned on, and tones rise with the tile", async (t) => {
  const init = () => {
    Object.assign(window, { tones: [], ticks: 0 });
    navigator.vibrate = () => Boolean(++window.ticks);
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () {
      window.tones.push(this.frequency.value);
      start.call(this);
    };
  };
  const tab = await open(t, "", { ...PHONE, init });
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
  assert.ok(
    tones.every((tone, index) => index === 0 || tone > tones[index - 1]),
    tones.join(),
  );
});

test("sound is one tap into the menu, and vibration is not offered on a desktop", async (t) => {
  const tab = await open(t, "");
  await tab.openSheet();
  assert.ok(await tab.isVisible("sound"));
  await tab.click("#menu-page [name=settings]");
  assert.deepEqual([await tab.isVisible("theme"), await tab.isVisible("vibration")], [true, false]);
});

/** Runs in the page: audio that, as on iOS, starts only when it is asked to as a finger lifts. */
function audioNeedsATap() {
  Object.assign(window, { tones: 0, waiting: [] });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function () {
    window.tones++;
    start.call(this);
  };
  window.AudioContext = class extends AudioContext {
    state = "suspended";
    resume() {
      window.audio = this;
      const started = new Promise((resolve) => window.waiting.push(resolve));
      if (window.event?.type === "pointerup") {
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

async function reloadWithSound(t) {
  const phone = await device(t, { ...PHONE, init: audioNeedsATap });
  await phone.context.clock.install();
  const tab = await phone.open("#seed=1");
  await tab.choose("sound", true);
  await tab.reload();
  const audio = () => tab.page.evaluate(() => [window.audio?.state, window.tones]);
  return { tab, audio, clock: phone.context.clock };
}

test("tones are skipped until audio runs, and any tap starts it", async (t) => {
  const { tab, audio, clock } = await reloadWithSound(t);
  await tab.play(3);
  await clock.fastForward(1000);
  await clock.pauseAt((await tab.page.evaluate(() => Date.now())) + 2000);
  await tab.page.touchscreen.tap(...(await tab.centre("#score")));
  assert.deepEqual(await audio(), ["running", 0]);
  await tab.play(1);
  assert.deepEqual(await audio(), ["running", 1]);
});

test("audio is suspended when the page is idle, and at once when Sound is turned off", async (t) => {
  const { tab, audio, clock } = await reloadWithSound(t);
  await clock.pauseAt((await tab.page.evaluate(() => Date.now())) + 60_000);
  await tab.page.touchscreen.tap(...(await tab.centre("#score")));
  await tab.play(1);
  assert.deepEqual(await audio(), ["running", 1]);
  await clock.fastForward(10_000);
  assert.deepEqual(await audio(), ["suspended", 1]);
  await tab.choose("sound", false);
  assert.deepEqual(await audio(), ["suspended", 1]);
});
