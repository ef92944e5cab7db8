// Measurements of one page. Each opens it afresh, with empty caches and storage.
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "./report.mjs";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").CDPSession} Session */
/** @typedef {import("./contenders.mjs").Contender} Contender */

const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const FRAME_MS = 1000 / 60;

/** @typedef {{ megabits: number, latencyMs: number }} Link */
/** @type {Link} */
export const SLOW_LINK = { megabits: 1.6, latencyMs: 150 };
/** @type {Link} */
export const LINK_4G = { megabits: 9, latencyMs: 60 };

/**
 * @template T
 * @param {Browser} browser
 * @param {number} pixelRatio
 * @param {(page: Page, session: Session) => Promise<T>} use
 */
export async function onPhone(browser, pixelRatio, use) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, deviceScaleFactor: pixelRatio });
  try {
    const page = await context.newPage();
    return await use(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

/**
 * @param {Page} page
 * @param {Contender} contender
 * @param {string} [fragment]
 */
export async function open(page, contender, fragment = "") {
  await page.goto(contender.url + fragment);
  await page.waitForFunction(contender.isWhole);
  await sleep(700);
}

/**
 * The bytes of the page's wasm memory, and of its JavaScript heap after a collection.
 * @param {Page} page
 * @param {Session} session
 */
export async function memoryInUse(page, session) {
  await session.send("HeapProfiler.collectGarbage");
  const wasm = await page.evaluate(`import(new URL("page.js", document.querySelector("script").src))
    .then((page) => page.default())
    .then((exports) => Object.values(exports).find((item) => item instanceof WebAssembly.Memory).buffer.byteLength)`);
  return { wasm: Number(wasm), heap: (await session.send("Runtime.getHeapUsage")).usedSize };
}

/**
 * Runs in the page. Calls `watcher` in every frame, after the page's own animation callbacks, until
 * it returns true. Resize observers run at just that point, so a probe is resized each frame.
 * @param {() => boolean} watcher
 */
export function afterEachFrame(watcher) {
  const probe = document.documentElement.appendChild(document.createElement("i"));
  probe.style.cssText = "position:fixed;top:0;height:1px;width:1px";
  let isDone = false;
  new ResizeObserver(() => (isDone ||= watcher())).observe(probe);
  (function nudge() {
    probe.style.width = probe.style.width === "1px" ? "2px" : "1px";
    if (isDone) probe.remove();
    else requestAnimationFrame(nudge);
  })();
}

/**
 * @param {Page} page
 * @param {Link} link
 */
export async function throttle(page, link) {
  const bytesPerSecond = (link.megabits * 1_000_000) / 8;
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: link.latencyMs,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
}

/**
 * Opens the page, and returns the time of the first frame in which it `isReady`.
 * @param {Page} page
 * @param {Contender} contender
 * @param {Link} link
 */
async function loadOver(page, contender, link, isReady = contender.isPlayable, fragment = "") {
  await throttle(page, link);
  await page.addInitScript(`addEventListener("DOMContentLoaded", () =>
    (${afterEachFrame})(() => (${isReady})() && Boolean(window.playableAt = performance.now())))`);
  await page.goto(contender.url + fragment, { waitUntil: contender.keepsAsking ? "load" : "networkidle" });
  return Number(await (await page.waitForFunction(() => Reflect.get(window, "playableAt"))).jsonValue());
}

/**
 * Time to the first playable frame of a first visit, and what was requested until then.
 * @param {Browser} browser
 * @param {Contender} contender
 * @param {Link} link
 */
export function coldLoad(browser, contender, link) {
  return onPhone(browser, 1, async (page) => {
    const ms = await loadOver(page, contender, link);
    const sizes = await page.evaluate((ms) => {
      const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
      const needed = /** @type {PerformanceResourceTiming[]} */ (entries).filter((entry) => entry.startTime <= ms);
      return needed.filter((entry) => !/icon|manifest/.test(entry.name)).map((entry) => entry.encodedBodySize);
    }, ms);
    return { ms, requests: sizes.length, bytes: sizes.reduce((sum, size) => sum + size) };
  });
}

/**
 * Time to the first frame of a first visit in which the page passes `test`, on the slow link.
 * @param {Browser} browser
 * @param {Contender} contender
 * @param {"isWhole" | "answersLink"} test
 * @param {string} [fragment]
 */
export function coldWait(browser, contender, test, fragment) {
  return onPhone(browser, 1, (page) => loadOver(page, contender, SLOW_LINK, contender[test], fragment));
}

/**
 * Time to the first playable frame in a new tab, after a visit that left a game unfinished.
 * @param {Browser} browser
 * @param {Contender} contender
 */
export function returningLoad(browser, contender) {
  return onPhone(browser, 1, async (first) => {
    await open(first, contender);
    for (let move = 0; move < 20; move++) await first.keyboard.press(ARROWS[move % 4]);
    await sleep(300);
    const score = await first.evaluate(contender.score);
    await first.evaluate(contender.untilKept);
    await first.goto("about:blank");
    await first.close();
    // A browser stops an idle service worker, so a visit has to start it again.
    const page = await first.context().newPage();
    const session = await page.context().newCDPSession(page);
    await session.send("ServiceWorker.enable");
    await session.send("ServiceWorker.stopAllWorkers");
    const ms = await loadOver(page, contender, SLOW_LINK);
    if (score === 0 || (await page.evaluate(contender.score)) !== score)
      throw new Error(`${contender.url} lost its saved game.`);
    return ms;
  });
}

/**
 * For each key press that moves tiles: when the picture first changes, and when it last does.
 * @param {Browser} browser
 * @param {Contender} contender
 * @param {number} presses
 */
export function keyResponse(browser, contender, presses) {
  return onPhone(browser, 1, async (page) => {
    await open(page, contender);
    /** @type {{ firstMs: number, firstFrame: number, lastMs: number }[]} */
    const samples = [];
    for (let press = 0; press < presses; press++) {
      await page.evaluate(`window.watched = new Promise((resolve) => {
        const picture = ${contender.picture};
        let shown = picture(), pressedAt, frames = 0, sample;
        addEventListener("keydown", (event) => (pressedAt = event.timeStamp), { once: true, capture: true });
        (${afterEachFrame})(() => {
          if (pressedAt === undefined) return false;
          const ms = performance.now() - pressedAt, before = shown;
          frames++;
          shown = picture();
          if (shown !== before) sample = { firstMs: ms, firstFrame: frames, ...sample, lastMs: ms };
          if (ms > 500) resolve(sample);
          return ms > 500;
        });
      }); undefined`);
      // Spread over a frame, as a player's presses are.
      await sleep(50 + ((press * 7) % 17));
      await page.keyboard.press(ARROWS[press % 4]);
      const sample = /** @type {(typeof samples)[number] | undefined} */ (await page.evaluate("window.watched"));
      if (sample) samples.push(sample);
    }
    return samples;
  });
}

/**
 * @param {Page} page
 * @param {number} moves
 */
async function playTenASecond(page, moves) {
  const start = performance.now();
  for (let move = 0; move < moves; move++) {
    await sleep(Math.max(0, start + move * 100 - performance.now()));
    await page.keyboard.press(ARROWS[move % 4]);
  }
}

/**
 * Milliseconds of CPU time for a move on a dense phone: of the page's main thread, of the renderer
 * with all its threads, and of every process of the browser.
 * @param {Browser} browser
 * @param {Contender} contender
 * @param {number} moves
 */
export function cpuPerMove(browser, contender, moves) {
  return onPhone(browser, 3, async (page, session) => {
    const system = await browser.newBrowserCDPSession();
    async function secondsUsed() {
      const { processInfo } = await system.send("SystemInfo.getProcessInfo");
      const { metrics } = await session.send("Performance.getMetrics");
      return {
        mainThread: metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN,
        renderer: sum(processInfo.filter(({ type }) => type === "renderer").map(({ cpuTime }) => cpuTime)),
        browser: sum(processInfo.map(({ cpuTime }) => cpuTime)),
      };
    }
    await open(page, contender, "#seed=1");
    // Storing the game for offline play is no part of a move.
    await page.evaluate(contender.untilKept);
    await session.send("Performance.enable");
    const before = await secondsUsed();
    await playTenASecond(page, moves);
    // The last move's animations and its save count too.
    await sleep(1000);
    const after = await secondsUsed();
    await system.detach();
    /** @param {keyof typeof before} part */
    const perMove = (part) => (1000 * (after[part] - before[part])) / moves;
    return { mainThread: perMove("mainThread"), renderer: perMove("renderer"), browser: perMove("browser") };
  });
}

/**
 * Frames that took over one and a half frames' time, at ten moves a second on a slow, dense phone.
 * @param {Browser} browser
 * @param {Contender} contender
 * @param {number} moves
 * @param {string} [fragment]
 */
export function lateFrames(browser, contender, moves, fragment) {
  return onPhone(browser, 3, async (page, session) => {
    await open(page, contender, fragment);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.evaluate(
      "window.times = []; (function tick(time) { time && times.push(time); requestAnimationFrame(tick); })()",
    );
    await playTenASecond(page, moves);
    const times = /** @type {number[]} */ (await page.evaluate("times"));
    const late = times.filter((time, index) => index > 0 && time - times[index - 1] > 1.5 * FRAME_MS);
    return { frames: times.length - 1, late: late.length };
  });
}

/**
 * Frames, timers and animations that run or wait, in the three seconds from one second after a move.
 * @param {Browser} browser
 * @param {Contender} contender
 */
export function activityAtRest(browser, contender) {
  return onPhone(browser, 1, async (page) => {
    await page.addInitScript(`window.calls = 0;
      for (const name of ["requestAnimationFrame", "requestIdleCallback", "setTimeout", "setInterval"]) {
        const schedule = window[name];
        window[name] = (callback, ...rest) => schedule((...args) => (calls++, callback(...args)), ...rest);
      }`);
    await open(page, contender);
    for (const arrow of ARROWS) await page.keyboard.press(arrow);
    await sleep(1000);
    await page.evaluate("calls = 0");
    await sleep(3000);
    return Number(
      await page.evaluate("calls + document.getAnimations().filter((a) => a.playState === 'running').length"),
    );
  });
}
