// Fingers, pens and the mouse.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LONE_TILE, PHONE, eventually, setUp } from "./harness.mjs";

const device = setUp();

async function open(t, link, options) {
  const tab = await (await device(t, options)).open(link);
  await tab.settle();
  return tab;
}

test("after dragging the dial, arrows move tiles", async (t) => {
  const tab = await open(t, LONE_TILE);
  const { x, y, width, height } = await tab.page.locator("#difficulty").boundingBox();
  await tab.page.mouse.move(x + width * 0.22, y + height / 2);
  await tab.page.mouse.down();
  await tab.page.mouse.move(x + width * 0.7, y + height / 2, { steps: 4 });
  assert.equal(await tab.text("difficulty-name"), "Hell", "the reading follows the thumb");
  await tab.page.mouse.up();
  const level = await tab.level();
  await tab.press("ArrowLeft");
  assert.deepEqual([await tab.level(), await tab.number("moves")], [level, 1]);
});

test("swipes at the top and the side move tiles, and the page stays put", async (t) => {
  const tab = await open(t, LONE_TILE, PHONE);
  await tab.page.evaluate(() => addEventListener("pointercancel", () => (window.browserTookOver = true)));
  await tab.swipe([150, 6], [0, 300]);
  assert.equal((await tab.cells())[7], 64);
  await tab.swipe([4, 400], [250, 10]);
  assert.equal((await tab.cells())[8], 64);
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, "browserTookOver" in window]), [0, 0, false]);
  assert.equal(await tab.number("moves"), 2);
});

test("two fingers, a pinch and a cancelled gesture make no move", async (t) => {
  const tab = await open(t, LONE_TILE, PHONE);
  await tab.touch([
    [[150, 300]],
    [
      [150, 300],
      [250, 300],
    ],
    [
      [150, 400],
      [250, 400],
    ],
  ]);
  await tab.touch([[[150, 300]], [[160, 300]]], "touchCancel");
  assert.equal(await tab.number("moves"), 0);
  await tab.swipe([150, 300], [0, 90]);
  assert.equal(await tab.number("moves"), 1);
  await tab.touch([
    [[180, 350]],
    [
      [180, 350],
      [210, 350],
    ],
    [
      [80, 350],
      [310, 350],
    ],
  ]);
  // Until the zoom has taken effect, the next touch's coordinates would jump.
  await eventually(() => tab.page.evaluate(() => visualViewport.scale > 1), true);
  await tab.settle();
  assert.equal(await tab.number("moves"), 1);
  await tab.swipe([100, 300], [60, 0]);
  assert.equal(await tab.number("moves"), 2);
});

test("a mouse and a pen swipe too", async (t) => {
  const tab = await open(t, LONE_TILE);
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const [pointerType, x, y] of [
    ["mouse", 400, 300],
    ["pen", 300, 400],
  ]) {
    const event = { pointerType, button: "left", buttons: 1 };
    await session.send("Input.dispatchMouseEvent", { ...event, type: "mousePressed", x: 300, y: 300 });
    await session.send("Input.dispatchMouseEvent", { ...event, type: "mouseMoved", x, y });
    await session.send("Input.dispatchMouseEvent", { ...event, type: "mouseReleased", x, y });
  }
  assert.deepEqual([(await tab.cells())[8], await tab.number("moves")], [64, 2]);
});

test("a swipe straight up or down that starts on the dial leaves the level alone", async (t) => {
  const tab = await open(t, LONE_TILE, PHONE);
  await tab.page.evaluate(() => addEventListener("click", () => (window.wasClicked = true)));
  const { x, y, width, height } = await tab.page.locator("#difficulty").boundingBox();
  // On the knob and beside it, along the track and at its rim; long, slanted, and too short for a move.
  for (const across of [0.23, 0.82]) {
    for (const down of [0.02, 0.5, 0.98]) {
      for (const swipe of [
        [0, -200],
        [25, -120],
        [0, 60],
        [2, -12],
      ]) {
        await tab.follow(LONE_TILE);
        await tab.swipe([x + across * width, y + down * height], swipe);
        assert.deepEqual(
          [await tab.level(), await tab.text("level"), await tab.number("moves")],
          [20, "20", Number(swipe[1] !== -12)],
          `${[across, down, swipe]}`,
        );
      }
    }
  }
  assert.equal(await tab.page.evaluate(() => window.wasClicked), undefined);
});

