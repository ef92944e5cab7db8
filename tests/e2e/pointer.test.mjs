// Fingers, pens and the mouse.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LONE_TILE, PHONE, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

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

test("a finger turns the dial without moving tiles", async (t) => {
  const tab = await open(t, LONE_TILE, PHONE);
  const { x, y, width, height } = await tab.page.locator("#difficulty").boundingBox();
  await tab.swipe([x + width * 0.23, y + height / 2], [width * 0.45, 0]);
  assert.deepEqual([await tab.text("difficulty-name"), await tab.number("moves")], ["Hell", 0]);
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
  await tab.touch([[[150, 300]], [[150, 300], [250, 300]], [[150, 400], [250, 400]]]);
  await tab.touch([[[180, 350]], [[180, 350], [210, 350]], [[80, 350], [310, 350]]]);
  await tab.touch([[[150, 300]], [[160, 300]]], "touchCancel");
  assert.equal(await tab.number("moves"), 0);
  await tab.swipe([150, 300], [0, 90]);
  assert.equal(await tab.number("moves"), 1);
});

test("a mouse and a pen swipe too", async (t) => {
  const tab = await open(t, LONE_TILE);
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const [pointerType, x, y] of [["mouse", 400, 300], ["pen", 300, 400]]) {
    const event = { pointerType, button: "left", buttons: 1 };
    await session.send("Input.dispatchMouseEvent", { ...event, type: "mousePressed", x: 300, y: 300 });
    await session.send("Input.dispatchMouseEvent", { ...event, type: "mouseMoved", x, y });
    await session.send("Input.dispatchMouseEvent", { ...event, type: "mouseReleased", x, y });
  }
  assert.deepEqual([(await tab.cells())[8], await tab.number("moves")], [64, 2]);
});
