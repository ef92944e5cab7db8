// Our page beside the original, in alternation, so that a busy moment costs both alike.
import {
  LINK_4G,
  SLOW_LINK,
  activityAtRest,
  coldLoad,
  coldWait,
  cpuPerMove,
  keyResponse,
  lateFrames,
  returningLoad,
} from "./probes.mjs";
import { median, sum } from "./report.mjs";

/** @typedef {import("./contenders.mjs").Contender} Contender */
/** @typedef {import("./report.mjs").Row} Row */
/** @typedef {{ browser: import("playwright-core").Browser, contenders: Contender[], quick: boolean }} Run */

/** The original ignores it. */
const FRIENDS_LINK = "#replay=aeabiaadae6aakqadmnrxrwgqzwwzsggay6cv46pqcca&by=Ada&rules=variable";

/**
 * @template T
 * @param {Contender[]} contenders Ours first.
 * @param {number} rounds
 * @param {(contender: Contender) => Promise<T>} probe
 * @returns {Promise<(measure: string, unit: string, summarise: (samples: T[]) => number) => Row>}
 */
async function alternate(contenders, rounds, probe) {
  /** @type {T[][]} */
  const samples = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) samples[index].push(await probe(contender));
  }
  return (measure, unit, summarise) => {
    const [ours, peer] = samples.map(summarise);
    return { measure, unit, ours, peer };
  };
}

/** @param {Run} run */
export async function measureFirstVisit({ browser, contenders, quick }) {
  const slow = await alternate(contenders, quick ? 2 : 9, (contender) => coldLoad(browser, contender, SLOW_LINK));
  const fast = await alternate(contenders, quick ? 2 : 9, (contender) => coldLoad(browser, contender, LINK_4G));
  return [
    slow("gzipped bytes until playable", "", (loads) => median(loads.map((load) => load.bytes))),
    slow("requests until playable", "", (loads) => median(loads.map((load) => load.requests))),
    fast("time until playable, first visit, 4G", "ms", (loads) => median(loads.map((load) => load.ms))),
    slow("time until playable, first visit, slow link", "ms", (loads) => median(loads.map((load) => load.ms))),
  ];
}

/** @param {Run} run */
export async function measureLoading(run) {
  const { browser, contenders, quick } = run;
  const rows = await measureFirstVisit(run);
  /** @type {[string, (contender: Contender) => Promise<number>][]} */
  const waits = [
    ["time until the whole game runs, first visit", (it) => coldWait(browser, it, "isWhole")],
    ["time until a friend's link is answered, first visit", (it) => coldWait(browser, it, "answersLink", FRIENDS_LINK)],
    ["time until its game shows", (it) => coldWait(browser, it, "isWhole", FRIENDS_LINK)],
    ["time until playable, returning to a saved game", (it) => returningLoad(browser, it)],
  ];
  for (const [measure, probe] of waits)
    rows.push((await alternate(contenders, quick ? 2 : 9, probe))(`${measure}, slow link`, "ms", median));
  return rows;
}

/** @param {Run} run */
export async function measureInput({ browser, contenders, quick }) {
  const row = await alternate(contenders, quick ? 1 : 3, (contender) =>
    keyResponse(browser, contender, quick ? 6 : 16),
  );
  const rest = await alternate(contenders, 1, (contender) => activityAtRest(browser, contender));
  return [
    row("key press to the first frame that moves", "ms", (runs) => median(runs.flat().map((key) => key.firstMs))),
    row("which frame after the key that is", "", (runs) => median(runs.flat().map((key) => key.firstFrame))),
    row("key press to a settled board", "ms", (runs) => median(runs.flat().map((key) => key.lastMs))),
    rest("frames, timers and animations at rest", "", sum),
  ];
}

/** @param {Run} run */
export async function measureCpu({ browser, contenders, quick }) {
  const row = await alternate(contenders, quick ? 2 : 7, (contender) => cpuPerMove(browser, contender, 60));
  return [
    row("CPU for a move: the renderer", "ms", (runs) => median(runs.map((run) => run.renderer))),
    row("CPU for a move: its main thread", "ms", (runs) => median(runs.map((run) => run.mainThread))),
    row("CPU for a move: the whole browser", "ms", (runs) => median(runs.map((run) => run.browser))),
  ];
}

/** @param {Run} run */
export async function measureFrames({ browser, contenders, quick }) {
  const rows = [];
  // The original has only 4×4, and ignores the link. Our 6×6 starts well filled.
  const filled = Array.from({ length: 36 }, (_, cell) => (cell < 24 ? 2 ** (4 + ((cell * 5) % 13)) : 0));
  for (const [size, link] of [
    ["4×4", "#seed=1"],
    ["6×6", `#seed=1&board=${filled}`],
  ]) {
    const row = await alternate(contenders, quick ? 1 : 5, (contender) =>
      lateFrames(browser, contender, quick ? 40 : 80, link),
    );
    const share = (/** @type {{ late: number, frames: number }[]} */ runs) =>
      median(runs.map((run) => (100 * run.late) / run.frames));
    rows.push(row(`late frames on ${size}, CPU slowed 4×, pixel ratio 3`, "%", share));
  }
  return rows;
}
