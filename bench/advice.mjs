// How long a player waits for the coach, through the page.
import { onPhone, open } from "./probes.mjs";
import { median } from "./report.mjs";

const SPRINTS = 9;

/**
 * Runs in the page: does `action`, and resolves to the milliseconds until `selector` matches.
 * @param {{ action: string, selector: string }} request
 * @returns {Promise<number>}
 */
function timeUntil({ action, selector }) {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document.body, { subtree: true, attributes: true });
    /** @type {HTMLElement} */ (document.querySelector(action)).click();
  });
}

/**
 * Follows hints through the opening of a game. Then ends some Sprints, and waits for the coach's score on each.
 * @param {import("playwright-core").Browser} browser
 * @param {import("./contenders.mjs").Contender} ours
 * @param {number} hints
 * @returns {Promise<import("./report.mjs").Row[]>}
 */
export function measureAdvice(browser, ours, hints) {
  return onPhone(browser, 1, async (page) => {
    await open(page, ours, "#seed=1");
    const waits = [];
    for (let hint = 0; hint <= hints; hint++) {
      waits.push(await page.evaluate(timeUntil, { action: "#hint", selector: "#hint-move[data-direction]" }));
      const direction = String(await page.getAttribute("#hint-move", "data-direction"));
      await page.keyboard.press(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
    }
    const sprints = [];
    for (let seed = 1; seed <= SPRINTS; seed++) {
      await page.goto("about:blank");
      await open(page, ours, `#rules=sprint&seed=${seed}`);
      for (const arrow of ["Left", "Down", "Right"]) await page.keyboard.press(`Arrow${arrow}`);
      await page.click("#menu");
      sprints.push(await page.evaluate(timeUntil, { action: "#end-game", selector: "#coach-score:not(:empty)" }));
    }
    return [
      { measure: "first hint, with starting the worker", unit: "ms", ours: waits[0] },
      { measure: "later hints", unit: "ms", ours: median(waits.slice(1)) },
      { measure: "the coach's score in a Sprint", unit: "ms", ours: median(sprints) },
      { measure: `the slowest of those ${SPRINTS}`, unit: "ms", ours: Math.max(...sprints) },
    ];
  });
}
