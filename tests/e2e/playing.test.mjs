// Faults that players meet in other browser games, while playing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, boardLink, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
const LONE_TILE = boardLink(". . . / . 64 . / . . .");
const ABOUT_TO_WIN = boardLink("1024 1024 . . / 1024 1024 . . / . . . . / . . . .");

for (const rules of ["variable", "classic", "twin"]) {
  test(`a whole game of ${rules} is played to game over`, async (t) => {
    const tab = await open(t, `#rules=${rules}&seed=7`);
    await tab.play(10);
    await tab.press("+", "+", "+");
    await tab.play(Infinity);
    assert.equal(await tab.state(), "over");
    assert.equal(await tab.level(), rules === "classic" ? 20 : 35);
    assert.equal(await tab.text("result-title"), "No moves left. Try again!");
    assert.ok(!(await tab.cells()).includes(0));
    const [score, base, bonus, best] = await Promise.all(["score", "base", "bonus", "best"].map(tab.number));
    assert.deepEqual([score, best, bonus > 0], [base + bonus, score, rules !== "classic"]);
  });
}

test("P1: a merged tile does not merge again", async (t) => {
  const tab = await open(t, boardLink("8 8 16 . / . . . . / . . . . / . . . ."));
  await tab.press("ArrowLeft");
  assert.deepEqual((await tab.cells()).slice(0, 2), [16, 16]);
});

test("P2: a blocked move brings no tile, no move and no undo step", async (t) => {
  for (const rules of ["variable", "classic"]) {
    const tab = await open(t, boardLink("2 . . / . . . / . . .", `&rules=${rules}`));
    const before = await tab.snapshot();
    await tab.press("ArrowLeft", "ArrowUp");
    assert.deepEqual(await tab.snapshot(), before);
    assert.ok(await tab.page.isDisabled("#undo"));
  }
});

test("P3: a full board with one pair plays on", async (t) => {
  const tab = await open(t, boardLink(". 32 64 / 64 128 32 / 64 32 128"));
  await tab.press("ArrowLeft");
  assert.deepEqual([(await tab.cells()).includes(0), await tab.state()], [false, "playing"]);
  await tab.press("ArrowDown");
  assert.equal(await tab.number("moves"), 2);
});

test("P4: a move that wins and locks shows the win, then game over", async (t) => {
  const tab = await open(t, boardLink("1024 1024 32 64 / 32 64 128 256 / 64 32 256 128 / 32 64 128 256"));
  await tab.press("ArrowLeft");
  assert.deepEqual([await tab.state(), await tab.text("result-title")], ["won", "You win!"]);
  await tab.page.click("#keep-going");
  assert.equal(await tab.state(), "over");
});

test("P5: a second 2048 brings no second prompt", async (t) => {
  const tab = await open(t, boardLink("1024 1024 . . / 512 512 1024 . / . . . . / . . . ."));
  await tab.press("ArrowLeft");
  await tab.page.click("#keep-going");
  await tab.press("ArrowLeft");
  assert.deepEqual([(await tab.cells()).filter((value) => value === 2048).length, await tab.state()], [2, "playing"]);
});

test("P6: held keys do not answer the prompt", async (t) => {
  const tab = await open(t, ABOUT_TO_WIN);
  const { keyboard } = tab.page;
  const held = ["Enter", "Space", "ArrowLeft"];
  for (let repeat = 0; repeat < 4; repeat++) for (const key of held) await keyboard.down(key);
  for (const key of held) await keyboard.up(key);
  await tab.press("Escape", "ArrowDown");
  assert.deepEqual([await tab.state(), await tab.number("moves")], ["won", 1]);
  await tab.press("Enter");
  assert.equal(await tab.state(), "playing");
});

