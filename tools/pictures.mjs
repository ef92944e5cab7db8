// Redraws the app icons from icon.svg, and the preview card and the README's moving pictures from dist/.
//   . scripts/env && scripts/build && node tools/pictures.mjs
import { readFileSync, writeFileSync } from "node:fs";
import UPNG from "upng-js";
import { playWell } from "./bot.mjs";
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

/**
 * Opens the Daily in a browser of its own, whose clock can be stopped between frames.
 * @param {import("playwright-core").BrowserContextOptions} options
 */
async function openDaily(options) {
  const page = await browser.newPage(options);
  await page.clock.install({ time: "2027-01-31T12:00" });
  await page.goto(`${server.origin}/#contest=today`);
  await page.waitForSelector("#board[width]");
  return page;
}

/** @param {Buffer} png */
const pixels = (png) => UPNG.toRGBA8(UPNG.decode(Uint8Array.from(png).buffer))[0];

/**
 * Stops the styles' animations so many milliseconds further on, as the clock does for the canvas.
 * @param {import("playwright-core").Page} page
 * @param {number} step
 */
async function advance(page, step) {
  await page.clock.runFor(step);
  await page.evaluate((step) => {
    for (const animation of document.getAnimations()) {
      const before = animation.playState === "paused" ? Number(animation.currentTime) : 0;
      animation.pause();
      animation.currentTime = before + step;
    }
  }, step);
}

// The card is the real page, at a moment of a Daily on Chaos.
const card = await openDaily({ viewport: { width: 800, height: 420 }, deviceScaleFactor: 1.5, colorScheme: "dark" });
await card.evaluate(playWell, { turnsDial: true, moves: 330 });
for (let notch = 0; notch < 20; notch++) await card.keyboard.press("+");
await card.$eval("#mode", (mode) => (mode.textContent = "The Daily"));
await card.clock.runFor(1000);
const still = pixels(await card.screenshot({ animations: "disabled" }));
writeFileSync("static/card.png", new Uint8Array(UPNG.encode([still], 1200, 630, 256)));

for (const [locale, path] of [
  ["en-US", "docs/screenshot.png"],
  ["zh-CN", "docs/screenshot.zh-CN.png"],
]) {
  // A real Daily, from just short of the bronze medal.
  const page = await openDaily({ locale, viewport: VIEWPORT });
  while (Number((await page.innerText("#score")).replace(",", "")) < 4600) await page.evaluate(playWell, { moves: 1 });
  await page.clock.pauseAt("2027-01-31T13:00");
  await advance(page, 3000);
  const frames = [pixels(await page.screenshot())];
  const delays = [700];
  for (let movesToGo = 40, move = 0; movesToGo > 0; movesToGo--, move++) {
    if (move < 8) for (const key of "++") await page.keyboard.press(key);
    await page.evaluate(playWell, { moves: 1 });
    const isMedal = movesToGo > 3 && (await page.locator("#moment [data-medal]").count()) > 0;
    if (isMedal) movesToGo = 3;
    for (const step of isMedal ? [50, 90, 110, 110, 130, 150, 200, 400] : [50, 250]) {
      await advance(page, step);
      frames.push(pixels(await page.screenshot()));
      delays.push(step === 250 ? 300 : step);
    }
  }
  writeFileSync(path, new Uint8Array(UPNG.encode(frames, VIEWPORT.width, VIEWPORT.height, 256, delays)));
}

await browser.close();
server.close();
