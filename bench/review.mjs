// What a review costs in the page: its time, its memory, and the frames meanwhile, also in the background.
import { setTimeout as sleep } from "node:timers/promises";
import { playWell } from "../tools/bot.mjs";
import { longGame } from "./long-games.mjs";
import { memoryInUse, onPhone, open } from "./probes.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** On these tiles the bot lasts for 1,000 moves. */
const SEED = 1;
const BACKGROUND_ROUNDS = 5;

/**
 * Runs in the page: presses `button`, and resolves once the finished review has been painted.
 * @param {string} button
 * @returns {Promise<{ time: number, longestFrame: number }>}
 */
function timeReview(button) {
  return new Promise((resolve) => {
    const start = performance.now();
    let [last, longestFrame, isDone] = [start, 0, false];
    /** @type {HTMLElement} */ (document.querySelector(button)).click();
    requestAnimationFrame(function watch() {
      const now = performance.now();
      [last, longestFrame] = [now, Math.max(longestFrame, now - last)];
      if (isDone) return resolve({ time: now - start, longestFrame });
      isDone = document.querySelector("#review-done:not([hidden])") !== null;
      requestAnimationFrame(watch);
    });
  });
}

/**
 * Runs in the page: plays a move every 150 ms, for `ms` or else until a game's review has been stored.
 * @param {number | undefined} ms
 * @returns {Promise<{ frames: number, late: number, time: number }>}
 */
function playOn(ms) {
  const ways = ["left", "down", "right", "up"];
  let [moves, frames, late, last] = [0, 0, 0, 0];
  const mover = setInterval(() => document.getElementById(`move-${ways[moves++ % 4]}`)?.click(), 150);
  const start = performance.now();
  return new Promise((resolve) => {
    requestAnimationFrame(function watch(now) {
      if (frames++ > 0 && now - last > 25) late++;
      last = now;
      const isDone = ms ? now - start > ms : Object.keys(localStorage).some((key) => key.includes(":review:"));
      if (!isDone) return requestAnimationFrame(watch);
      clearInterval(mover);
      resolve({ frames, late, time: now - start });
    });
  });
}

/**
 * The next game is played while the last is reviewed, and then for as long again.
 * @param {import("playwright-core").Browser} browser
 * @param {import("./contenders.mjs").Contender} ours
 * @returns {Promise<import("./report.mjs").Row[]>}
 */
async function measureBackground(browser, ours) {
  const totals = { frames: 0, during: 0, after: 0 };
  for (let round = 0; round < BACKGROUND_ROUNDS; round++) {
    await onPhone(browser, 1, async (page) => {
      await open(page, ours, `#seed=${SEED}`);
      await playMiddlingGame(page);
      await page.click("#new-game");
      await sleep(600);
      const during = await page.evaluate(playOn, undefined);
      totals.frames += during.frames;
      totals.during += during.late;
      totals.after += (await page.evaluate(playOn, during.time)).late;
    });
  }
  return [
    { measure: `late frames during a review in the background, of ${totals.frames}`, unit: "", ours: totals.during },
    { measure: "and in as long without one", unit: "", ours: totals.after },
  ];
}

/** @param {Page} page */
async function playMiddlingGame(page) {
  const moves = async () => Number((await page.textContent("#moves"))?.replace(",", ""));
  await page.evaluate(playWell, { moves: 1000 });
  if (await page.isVisible("#keep-going")) await page.click("#keep-going");
  await page.evaluate(playWell, { moves: 1000 - (await moves()) });
  if ((await moves()) !== 1000) throw new Error("the bot did not last for 1,000 moves");
  await page.click("#menu");
  await page.click("#end-game");
}

/**
 * Each review is in a fresh page, so its time includes starting the worker.
 * @param {import("playwright-core").Browser} browser
 * @param {import("./contenders.mjs").Contender} ours
 * @returns {Promise<import("./report.mjs").Row[]>}
 */
export async function measureReviews(browser, ours) {
  const replays = [1_000, 10_000].map((moves) => ({
    name: `${moves.toLocaleString("en")} moves on 6×6`,
    link: `#replay=${longGame(moves).code}`,
    isReplay: true,
  }));
  const games = [{ name: "1,000 moves on 4×4", link: `#seed=${SEED}`, isReplay: false }, ...replays];
  const rows = [];
  for (const { name, link, isReplay } of games) {
    const measured = await onPhone(browser, 1, async (page, session) => {
      await open(page, ours, link);
      if (!isReplay) await playMiddlingGame(page);
      const before = await memoryInUse(page, session);
      const { time, longestFrame } = await page.evaluate(timeReview, isReplay ? "#replay-review" : "#result-review");
      const after = await memoryInUse(page, session);
      const growth = (after.wasm + after.heap - before.wasm - before.heap) / 1024;
      return [
        { measure: `review of ${name}, at ${await page.textContent("#accuracy")}`, unit: "ms", ours: time },
        { measure: "its longest frame", unit: "ms", ours: longestFrame },
        { measure: "the memory that it adds", unit: "KiB", ours: growth },
      ];
    });
    rows.push(...measured);
  }
  return [...rows, ...(await measureBackground(browser, ours))];
}
