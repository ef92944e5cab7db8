// How soon today's first puzzle can be played, and how soon the game answers a move in one.
import { LINK_4G, afterEachFrame, onPhone, open, throttle } from "./probes.mjs";
import { median } from "./report.mjs";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("./contenders.mjs").Contender} Contender */

const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * From the press to the first frame with the puzzle in it, with nothing of the solver in any cache.
 * @param {Browser} browser
 * @param {Contender} ours
 */
function timeFirstPuzzle(browser, ours) {
  return onPhone(browser, 1, async (page) => {
    await page.addInitScript("delete Navigator.prototype.serviceWorker");
    await open(page, ours);
    await throttle(page, LINK_4G);
    const time = await page.evaluate(`new Promise((resolve) => {
      const start = performance.now();
      document.getElementById("puzzles").click();
      (${afterEachFrame})(() => !document.getElementById("puzzle").hidden && !resolve(performance.now() - start));
    })`);
    return Number(time);
  });
}

/**
 * Runs in the page. In each of the five it tries every direction at every step of the answer.
 * @returns {number[]} The time that each move has taken.
 */
function timeMoves() {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  /** @param {string[]} ways */
  const restart = (ways) => ["#undo", ...ways.map((way) => `#move-${way}`)].forEach((it) => find(it).click());
  const times = [];
  find("#puzzles").click();
  for (let row = 0; row < 5; row++) {
    find(`#five [data-row="${row}"]`).click();
    find("#hint").click();
    const answer = [];
    for (let way; (way = find("#hint-move").dataset.direction); find(`#move-${way}`).click()) answer.push(way);
    for (let made = 0; made < answer.length; made++) {
      for (const way of ["up", "right", "down", "left"]) {
        restart(answer.slice(0, made));
        const [before, start] = [find("#cells").textContent, performance.now()];
        find(`#move-${way}`).click();
        if (find("#cells").textContent !== before) times.push(performance.now() - start);
      }
    }
  }
  return times;
}

/**
 * @param {Browser} browser
 * @param {Contender} ours
 * @param {boolean} quick
 * @returns {Promise<import("./report.mjs").Row[]>}
 */
export async function measurePuzzles(browser, ours, quick) {
  const openings = [];
  for (let round = 0; round < (quick ? 3 : 9); round++) openings.push(await timeFirstPuzzle(browser, ours));
  const moves = await onPhone(browser, 1, async (page) => {
    await open(page, ours, "#puzzle=today");
    const times = [];
    for (let day = 0; day < (quick ? 5 : 60); day++) {
      await page.evaluate((time) => (Date.now = () => time), Date.UTC(2027, 0, 1, 12) + day * DAY_MS);
      times.push(...(await page.evaluate(timeMoves)));
    }
    return times.sort((a, b) => a - b);
  });
  const slow = moves[Math.floor(0.99 * moves.length)];
  return [
    { measure: "from Puzzles to a playable puzzle, 4G", unit: "ms", ours: median(openings) },
    {
      measure: `the answer to a move, median of ${moves.length.toLocaleString("en")}`,
      unit: "ms",
      ours: median(moves),
    },
    { measure: "its 99th percentile", unit: "ms", ours: slow },
    { measure: "its slowest", unit: "ms", ours: Math.max(...moves) },
  ];
}
