// Redraws the app icons from icon.svg, and the preview card and the manual's pictures from the game in dist/.
//   . scripts/env && scripts/build && cargo build --package dial2048-server && node tools/pictures.mjs
// Chinese is in the system's font. The pictures were drawn with Noto Sans CJK.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import UPNG from "upng-js";
import { playWell } from "./bot.mjs";
import { launchChromium } from "./chromium.mjs";
import { DIST, serve } from "./server.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */

const SERVER = join(process.env.CARGO_TARGET_DIR ?? "target", "debug/dial2048-server");

// The README sets their widths so that all three have one height.
const PHONE = { viewport: { width: 360, height: 720 }, deviceScaleFactor: 1.25, hasTouch: true };
const PROJECTOR = { viewport: { width: 1024, height: 640 } };

// The wall names only the upper half of the players, so it takes twenty to fill its ten rows.
const LANGUAGES = [
  {
    locale: "en-US",
    suffix: "",
    names: "Pip Mango Otter Comet Biscuit Fox Noodle Kiwi Maple Panda Bean Sky Moss Wren Taco Echo Fig Olive Bee Zip",
  },
  {
    locale: "zh-CN",
    suffix: ".zh-CN",
    names: "豆豆 芒果 小鹿 汤圆 饼干 阿狸 面条 橙子 枫叶 熊猫 年糕 星星 团子 小鱼 布丁 可乐 柚子 花生 月亮 土豆",
  },
];

/** @param {Buffer} png */
const decode = (png) => UPNG.decode(Uint8Array.from(png).buffer);

/**
 * Writes screenshots as one PNG of 256 colours, which moves if there are several.
 * @param {string} path
 * @param {Buffer[]} screenshots
 * @param {number[]} [delays] How long each is shown, in milliseconds.
 */
function write(path, screenshots, delays) {
  const images = screenshots.map(decode);
  const frames = images.map((image) => UPNG.toRGBA8(image)[0]);
  writeFileSync(path, new Uint8Array(UPNG.encode(frames, images[0].width, images[0].height, 256, delays)));
}

/**
 * Opens the game in a browser of its own, whose clock can be set and stopped.
 * @param {string} link What follows the `#`.
 * @param {Options} options
 */
async function openGame(link, options) {
  const page = await browser.newPage(options);
  await page.clock.install({ time: "2027-01-31T12:00" });
  await page.goto(`${site.origin}/#${link}`);
  await page.waitForSelector("#board[width]");
  await page.evaluate(() => document.fonts.ready);
  return page;
}

/**
 * Stops the styles' animations so many milliseconds further on, as the clock does for the canvas.
 * @param {Page} page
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

/** Full bleed, with the dial inside the circle that a maskable icon keeps. */
async function drawIcons() {
  const icon = readFileSync("static/icons/icon.svg", "utf8");
  for (const side of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: side, height: side } });
    await page.setContent(`<body style="margin:0;padding:6vw;background:#16141b;overflow:hidden">${icon}`);
    await page.screenshot({ path: `static/icons/icon-${side}.png` });
    await page.close();
  }
}

/** The real page, in the middle of a game on Chaos. */
async function drawCard() {
  const viewport = { width: 800, height: 420 };
  const page = await openGame("seed=7", { viewport, deviceScaleFactor: 1.5, colorScheme: "dark" });
  await page.evaluate(playWell, { moves: 780 });
  for (let notch = 0; notch < 15; notch++) await page.keyboard.press("+");
  await page.$eval("#line", (line) => (line.textContent = "2048, with a dial that you can turn."));
  await page.clock.runFor(1000);
  write("static/card.png", [await page.screenshot({ animations: "disabled" })]);
  await page.close();
}

/**
 * A moving picture of a Sprint, in which the dial goes from Normal to Chaos and the score passes bronze.
 * @param {string} path
 * @param {string} locale
 */
async function drawDial(path, locale) {
  const page = await openGame("rules=sprint&seed=1", { ...PHONE, locale });
  while (Number((await page.innerText("#score")).replace(",", "")) < 4600) await page.evaluate(playWell, { moves: 1 });
  await page.clock.pauseAt("2027-01-31T13:00");
  await advance(page, 3000);
  const frames = [await page.screenshot()];
  const delays = [700];
  for (let movesToGo = 40, move = 0; movesToGo > 0; movesToGo--, move++) {
    if (move < 8) for (const key of "++") await page.keyboard.press(key);
    await page.evaluate(playWell, { moves: 1 });
    const isMedal = movesToGo > 3 && (await page.locator("#confetti i").count()) > 0;
    if (isMedal) movesToGo = 3;
    for (const step of isMedal ? [50, 90, 110, 110, 130, 150, 200, 400] : [50, 250]) {
      await advance(page, step);
      frames.push(await page.screenshot());
      delays.push(step === 250 ? 300 : step);
    }
  }
  write(path, frames, delays);
  await page.close();
}

/**
 * The result of a Daily, on the fifth day of a streak.
 * @param {string} path
 * @param {string} locale
 */
async function drawDaily(path, locale) {
  const page = await openGame("", { ...PHONE, locale });
  for (const date of ["2027-01-30", "2027-01-31", "2027-02-01", "2027-02-02", "2027-02-03"]) {
    await page.clock.setSystemTime(`${date}T18:35`);
    await page.goto(`${site.origin}/#contest=${date}`);
    await page.waitForSelector("[data-state=playing]");
    await page.evaluate(playWell, { turnsDial: true });
    if (await page.isVisible("#keep-going")) await page.click("#keep-going");
    await page.evaluate(playWell, { turnsDial: true });
  }
  await page.clock.runFor(5000);
  write(path, [await page.screenshot({ animations: "disabled" })]);
  await page.close();
}