test("P7: fifty keys within one frame all apply, and the picture ends right", async (t) => {
  const keys = Array.from({ length: 50 }, (_, index) => ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][index % 4]);
  const [slow, burst] = [await open(t, "#size=5&seed=3"), await open(t, "#size=5&seed=3")];
  await slow.press(...keys);
  await burst.page.evaluate((keys) => keys.forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key }))), keys);
  assert.deepEqual([await burst.snapshot(), await burst.number("moves")], [await slow.snapshot(), 50]);

  // Painted in one go, rather than cell by cell over many frames.
  const still = await open(t, `#board=${await slow.cells()}`, { reducedMotion: "reduce" });
  await eventually(burst.picture, await still.picture());
  await eventually(slow.picture, await still.picture());
});

test("P8: after New game, Space and Enter do not restart and an arrow moves", async (t) => {
  const tab = await open(t, "#seed=1");
  for (const pressNew of [() => tab.page.click("#new-game"), () => tab.page.press("#new-game", "Enter")]) {
    await pressNew();
    await tab.play(2);
    const before = await tab.snapshot();
    await tab.press("Space", "Enter");
    assert.deepEqual([await tab.snapshot(), before.numbers[3]], [before, 2]);
  }
});

test("P9: after dragging the dial, arrows move tiles", async (t) => {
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

test("P9: a finger turns the dial without moving tiles", async (t) => {
  const tab = await open(t, LONE_TILE, PHONE);
  const { x, y, width, height } = await tab.page.locator("#difficulty").boundingBox();
  await tab.swipe([x + width * 0.23, y + height / 2], [width * 0.45, 0]);
  assert.deepEqual([await tab.text("difficulty-name"), await tab.number("moves")], ["Hell", 0]);
});

test("the dial is shielded from a double tap on Keep going", async (t) => {
  const tab = await open(t, ABOUT_TO_WIN, PHONE);
  await tab.press("ArrowLeft");
  const hits = await tab.page.evaluate(() => {
    const dial = document.getElementById("difficulty");
    const isHit = () => {
      const { x, y, width, height } = dial.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === dial;
    };
    document.getElementById("keep-going").dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    const atOnce = isHit();
    dial.getAnimations().forEach((animation) => animation.finish());
    return [atOnce, isHit()];
  });
  assert.deepEqual(hits, [false, true]);
});

test("P10: after tabbing to the dial, arrows turn it", async (t) => {
  const tab = await open(t, LONE_TILE);
  await tab.press("Tab", "Tab", "Tab", "ArrowRight", "ArrowUp");
  assert.deepEqual([await tab.level(), await tab.number("moves")], [22, 0]);
});

test("P11: the browser keeps its own shortcuts", async (t) => {
  const tab = await open(t, LONE_TILE);
  await tab.page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  await tab.press("Control+s", "Control+l", "Alt+ArrowRight", "Alt+ArrowLeft", "Meta+r", "Control+-", "Meta+d", "Meta+y");
  assert.deepEqual([await tab.page.evaluate(() => window.taken), await tab.number("moves"), await tab.level()], [[], 0, 20]);
  await tab.press("d", "Control+z");
  assert.equal(await tab.number("moves"), 0);
  await tab.press("Meta+Shift+z");
  assert.equal(await tab.number("moves"), 1);
});

test("P12: W A S D go by position, on AZERTY and under an input method", async (t) => {
  const tab = await open(t, "");
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const [key, code, cell] of [["z", "KeyW", 1], ["q", "KeyA", 3], ["Process", "KeyS", 7], ["Process", "KeyD", 5]]) {
    await tab.follow(LONE_TILE);
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, windowsVirtualKeyCode: 229 });
    assert.equal((await tab.cells())[cell], 64, code);
  }
});

test("P13: swipes at the top and the side move tiles, and the page stays put", async (t) => {
  const tab = await open(t, LONE_TILE, PHONE);
  await tab.page.evaluate(() => addEventListener("pointercancel", () => (window.browserTookOver = true)));
  await tab.swipe([150, 6], [0, 300]);
  assert.equal((await tab.cells())[7], 64);
  await tab.swipe([4, 400], [250, 10]);
  assert.equal((await tab.cells())[8], 64);
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, "browserTookOver" in window]), [0, 0, false]);
  assert.equal(await tab.number("moves"), 2);
});

