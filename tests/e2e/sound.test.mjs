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
    for (const value of values) await tab.follow(boardLink(`${value} ${value} . / . . . / . . .`)).then(() => tab.press("ArrowLeft"));
    return tab.page.evaluate(() => [window.tones, window.ticks]);
  };
  assert.deepEqual(await mergeEach([2]), [[], 0]);
  await tab.choose("sound", true);
  await tab.choose("vibration", true);
  const [tones, ticks] = await mergeEach([2, 4, 64, 512]);
  assert.deepEqual([tones.length, ticks], [4, 4]);
  assert.ok(tones.every((tone, index) => index === 0 || tone > tones[index - 1]), tones.join());
});
