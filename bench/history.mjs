// What keeping a copy on the server costs in traffic, with 50 games stored and with 500.
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST } from "../tools/server.mjs";
import { backupOf, timeImport } from "./many-games.mjs";
import { onPhone } from "./probes.mjs";
import { build, startServer } from "./server.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** Longer than the page waits before it sends, and than a review takes. */
const QUIET_MS = 3000;

/**
 * The bodies of all the exchanges that `act` brings about, both ways, as they go over the network.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
async function trafficOf(page, act) {
  /** @type {Promise<number>[]} */
  const sizes = [];
  /** @param {import("playwright-core").Request} request */
  const count = (request) => {
    if (!request.url().endsWith("api/history")) return;
    const sent = request.postDataBuffer()?.length ?? 0;
    sizes.push(request.sizes().then(({ responseBodySize }) => sent + responseBodySize));
  };
  page.on("requestfinished", count);
  await act();
  for (let seen = -1; seen < sizes.length; await page.waitForTimeout(QUIET_MS)) seen = sizes.length;
  page.off("requestfinished", count);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
}

/** Runs in the page. @param {number} seed */
async function playSprint(seed) {
  location.hash = `#rules=sprint&seed=${seed}`;
  await new Promise((resolve) => addEventListener("hashchange", resolve));
  while (document.querySelector("#status[data-state=playing]"))
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"])
      dispatchEvent(new KeyboardEvent("keydown", { key }));
}

/**
 * @param {Page} page
 * @param {string} url
 * @param {number} games
 */
async function costs(page, url, games) {
  await page.goto(`${url}#size=3`);
  await page.waitForSelector("#sheet", { state: "attached" });
  await trafficOf(page, () => page.evaluate(timeImport, backupOf(games)).then(() => page.reload()));
  await trafficOf(page, () => page.evaluate(playSprint, 1));
  const visit = await trafficOf(page, () => page.reload());
  const game = await trafficOf(page, () => page.evaluate(playSprint, 2));
  const restore = await trafficOf(page, () => page.evaluate("localStorage.clear(); location.reload()"));
  return { visit, game, restore };
}

/**
 * @param {import("./pages.mjs").Run} run
 * @returns {Promise<import("./report.mjs").Row[]>}
 */
export async function measureHistory({ browser }) {
  build();
  const folder = await mkdtemp(join(tmpdir(), "dial2048-"));
  await cp(DIST, join(folder, "site"), { recursive: true });
  const { url, stop } = await startServer(folder);
  const few = await onPhone(browser, 1, (page) => costs(page, url, 50));
  const many = await onPhone(browser, 1, (page) => costs(page, url, 500));
  await stop();
  await rm(folder, { recursive: true });
  return [
    { measure: "traffic for a visit with 500 games stored, beside 50", unit: "KB", ours: many.visit, peer: few.visit },
    { measure: "for a finished Sprint and its review", unit: "KB", ours: many.game, peer: few.game },
    { measure: "for an erased browser", unit: "KB", ours: many.restore, peer: few.restore },
  ];
}
