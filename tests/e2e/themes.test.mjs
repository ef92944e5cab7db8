// Themes, and the contrast of what is drawn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

function contrast(...colours) {
  const linear = (byte) => (byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const [dark, light] = colours
    .map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b))
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** For each cell of a 5×5 board, its two commonest colours on the canvas: the fill and the ink. */
function readTiles() {
  const canvas = document.getElementById("board");
  const pitch = canvas.width / 5.1;
  return Array.from({ length: 25 }, (_, cell) => {
    const [x, y] = [cell % 5, Math.floor(cell / 5)].map((index) => (index + 0.2) * pitch);
    const { data } = canvas.getContext("2d").getImageData(x, y, 0.7 * pitch, 0.7 * pitch);
    const counts = new Map();
    for (let at = 0; at < data.length; at += 4) {
      const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
    return [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, 2)
      .map(([colour]) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  });
}

async function tilesIn(t, theme, options) {
  const link = `#board=${Array.from({ length: 25 }, (_, cell) => 2 ** (cell + 1))}`;
  const tab = await open(t, link, { deviceScaleFactor: 3, ...options });
  await tab.choose("theme", theme);
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  return tab.page.evaluate(readTiles);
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
  const tab = await open(t, "", { expectsErrors: true });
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

test("a theme and a language that are chosen in one tab reach another", async (t) => {
  const laptop = await device(t);
  const [tab, other] = [await laptop.open(), await laptop.open()];
  await tab.choose("theme", "dark");
  await tab.choose("language", "zh");
  await eventually(() => other.read("html", "getAttribute", "data-theme"), "dark");
  await eventually(() => other.text("undo-text"), "撤销");
});