test("a swipe from the dial's track moves tiles, and only a drag from its knob or a tap turns it", async (t) => {
  const tab = await open(t, `${LONE_TILE}&level=50`, PHONE);
  const [x, y] = await tab.centre("#difficulty");
  const seen = async () => [await tab.level(), await tab.text("difficulty-name"), await tab.number("moves")];
  await tab.swipe([x - 60, y], [-110, 0]);
  assert.deepEqual([await seen(), (await tab.cells())[3]], [[50, "Hard", 1], 64]);
  await tab.swipe([x + 60, y], [110, 0]);
  assert.deepEqual(await seen(), [50, "Hard", 2]);
  // The finger is on the knob's rim, and strays from the track.
  await tab.touch([[[x + 16, y]], [[x + 90, y]], [[x + 190, y - 80]]]);
  assert.deepEqual(await seen(), [100, "Chaos", 2]);
  await tab.page.touchscreen.tap(x, y);
  assert.deepEqual(await seen(), [50, "Hard", 2]);
});

test("a tap straight after a flick acts", async (t) => {
  const tab = await open(t, LONE_TILE, PHONE);
  const session = await tab.page.context().newCDPSession(tab.page);
  const [x, y] = await tab.centre("#menu");
  // The stamps make it a fast flick, however busy the machine is.
  const start = Date.now() / 1000;
  const send = (type, touchPoints, ms) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + ms / 1000 });
  const flick = [0, 1, 2, 3, 4, 5].map((step) =>
    send(step ? "touchMove" : "touchStart", [{ x: 200, y: 500 - 50 * step }], 8 * step),
  );
  await Promise.all([...flick, send("touchEnd", [], 48)]);
  await Promise.all([send("touchStart", [{ x, y }], 150), send("touchEnd", [], 190)]);
  await eventually(() => tab.isVisible("sheet"), true);
  assert.equal(await tab.number("moves"), 1);
});

test("with a thumb resting on the screen's edge a swipe moves, and a pinch from there does not", async (t) => {
  const tab = await open(t, LONE_TILE, PHONE);
  const thumb = [385, 500];
  await tab.touch([[thumb], ...[300, 330, 400].map((y) => [thumb, [150, y]])]);
  assert.deepEqual([(await tab.cells())[7], await tab.number("moves")], [64, 1]);
  await tab.touch([
    [thumb],
    ...[0, 12, 40, 80].map((by) => [
      [385 - by, 500],
      [100 + by, 500],
    ]),
  ]);
  assert.equal(await tab.number("moves"), 1);
});

/** Where a thumb lies, and how far it slips before the other finger lands and while that swipes. */
const THUMBS = {
  "on the bottom edge": { at: [195, 838] },
  "on a button at the bottom": { at: [195, 820] },
  "on a disabled button": { at: [40, 800] },
  "on the menu button, at the side": { at: [372, 34] },
  "that has slipped": { at: [385, 500], before: 11 },
  "that slips during the swipe": { at: [385, 500], during: 11 },
  "that slips far on a button, and slips on": { at: [195, 820], before: 40, during: 11 },
};