test("P14: two fingers, a pinch and a cancelled gesture make no move", async (t) => {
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

test("P15: long numerals fit their tiles on 6×6", async (t) => {
  const values = [131072, 1048576, 2 ** 30];
  const link = `#board=${[...values, ...Array(33).fill(0)]}`;
  const tab = await open(t, link, { viewport: { width: 320, height: 568 }, deviceScaleFactor: 2, reducedMotion: "reduce" });
  // For each tile of the top row: how far its white ink reaches, as shares of its dark fill's width.
  const reaches = await tab.page.$eval("#board", (canvas) => {
    const height = Math.round(canvas.width / 6);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, height);
    const green = (x, y) => data[4 * (y * canvas.width + x) + 1];
    const columns = [...Array(canvas.width).keys()].slice(8);
    const isTile = (x) => green(x, Math.round(height * 0.25)) < 100;
    const inked = columns.filter((x) => [...Array(height).keys()].some((y) => green(x, y) > 215));
    return columns.filter((x) => isTile(x) && !isTile(x - 1)).map((left) => {
      const right = columns.find((x) => x > left && !isTile(x));
      const ink = inked.filter((x) => x >= left - 4 && x < right + 4);
      return [ink[0], ink.at(-1)].map((x) => (x - left) / (right - left));
    });
  });
  assert.equal(reaches.length, values.length);
  for (const [from, to] of reaches) assert.ok(from > 0.05 && to < 0.95 && to - from > 0.5, `${from} to ${to}`);
});

test("P16: the canvas follows the density of the screen and a pinch zoom", async (t) => {
  const tab = await open(t, "", PHONE);
  const session = await tab.page.context().newCDPSession(tab.page);
  const density = () => tab.page.$eval("#board", (canvas) => (canvas.width / canvas.getBoundingClientRect().width).toFixed(2));
  for (const deviceScaleFactor of [3, 1.25, 2]) {
    await session.send("Emulation.setDeviceMetricsOverride", { ...PHONE.viewport, mobile: true, deviceScaleFactor });
    // A real change of screen has media queries looked at again. The override alone does not.
    await tab.page.emulateMedia({ contrast: deviceScaleFactor === 1.25 ? "no-preference" : "more" });
    await eventually(density, deviceScaleFactor.toFixed(2));
  }
  await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await eventually(density, "4.00");
});

test("a link acts once and leaves the address bar; a bad one says why until dismissed", async (t) => {
  const tab = await open(t, "#rules=twin&size=5&level=70&seed=42");
  assert.deepEqual([(await tab.cells()).length, await tab.level(), new URL(tab.page.url()).hash], [25, 70, ""]);
  await tab.follow("#size=9");
  await tab.play(1);
  assert.match(await tab.notice(), /size.*3 to 6/);
  await tab.page.click("#dismiss");
  assert.deepEqual([await tab.notice(), (await tab.cells()).length], ["", 25]);
});

test("the menu changes rules and size, and End game stops play for good", async (t) => {
  const tab = await open(t, "");
  await tab.openSheet();
  await tab.page.check("#rules-classic");
  await tab.page.check("#size-5");
  await tab.press("Escape");
  assert.ok((await tab.page.isDisabled("#difficulty")) && (await tab.page.isVisible("#no-dial")));
  await tab.play(3);
  await tab.openSheet();
  await tab.page.click("#end-game");
  await tab.press("ArrowLeft", "ArrowDown", "u");
  assert.deepEqual([await tab.state(), await tab.number("moves"), (await tab.cells()).length], ["over", 3, 25]);
  assert.equal(await tab.text("result-title"), "You ended this game.");
});
