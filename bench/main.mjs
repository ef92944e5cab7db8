// Measures dist/ in Chromium, beside the original if a copy is given. docs/measurements.md explains each row.
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../tools/chromium.mjs";
import { DIST, serve } from "../tools/server.mjs";
import { original, ours } from "./contenders.mjs";
import { measureHistory } from "./history.mjs";
import { measureLongGames, measureMemory } from "./long-games.mjs";
import { measureManyGames } from "./many-games.mjs";
import { measureCpu, measureFrames, measureInput, measureLoading } from "./pages.mjs";
import { measurePuzzles } from "./puzzles.mjs";
import { TABLE_HEAD, tableRow } from "./report.mjs";
import { measureReviews } from "./review.mjs";
import { measureRoomPage, measureRooms } from "./rooms.mjs";

/** @type {Record<string, (run: import("./pages.mjs").Run) => Promise<import("./report.mjs").Row[]>>} */
const GROUPS = {
  loading: measureLoading,
  input: measureInput,
  cpu: measureCpu,
  frames: measureFrames,
  "long-games": ({ browser, contenders, quick }) => measureLongGames(browser, contenders[0], quick ? 3 : 9),
  "many-games": ({ browser, contenders, quick }) => measureManyGames(browser, contenders[0], quick ? 3 : 15),
  history: measureHistory,
  memory: ({ browser, contenders, quick }) => measureMemory(browser, contenders[0], quick ? 10_000 : 100_000),
  puzzles: ({ browser, contenders, quick }) => measurePuzzles(browser, contenders[0], quick),
  review: ({ browser, contenders }) => measureReviews(browser, contenders[0]),
  "room-page": measureRoomPage,
  rooms: measureRooms,
};
const USAGE = `Usage: scripts/bench [--quick] [--peer DIR] [--only ${Object.keys(GROUPS).join("|")}]...`;

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        quick: { type: "boolean", default: false },
        peer: { type: "string" },
        only: { type: "string", multiple: true, default: Object.keys(GROUPS) },
      },
    });
    const unknown = values.only.find((group) => !Object.hasOwn(GROUPS, group));
    if (unknown) throw new Error(`There is no group called ${unknown}.`);
    const peer = values.peer && resolve(process.env.CALLED_FROM ?? ".", values.peer);
    if (peer && !existsSync(join(peer, "js/html_actuator.js")))
      throw new Error(`${peer} is not a copy of gabrielecirulli/2048.`);
    return { quick: values.quick, groups: values.only, peer };
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { quick, groups, peer } = readOptions();
const server = await serve({ mounts: { "/ours/": DIST, ...(peer && { "/original/": peer }) }, gzip: true });
const browser = await launchChromium();
try {
  const contenders = [ours(`${server.origin}/ours/`)];
  if (peer) contenders.push(original(`${server.origin}/original/`));
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n\n${TABLE_HEAD}`);
  for (const group of groups) {
    for (const row of await GROUPS[group]({ browser, contenders, quick })) console.log(tableRow(row));
  }
} finally {
  await browser.close();
  server.close();
}
