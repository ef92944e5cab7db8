// What 500 stored games cost: starting, moving, listing them, and importing them.
import { execFileSync } from "node:child_process";
import { onPhone, open } from "./probes.mjs";
import { median } from "./report.mjs";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./contenders.mjs").Contender} Contender */

const GAMES = 500;
/** The stored games are 6×6 too, so this one shares their records. */
const OWN_GAME = "#size=6&seed=1";

/** @param {number} games */
export function backupOf(games) {
  const command = ["run", "--quiet", "--example", "big_backup", "--", String(games)];
  return execFileSync("cargo", command, { encoding: "utf8", maxBuffer: 1 << 26 });
}

/**
 * Runs in the page: from the choice of the file to the frame that shows the notice.
 * @param {string} backup
 * @returns {Promise<number>}
 */
export async function timeImport(backup) {
  const files = new DataTransfer();
  files.items.add(new File([backup], "backup.txt"));
  for (const id of ["menu", "games"]) document.getElementById(id)?.click();
  const picker = Object.assign(/** @type {HTMLInputElement} */ (document.getElementById("import")), {
    files: files.files,
  });
  const start = performance.now();
  picker.dispatchEvent(new Event("change"));
  const notice = () => document.getElementById("notice")?.textContent;
  while (!notice()) await new Promise(requestAnimationFrame);
  if (!notice()?.startsWith("Backup imported")) throw new Error(String(notice()));
  return performance.now() - start;
}

/** Runs in the page: from the press until the list has been painted. */
async function timeList() {
  document.getElementById("menu")?.click();
  await new Promise((resolve) => setTimeout(resolve, 300));
  const start = performance.now();
  for (const id of ["games", "games-tab"]) document.getElementById(id)?.click();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/** Runs in the page: the mean of 400 moves, with the save that follows each burst of four. */
function timeMoves() {
  const { setTimeout } = window;
  /** @type {Function[]} */
  const timers = [];
  Object.assign(window, { setTimeout: (/** @type {Function} */ tick) => -timers.push(tick) });
  const start = performance.now();
  for (let burst = 0; burst < 100; burst++) {
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"])
      dispatchEvent(new KeyboardEvent("keydown", { key }));
    for (const tick of timers.splice(0)) tick();
  }
  const mean = (performance.now() - start) / 400;
  Object.assign(window, { setTimeout });
  return mean;
}

/**
 * @param {Page} page
 * @param {Contender} ours
 */
async function visit(page, ours) {
  await page.bringToFront();
  await page.goto(ours.url);
  await page.waitForFunction(ours.isWhole);
  const startUp = Number(await page.evaluate("startedAt"));
  await page.evaluate((link) => (location.hash = link), OWN_GAME);
  await page.waitForTimeout(600);
  return { startUp, move: await page.evaluate(timeMoves), list: await page.evaluate(timeList) };
}

/**
 * @param {Browser} browser
 * @param {Contender} ours
 * @param {number} rounds
 * @returns {Promise<import("./report.mjs").Row[]>}
 */
export async function measureManyGames(browser, ours, rounds) {
  const [backup, tenfold] = [GAMES, 10 * GAMES].map(backupOf);
  /** @type {number[][]} */
  const imports = [[], []];
  for (let round = 0; round < Math.ceil(rounds / 3); round++) {
    for (const [index, text] of [backup, tenfold].entries()) {
      imports[index].push(
        await onPhone(browser, 1, (page) => open(page, ours).then(() => page.evaluate(timeImport, text))),
      );
    }
  }

  const visits = await onPhone(browser, 1, (empty) =>
    onPhone(browser, 1, async (full) => {
      await open(full, ours);
      await full.evaluate(timeImport, backup);
      for (const page of [empty, full]) {
        await page.addInitScript(`new MutationObserver(() => (window.startedAt ??= (${ours.isWhole})() ? performance.now() : undefined))
          .observe(document, { subtree: true, attributeFilter: ["width"] })`);
        await visit(page, ours);
      }
      const pairs = [];
      for (let round = 0; round < rounds; round++) pairs.push([await visit(empty, ours), await visit(full, ours)]);
      return pairs;
    }),
  );
  const [startUp, move, list] = /** @type {const} */ (["startUp", "move", "list"]).map((cost) => {
    const [peer, ours] = [0, 1].map((side) => median(visits.map((pair) => pair[side][cost])));
    return { unit: "ms", ours, peer };
  });
  return [
    { measure: `start-up with ${GAMES} games stored, beside none`, ...startUp },
    { measure: "a move with its share of saving, likewise", ...move },
    { measure: `opening the list of ${GAMES} games`, unit: "ms", ours: list.ours },
    { measure: `importing ${GAMES} games`, unit: "ms", ours: median(imports[0]) },
    {
      measure: "importing ten times as many, beside that",
      unit: "ms",
      ours: median(imports[1]),
      peer: median(imports[0]),
    },
  ];
}
