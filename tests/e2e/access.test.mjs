// Screen readers, keyboards, themes, languages, motion and sound.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { boardLink, eventually, setUp } from "./harness.mjs";
import { MAIN_SCREENS, OTHER_SCREENS, visitEach } from "./screens.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
const EVERY_SCREEN = { ...MAIN_SCREENS, ...OTHER_SCREENS };
const STILL = { reducedMotion: "reduce" };

function contrast(...colours) {
  const linear = (byte) => (byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const [dark, light] = colours.map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** For each cell of a 5×5 board, its two commonest colours on the canvas: the fill and the ink. */
function readTiles(canvas) {
  const pitch = canvas.width / 5.1;
  return Array.from({ length: 25 }, (_, cell) => {
    const [x, y] = [cell % 5, Math.floor(cell / 5)].map((index) => (index + 0.2) * pitch);
    const { data } = canvas.getContext("2d").getImageData(x, y, 0.7 * pitch, 0.7 * pitch);
    const counts = new Map();
    for (let at = 0; at < data.length; at += 4) {
      const colour = data.slice(at, at + 3).join();
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
    return [...counts].sort((a, b) => b[1] - a[1]).slice(0, 2).map(([colour]) => colour.split(",").map(Number));
  });
}

async function tilesIn(t, theme, options) {
  const link = `#board=${Array.from({ length: 25 }, (_, cell) => 2 ** (cell + 1))}`;
  const tab = await open(t, link, { ...STILL, deviceScaleFactor: 3, ...options });
  await tab.choose("theme", theme);
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  return tab.page.$eval("#board", readTiles);
}

for (const theme of ["light", "dark"]) {
  test(`every numeral drawn in ${theme} has a contrast of 4.5:1, and large tiles differ`, async (t) => {
    const tiles = await tilesIn(t, theme);
    const ratios = tiles.map(([fill, ink]) => contrast(fill, ink));
    assert.ok(Math.min(...ratios) >= 4.5, ratios.join());
    assert.equal(new Set(tiles.slice(0, 20).map(([fill]) => fill.join())).size, 20);
    t.diagnostic(`lowest contrast: ${Math.min(...ratios).toFixed(2)}`);
  });
}

test("Traditional has dark numerals on 2 and 4, and white ones on the rest", async (t) => {
  const isWhite = (await tilesIn(t, "traditional")).map(([, ink]) => ink.join() === "255,255,255");
  assert.deepEqual(isWhite, [false, false, ...Array(23).fill(true)]);
});

test("forced colours reach the canvas", async (t) => {
  const tiles = await tilesIn(t, "light", { forcedColors: "active", colorScheme: "dark" });
  assert.deepEqual(new Set(tiles.map(String)), new Set(["0,0,0,255,255,255"]));
});

test("the theme follows the system until chosen, and is right before the wasm runs", async (t) => {
  const tab = await open(t, "", { ...STILL, expectsErrors: true });
  const background = () => tab.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const [light, lightBoard] = [await background(), await tab.picture()];
  await tab.page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => (await background()) !== light && (await tab.picture()) !== lightBoard, true);
  await tab.choose("theme", "light");
  await eventually(tab.picture, lightBoard);

  await tab.page.route("**/*.wasm", (route) => route.abort());
  await tab.page.reload();
  assert.equal(await background(), light);
});

for (const [theme, locale, width] of [["light", "en-US", 320], ["dark", "zh-CN", 1280], ["traditional", "en-US", 1280]]) {
  test(`axe finds no violation on any screen (${theme}, ${locale}, ${width} px)`, async (t) => {
    const tab = await open(t, "", { ...STILL, locale, viewport: { width, height: width === 320 ? 568 : 800 } });
    await tab.choose("theme", theme);
    await tab.page.evaluate(axe.source);
    const faults = [];
    await visitEach(tab, EVERY_SCREEN, async (screen) => {
      const { violations } = await tab.page.evaluate(() => window.axe.run({ preload: false }));
      faults.push(...violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes.map((node) => node.target)}`));
    });
    assert.deepEqual(faults, []);
  });
}

test("Chinese comes from the browser, covers every screen, and can be switched", async (t) => {
  const tab = await open(t, "", { ...STILL, locale: "zh-CN" });
  const names = /Dial|English|Gabriele Cirulli|Safari|Ctrl|Shift|“board”|“level”|http\S+/g;
  await visitEach(tab, EVERY_SCREEN, async (screen) => {
    const words = await tab.page.evaluate(() => {
      const labels = [...document.querySelectorAll("*")].flatMap((element) => [element.ariaLabel, element.ariaValueText, element.placeholder]);
      return [document.body.innerText, ...labels].join(" ");
    });
    assert.deepEqual(words.replace(names, "").match(/[a-z]{2,}/gi), null, screen);
  });
  await tab.closeSheet();
  await tab.follow("#size=0");
  await tab.choose("language", "en");
  assert.match(await tab.notice(), /^Bad link/);
  await tab.reload();
  assert.deepEqual([await tab.page.getAttribute("html", "lang"), await tab.text("undo-text")], ["en", "Undo"]);
});

test("H7: a move says what merged and what appeared where; the board reads as a table", async (t) => {
  const tab = await open(t, boardLink("32 32 . / . . . / . . .", "&level=70"));
  await tab.press("ArrowLeft");
  const cells = await tab.cells();
  const cell = cells.findLastIndex(Boolean);
  const where = `row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}`;
  await eventually(() => tab.page.textContent("#speech[aria-live=polite]"), `Moved left. Merged 64. New ${cells[cell]} at ${where}.`);

  const session = await tab.page.context().newCDPSession(tab.page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const named = (role) => nodes.filter((node) => node.role?.value === role).map((node) => node.name.value);
  assert.deepEqual([named("table"), named("row").length], [["Tiles on the board"], 3]);
  assert.deepEqual(named("cell"), cells.map((value) => String(value || "empty")));
  assert.equal(await tab.page.getAttribute("#difficulty", "aria-valuetext"), "Hell 70, 2: 45%, 4: 50%, 8: 5%");
});

test("the keyboard alone reaches everything, with visible focus, and shortcuts can be turned off", async (t) => {
  const tab = await open(t, boardLink(". . . / . 64 . / . . ."));
  const focus = () => tab.page.evaluate(() => document.activeElement.id || document.activeElement.name);
  const tabTo = async (target) => {
    for (let presses = 0; (await focus()) !== target; presses++) {
      assert.ok(presses < 20, `Tab never reaches ${target}`);
      await tab.press("Tab");
    }
    const ringed = tab.page.locator(target === "board" ? ".square" : ":focus");
    assert.equal(await ringed.evaluate((element) => getComputedStyle(element).outlineStyle), "solid");
  };
  for (const target of ["board", "difficulty", "hint", "new-game", "menu"]) await tabTo(target);
  await tab.press("Enter");
  for (const target of ["share", "end-game", "autoplay", "rules-variable", "size-3", "settings"]) await tabTo(target);
  await tab.press("Enter");
  await tabTo("shortcuts");
  await tab.press("Space", "Escape");
  assert.equal(await focus(), "menu");
  await tab.press("a", "+", "?");
  assert.deepEqual([await tab.number("moves"), await tab.level()], [0, 20]);
  await tab.press("ArrowLeft", "u");
  assert.equal(await tab.number("moves"), 1);
});

/** Counts the frames and timers that are waiting, and the frames that have run. */
function watchScheduling() {
  const waiting = (window.waiting = new Set());
  const { requestAnimationFrame, setTimeout, clearTimeout } = window;
  window.frameCount = 0;
  window.requestAnimationFrame = (callback) => {
    const id = requestAnimationFrame((time) => (waiting.delete(-id), window.frameCount++, callback(time)));
    return waiting.add(-id), id;
  };
  window.setTimeout = (callback, ...rest) => {
    const id = setTimeout((...args) => (waiting.delete(id), callback(...args)), ...rest);
    return waiting.add(id), id;
  };
  window.clearTimeout = (id) => (waiting.delete(id), clearTimeout(id));
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a move comes to rest with no frame or timer waiting (motion: ${reducedMotion})`, async (t) => {
    const tab = await open(t, boardLink("8 8 . / . . . / . . ."), { reducedMotion, init: watchScheduling });
    const comesToRest = () => eventually(() => tab.page.evaluate(() => window.waiting.size + document.getAnimations().length), 0);
    await comesToRest();
    await tab.page.evaluate(() => (window.frameCount = 0));
    await tab.press("ArrowRight");
    await comesToRest();
    const frames = await tab.page.evaluate(() => window.frameCount);
    assert.ok(reducedMotion === "reduce" ? frames === 1 : frames > 1, `${frames} frames`);
  });
}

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
  const tab = await open(t, "", { init });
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
