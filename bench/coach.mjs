// Our coach beside ziap/2048-ai: both as wasm in Chromium, in alternation, on the same seeds.

import process from "node:process";
import { URL } from "node:url";

import { overhearBudget, playGame, startOurs, startPeer } from "./coach-page.mjs";
import { onPhone, open } from "./probes.mjs";

/** @typedef {import("./report.mjs").Row} Row */
/** @typedef {import("playwright-core").JSHandle<import("./coach-page.mjs").Player>} Player */
/** @typedef {{ wins: number, moves: number, cpuMs: number }} Tally */

/** Rule sets are numbered as in `RuleSet::ALL`, and weights are those of 2, 4, 8 and 16. */
const LEVEL_100 = { rules: 0, level: 100, weights: [160, 160, 60, 20], goal: 2048 };
const CLASSIC = { rules: 1, level: 0, weights: [360, 40, 0, 0], goal: 8192 };

/**
 * @param {object} options
 * @param {import("playwright-core").Browser} options.browser A Chromium with nothing else to do.
 * @param {import("./contenders.mjs").Contender} options.ours Our page.
 * @param {string} options.workerUrl Our coach.js. Its server must answer /blank with empty HTML.
 * @param {string} [options.peerUrl] A checkout of ziap/2048-ai on the same origin.
 * @param {boolean} [options.quick] Only enough games to show that the benchmark works.
 * @returns {Promise<Row[]>}
 */
export async function measureCoaches({ browser, ours, workerUrl, peerUrl, quick }) {
  const contests = [
    { name: "Coach at level 100", games: quick ? 2 : 100, match: LEVEL_100 },
    quick
      ? { name: "Coach on Classic, short sample", games: 1, match: { ...CLASSIC, goal: 512 } }
      : { name: "Coach on Classic", games: 5, match: CLASSIC },
  ];
  const budget = await playBudget(browser, ours);
  const devtools = await browser.newBrowserCDPSession();
  const page = await browser.newPage();
  try {
    await page.goto(new URL("/blank", workerUrl).href);
    /** @type {Player[]} */
    const players = [await page.evaluateHandle(startOurs, { workerUrl, budget })];
    if (peerUrl) {
      const wasmUrl = `${peerUrl.replace(/\/$/, "")}/zig-out/main.wasm`;
      players.push(await page.evaluateHandle(startPeer, wasmUrl));
    }

    /** @type {Row[]} */
    const figures = [];
    for (const { name, games, match } of contests) {
      const tallies = players.map(() => ({ wins: 0, moves: 0, cpuMs: 0 }));
      for (let seed = 0; seed < games; seed++) {
        for (const [index, player] of players.entries()) {
          const before = await rendererCpuMs(devtools);
          const { won, moves } = await page.evaluate(playGame, { player, match, seed });
          tallies[index].cpuMs += cpuMsSince(before, await rendererCpuMs(devtools));
          tallies[index].wins += Number(won);
          tallies[index].moves += moves;
        }
        const standings = tallies.map((t) => `${t.wins} won, ${msAMove(t).toFixed(1)} ms a move`);
        process.stderr.write(`${name}, ${seed + 1}/${games}: ${standings.join("; ziap ")}\n`);
      }
      figures.push(
        figure(`${name}: games`, "games", tallies, () => games),
        figure(`${name}: reached ${match.goal}`, "games", tallies, (tally) => tally.wins),
        figure(`${name}: CPU time a move`, "ms", tallies, msAMove),
      );
    }
    return figures;
  } finally {
    await page.close();
    await devtools.detach();
  }
}

/**
 * How many nodes the game allows the coach for a move, read from the question that Hint asks.
 * @param {import("playwright-core").Browser} browser
 * @param {import("./contenders.mjs").Contender} ours
 */
function playBudget(browser, ours) {
  return onPhone(browser, 1, async (page) => {
    await open(page, ours);
    return page.evaluate(overhearBudget);
  });
}

/**
 * The CPU time so far of each process that runs pages and their workers. Unlike the time on a
 * clock, it does not grow while other programs have the processor.
 * @param {import("playwright-core").CDPSession} devtools
 */
async function rendererCpuMs(devtools) {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  return new Map(renderers.map(({ id, cpuTime }) => [id, cpuTime * 1000]));
}

/**
 * @param {Map<number, number>} before
 * @param {Map<number, number>} after
 */
function cpuMsSince(before, after) {
  return [...after].reduce((sum, [id, ms]) => sum + ms - (before.get(id) ?? 0), 0);
}

/** @param {Tally} tally */
function msAMove({ cpuMs, moves }) {
  return cpuMs / moves;
}

/**
 * @param {string} measure
 * @param {string} unit
 * @param {Tally[]} tallies Ours, then the peer's if it played.
 * @param {(tally: Tally) => number} read
 * @returns {Row}
 */
function figure(measure, unit, [ours, peer], read) {
  return { measure, unit, ours: read(ours), ...(peer && { peer: read(peer) }) };
}
