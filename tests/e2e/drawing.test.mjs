// What the canvas shows, and when it rests.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MOVING, PHONE, boardLink, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

test("fifty keys within one frame all apply, and the picture ends right", async (t) => {
  const keys = Array.from({ length: 50 }, (_, index) => ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][index % 4]);
  const [slow, burst] = [await open(t, "#size=5&seed=3", MOVING), await open(t, "#size=5&seed=3", MOVING)];
  await slow.press(...keys);
  await burst.page.evaluate(
    (keys) => keys.forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key }))),
    keys,
  );
  assert.deepEqual([await burst.snapshot(), await burst.number("moves")], [await slow.snapshot(), 50]);

  // Painted in one go, rather than cell by cell over many frames.
  const still = await open(t, `#board=${await slow.cells()}`);
  await eventually(burst.picture, await still.picture());
  await eventually(slow.picture, await still.picture());
});

test("the canvas has the round corners of the rim around it, with nothing sticking out", async (t) => {
  for (const size of [3, 4, 6]) {
    const tab = await open(t, `#size=${size}`, { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 3 });
    const [drawn, styled] = await tab.page.$eval("#board", (canvas) => {
      const isPainted = (at) => canvas.getContext("2d").getImageData(at, at, 1, 1).data[3] > 0;
      const radius = parseFloat(getComputedStyle(canvas.parentElement).borderRadius);
      return [[...Array(99).keys()].findIndex(isPainted) / 3, radius * (1 - Math.SQRT1_2)];
    });
    assert.ok(Math.abs(drawn - styled) < 1, `${size}×${size}: ${drawn} and ${styled} px along the diagonal`);
  }
});

test("long numerals fit their tiles on 6×6", async (t) => {
  const values = [131072, 1048576, 2 ** 30];
  const link = `#board=${[...values, ...Array(33).fill(0)]}`;
  const tab = await open(t, link, {
    viewport: { width: 320, height: 568 },
    deviceScaleFactor: 2,
  });
  // For each tile of the top row: how far its white ink reaches, as shares of its dark fill's width.
  const reaches = await tab.page.$eval("#board", (canvas) => {
    const height = Math.round(canvas.width / 6);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, height);
    const green = (x, y) => data[4 * (y * canvas.width + x) + 1];
    const columns = [...Array(canvas.width).keys()].slice(8);
    const isTile = (x) => green(x, Math.round(height * 0.25)) < 100;
    const inked = columns.filter((x) => [...Array(height).keys()].some((y) => green(x, y) > 240));
    return columns
      .filter((x) => isTile(x) && !isTile(x - 1))
      .map((left) => {
        const right = columns.find((x) => x > left && !isTile(x));
        const ink = inked.filter((x) => x >= left - 4 && x < right + 4);
        return [ink[0], ink.at(-1)].map((x) => (x - left) / (right - left));
      });
  });
  assert.equal(reaches.length, values.length);
  for (const [from, to] of reaches) assert.ok(from > 0.05 && to < 0.95 && to - from > 0.5, `${from} to ${to}`);
});

/** Notes each text that the canvas is given, with the size of its font. */
function watchNumerals() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.numerals = new Map();
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.numerals.set(text, Number(this.font.match(/([\d.]+)px/)[1]) / devicePixelRatio);
    fillText.call(this, text, ...place);
  };
}

test("a long numeral takes two lines where one would be too small to read", async (t) => {
  for (const [width, height, lines] of [
    [320, 568, ["2048", "16", "384", "131", "072", "1048", "576"]],
    [568, 320, ["2048", "16", "384", "131", "072", "1048", "576"]],
    [1280, 800, ["2048", "16384", "131072", "1048576"]],
  ]) {
    const tab = await open(t, `#board=${[2048, 16384, 131072, 1048576, ...Array(32).fill(0)]}`, {
      viewport: { width, height },
      deviceScaleFactor: 2,
      init: watchNumerals,
    });
    const drawn = await tab.page.evaluate(() => [...window.numerals]);
    assert.deepEqual(
      drawn.filter(([, size]) => size < 11),
      [],
    );
    assert.deepEqual(
      drawn.map(([text]) => text),
      lines,
    );
  }
});

test("the canvas follows the density of the screen and a pinch zoom", async (t) => {
  const tab = await open(t, "", PHONE);
  const session = await tab.page.context().newCDPSession(tab.page);
  const density = () =>
    tab.page.$eval("#board", (canvas) => (canvas.width / canvas.getBoundingClientRect().width).toFixed(2));
  for (const deviceScaleFactor of [3, 1.25, 2]) {
    await session.send("Emulation.setDeviceMetricsOverride", { ...PHONE.viewport, mobile: true, deviceScaleFactor });
    // A real change of screen has media queries looked at again. The override alone does not.
    await tab.page.emulateMedia({ contrast: deviceScaleFactor === 1.25 ? "no-preference" : "more" });
    await eventually(density, deviceScaleFactor.toFixed(2));
  }
  await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await eventually(density, "4.00");
});

/** Counts the frames and timers that are waiting, and the frames that have run. */
function watchScheduling() {
  const waiting = (window.waiting = new Set());
  const { requestAnimationFrame, setTimeout, clearTimeout } = window;
  window.frameCount = 0;
  window.requestAnimationFrame = (callback) => {
    const id = requestAnimationFrame((time) => (waiting.delete(-id), window.frameCount++, callback(time)));
    return (waiting.add(-id), id);
  };
  window.setTimeout = (callback, ...rest) => {
    const id = setTimeout((...args) => (waiting.delete(id), callback(...args)), ...rest);
    return (waiting.add(id), id);
  };
  window.clearTimeout = (id) => (waiting.delete(id), clearTimeout(id));
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a move comes to rest with no frame or timer waiting (motion: ${reducedMotion})`, async (t) => {
    const tab = await open(t, boardLink("8 8 . / . . . / . . ."), { reducedMotion, init: watchScheduling });
    const comesToRest = () =>
      eventually(() => tab.page.evaluate(() => window.waiting.size + document.getAnimations().length), 0);
    await comesToRest();
    await tab.page.evaluate(() => (window.frameCount = 0));
    await tab.press("ArrowRight");
    await comesToRest();
    const frames = await tab.page.evaluate(() => window.frameCount);
    assert.ok(reducedMotion === "reduce" ? frames === 1 : frames > 1, `${frames} frames`);
  });
}