/** The hardest of the day's puzzles. */
async function drawPuzzle() {
  const page = await openGame("puzzle=today", PHONE);
  await page.click("#five > :last-child");
  await page.clock.runFor(1000);
  write("docs/pictures/puzzle.png", [await page.screenshot({ animations: "disabled" })]);
  await page.close();
}

/** The first moment in the review of a game that was played well at first, and then carelessly. */
async function drawReview() {
  const page = await openGame("seed=3&level=70", PHONE);
  await page.evaluate(playWell, { moves: 250 });
  const keys = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
  for (let nth = 0; await page.isVisible("[data-state=playing]"); nth++) await page.keyboard.press(keys[nth % 4]);
  await page.click("#result-review");
  await page.waitForSelector("#review-done");
  await page.clock.runFor(1000);
  write("docs/pictures/review.png", [await page.screenshot({ animations: "disabled" })]);
  await page.close();
}

/**
 * A live room in its lobby. The server picks the tiles, so its pictures differ each time.
 * @param {string} origin The server's.
 * @param {string} locale
 * @param {string[]} names
 */
async function fillRoom(origin, locale, names) {
  const wall = await browser.newPage({ ...PROJECTOR, locale, colorScheme: "dark" });
  await wall.goto(`${origin}/host#owner=${readFileSync(join(data, "owner.secret"), "utf8")}`);
  await wall.click("#new-room");
  const code = await wall.locator("#room-code:not(:empty)").innerText();

  const phones = [];
  for (const name of names) {
    const phone = await browser.newPage({ ...PHONE, locale, reducedMotion: "reduce" });
    await phone.goto(`${origin}/join?room=${code}`);
    await phone.fill("#player", name);
    await phone.click("#join");
    await phone.waitForSelector("#own-name:not(:empty)");
    phones.push(phone);
  }
  return { wall, phones };
}

/** @param {string} path @param {Page} wall */
async function drawWall(path, wall) {
  await wall.mouse.move(0, 0);
  write(path, [await wall.screenshot({ animations: "disabled" })]);
}

/**
 * The big screen in the middle of a round.
 * @param {string} path
 * @param {Awaited<ReturnType<typeof fillRoom>>} room
 */
async function drawRound(path, { wall, phones }) {
  await wall.selectOption("#round-length", "180");
  await wall.click("#round-start");
  // The later a name is in the list, the fewer its moves. Each has the dial somewhere else.
  const levels = ["90", "65", "100", "45", "70", "30"];
  for (const [index, phone] of phones.entries()) {
    await phone.waitForSelector("#round[data-state=playing]");
    await phone.fill("#difficulty", levels[index % levels.length]);
    await phone.evaluate(playWell, { moves: Math.max(10, 190 - 14 * index) });
  }
  // The bots take seconds. By this time, people could have made as many moves.
  await wall.locator("#clock", { hasText: /^1:[0-2]/ }).waitFor({ timeout: 180_000 });
  await drawWall(path, wall);
  for (const page of [wall, ...phones]) await page.close();
}

/**
 * The lobby, and then everyone's tiles after an experiment.
 * @param {Awaited<ReturnType<typeof fillRoom>>} room
 */
async function drawLesson({ wall, phones }) {
  await wall
    .locator("#room-players > *")
    .nth(phones.length - 1)
    .waitFor();
  await drawWall("docs/pictures/lobby.png", wall);
  await wall.selectOption("#round-kind", "experiment");
  await wall.click("#round-start");
  for (const phone of phones) {
    await phone.waitForSelector("#round[data-state=playing]");
    await phone.evaluate(playWell, { moves: 200 });
  }
  for (const title of [/higher dial/, /One player/, /Everyone/]) {
    await wall.click("#round-debrief");
    await wall.locator("#round-title", { hasText: title }).waitFor();
  }
  await drawWall("docs/pictures/lesson.png", wall);
  for (const page of [wall, ...phones]) await page.close();
}

const browser = await launchChromium(["--font-render-hinting=none"]);
const site = await serve({ mounts: { "/": DIST } });
const data = mkdtempSync(join(tmpdir(), "dial2048-"));
// It listens on loopback alone. The wall shows the public address, which is a typical one for a laptop on Wi-Fi.
const flags = ["--site", DIST, "--data", data, "--listen", "127.0.0.1:0", "--public-url", "http://192.168.1.20:8048"];
const server = spawn(SERVER, flags, { stdio: ["ignore", "pipe", "ignore"] });
const exited = once(server, "exit");
try {
  const [banner] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
  const origin = String(banner).replace("Listening on ", "http://");
  await drawIcons();
  await drawCard();
  mkdirSync("docs/pictures", { recursive: true });
  await drawPuzzle();
  await drawReview();
  await drawLesson(await fillRoom(origin, "en-US", LANGUAGES[0].names.split(" ").slice(0, 12)));
  for (const { locale, suffix, names } of LANGUAGES) {
    await drawDial(`docs/pictures/dial${suffix}.png`, locale);
    await drawDaily(`docs/pictures/daily${suffix}.png`, locale);
    await drawRound(`docs/pictures/room${suffix}.png`, await fillRoom(origin, locale, names.split(" ")));
  }
} finally {
  server.kill();
  await browser.close();
  site.close();
  await exited;
  rmSync(data, { recursive: true });
}
