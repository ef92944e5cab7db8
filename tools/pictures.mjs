// Redraws the app icons from icon.svg, and the README's screenshots from dist/.
//   . scripts/env && scripts/build && node tools/pictures.mjs
import { readFileSync } from "node:fs";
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

// A real game: the coach plays it, and the picture is of its replay, taken over.
const player = await browser.newPage({ locale: "en-US" });
await player.goto(`${server.origin}/#level=70&seed=2048`);
await player.click("#menu");
await player.selectOption("#autoplay-speed", "max");
await player.click("#autoplay");
await player.click("#keep-going", { timeout: 300_000 });
await player.click("#menu");
await player.click("#share");
const link = await player.inputValue("#share-link");

for (const [locale, path] of [["en-US", "docs/screenshot.png"], ["zh-CN", "docs/screenshot.zh-CN.png"]]) {
  const page = await browser.newPage({ locale, viewport: { width: 1120, height: 704 }, reducedMotion: "reduce" });
  await page.goto(link);
  await page.fill("#scrub", String(Math.round(Number(await page.getAttribute("#scrub", "max")) * 0.97)));
  await page.click("#take-over");
  await page.mouse.move(0, 0);
  await page.screenshot({ path });
}

await browser.close();
server.close();
