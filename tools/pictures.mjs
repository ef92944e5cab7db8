// Redraws the app icons from icon.svg, and the README's moving pictures from dist/.
//   . scripts/env && scripts/build && node tools/pictures.mjs
import { readFileSync, writeFileSync } from "node:fs";
import UPNG from "upng-js";
import { launchChromium } from "./chromium.mjs";
import { DIST, serve } from "./server.mjs";

const browser = await launchChromium();
const server = await serve({ mounts: { "/": DIST } });

// Full bleed, with the dial inside the circle that a maskable icon keeps.
const icon = readFileSync("static/icons/icon.svg", "utf8");
for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin:0;padding:6vw;background:#2b2118;overflow:hidden">${icon}`);
  await page.screenshot({ path: `static/icons/icon-${side}.png` });
}

const VIEWPORT = { width: 740, height: 400 };
const CORNER_KEYS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown"];

/**
 * Opens `link` in a browser of its own, whose clock can be stopped between frames.
 * @param {string} link
 * @param {string} locale
 */
async function open(link, locale) {
  const page = await browser.newPage({ locale, viewport: VIEWPORT });
  await page.clock.install({ time: "2027-01-31T12:00" });
  await page.goto(link);
  await page.waitForSelector("#board[width]");
  return page;
}

/**
 * @param {import("playwright-core").Page} page
 * @param {number} presses
 */
async function play(page, presses) {
  for (let press = 0; press < presses; press++) await page.keyboard.press(CORNER_KEYS[press % 4]);
}

// A real race: a friend plays the Daily at level 20, and the player turns the dial to get ahead.
const friend = await open(`${server.origin}/#contest=today`, "en-US");
await play(friend, 400);
await friend.click("#menu");
await friend.click("#share");
const link = await friend.inputValue("#share-link");

for (const [locale, path] of [
  ["en-US", "docs/screenshot.png"],
  ["zh-CN", "docs/screenshot.zh-CN.png"],
]) {
  const page = await open(link, locale);
  await page.click("#challenge");
  await page.mouse.move(0, 0);
  await play(page, 64);
  await page.clock.pauseAt("2027-01-31T13:00");
  /** @type {ArrayBuffer[]} */
  const frames = [];
  const delays = [];
  for (let move = 0; move < 24; move++) {
    await page.keyboard.press(move < 16 ? "+" : "-");
    await page.keyboard.press(CORNER_KEYS[move % 4]);
    for (const [step, delay] of [
      [32, 50],
      [48, 50],
      [200, 260],
    ]) {
      await page.clock.runFor(step);
      const png = await page.screenshot({ animations: "disabled" });
      frames.push(UPNG.toRGBA8(UPNG.decode(Uint8Array.from(png).buffer))[0]);
      delays.push(delay);
    }
  }
  // It begins on a settled board, since some viewers show only the first frame.
  writeFileSync(
    path,
    new Uint8Array(UPNG.encode(frames.slice(2), VIEWPORT.width, VIEWPORT.height, 256, delays.slice(2))),
  );
}

await browser.close();
server.close();