test("beside a resting thumb, a swipe moves and the page does not zoom", async (t) => {
  const tab = await open(t, "", PHONE);
  for (const [name, { at, before = 0, during = 0 }] of Object.entries(THUMBS)) {
    await tab.follow(LONE_TILE);
    assert.equal(await tab.read("#undo", "disabled"), true);
    const thumb = (slip) => [at[0] - slip, at[1]];
    await tab.touch([
      [thumb(0)],
      [thumb(before)],
      [thumb(before), [150, 450]],
      ...[440, 425, 400, 350, 300, 250].map((y) => [thumb(before + during), [150, y]]),
    ]);
    assert.deepEqual(
      [(await tab.cells())[1], await tab.number("moves"), await tab.page.evaluate(() => visualViewport.scale)],
      [64, 1, 1],
      `a thumb ${name}`,
    );
  }
});

test("two fingers zoom in from the edge if both move, and elsewhere if only one does", async (t) => {
  for (const fingers of [
    (by) => [
      [195 - by, 790],
      [225 + by, 620],
    ],
    (by) => [
      [150, 400],
      [200 + by, 400],
    ],
  ]) {
    const tab = await open(t, LONE_TILE, PHONE);
    await tab.touch([[fingers(0)[0]], ...[0, 8, 16, 24, 40, 60, 90, 120, 150].map(fingers)]);
    await eventually(() => tab.page.evaluate(() => visualViewport.scale > 1.3), true);
    assert.equal(await tab.number("moves"), 0);
  }
});

test("with the board filling the screen, two fingers zoom out", async (t) => {
  const tab = await open(t, LONE_TILE, PHONE);
  const scale = () => tab.page.evaluate(() => visualViewport.scale);
  const pinch = (gaps) =>
    tab.touch([
      [[195 - gaps[0], 350]],
      ...gaps.map((gap) => [
        [195 - gap, 350],
        [195 + gap, 350],
      ]),
    ]);
  const gaps = [30, 45, 60, 80, 100, 120, 140, 160];
  await pinch(gaps);
  await eventually(async () => (await scale()) > 2, true);
  await pinch([...gaps.toReversed(), 20, 10]);
  await eventually(scale, 1);
  assert.equal(await tab.number("moves"), 0);
});

test("a press that is never released, as Ctrl+click on a Mac, makes no move", async (t) => {
  const tab = await open(t, LONE_TILE);
  const session = await tab.page.context().newCDPSession(tab.page);
  const [x, y] = await tab.centre("#board");
  const CONTROL = 2;
  for (const [modifiers, buttons] of [
    [CONTROL, 1],
    [CONTROL, 0],
    [0, 0],
  ]) {
    await session.send("Input.dispatchMouseEvent", {
      type: "mousePressed",
      button: "left",
      buttons: 1,
      modifiers,
      x,
      y,
    });
    await session.send("Input.dispatchMouseEvent", {
      type: "mouseMoved",
      button: buttons ? "left" : "none",
      buttons,
      x: x + 90,
      y,
    });
    await session.send("Input.dispatchMouseEvent", { type: "mouseReleased", button: "left", x: x + 90, y });
    assert.equal(await tab.number("moves"), 0);
  }
});

test("selecting the link and letting go outside the menu leaves it open", async (t) => {
  const tab = await open(t, "#seed=1");
  await tab.openSheet();
  await tab.click("#share");
  await tab.settle();
  const [x, y] = await tab.centre("#share-link");
  await tab.page.mouse.move(x, y);
  await tab.page.mouse.down();
  await tab.page.mouse.move(20, y, { steps: 3 });
  await tab.page.mouse.up();
  assert.ok(await tab.isVisible("share-link"));
});

test("a tap on the backdrop closes the menu", async (t) => {
  const tab = await open(t, "", PHONE);
  await tab.openSheet("settings");
  await tab.settle();
  await tab.page.touchscreen.tap(60, 60);
  await eventually(() => tab.isVisible("sheet"), false);
});

test("no field is small enough for iOS to zoom in on it", async (t) => {
  const tab = await open(t, "", PHONE);
  const small = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
      .map((field) => field.id);
  assert.deepEqual(await tab.page.evaluate(small, "select, textarea, input:not([type])"), []);
});
