// Live rooms: the real server, with its phones in a second process and its projector in Chromium.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { DIST } from "../tools/server.mjs";
import { roomPage } from "./contenders.mjs";
import { measureFirstVisit } from "./pages.mjs";
import { BUILT, build, startServer } from "./server.mjs";

/** @typedef {import("./report.mjs").Row} Row */
/** @typedef {import("./server.mjs").Server} Server */
/** @typedef {{ code: string, key: string }} Room */
/** @typedef {[time: number, rows: Record<string, number>]} Frame The projector's scores, by name. */
/** @typedef {[name: string, moves: [time: number, score: number][]]} Gains */
/** @typedef {{ acknowledgedMs: number, gains: Gains[] }} Report */

/**
 * Runs `use` with a folder that has the site as a release has it, and no database yet.
 * @template T
 * @param {(folder: string) => Promise<T>} use
 */
async function inFreshFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), "dial2048-rooms-"));
  cpSync(DIST, join(folder, "site"), { recursive: true });
  execFileSync(fileURLToPath(new URL("../scripts/compress", import.meta.url)), [join(folder, "site")]);
  // Over plain http, as in a classroom, a browser asks for no Brotli. On loopback it would.
  execFileSync("find", [folder, "-name", "*.br", "-delete"]);
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {Server} server @returns {Promise<Room>} */
async function makeRoom(server) {
  return (await fetch(`${server.url}rooms`, { method: "POST", headers: { "dial-secret": server.ownerSecret } })).json();
}

/**
 * @param {Server} server
 * @param {number} players
 * @param {Room[]} rooms
 */
function startPhones(server, players, rooms) {
  const args = [new URL(server.url).host, String(players), ...rooms.map(({ code, key }) => `${code}:${key}`)];
  const child = spawn(join(BUILT, "examples/room_load"), args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const exited = once(child, "exit");
  async function nextLine() {
    const { value } = await lines.next();
    if (value === undefined) throw new Error("The phones have failed.");
    return value;
  }
  return {
    untilAllPlay: nextLine,
    /** @returns {Promise<Report>} */
    async stop() {
      child.stdin.end();
      const line = await nextLine();
      await exited;
      return JSON.parse(line);
    },
  };
}

/** Runs in the host's page, and notes the table in each frame that changes it. */
function watchTable() {
  const table = /** @type {HTMLElement} */ (document.getElementById("room-table"));
  /** @type {Frame[]} */
  const frames = [];
  /** @param {Element} row */
  const read = (row) => [
    row.querySelector(".name")?.textContent,
    Number(row.querySelector(".score")?.textContent?.replaceAll(",", "")),
  ];
  const note = () => frames.push([Date.now(), Object.fromEntries([...table.children].map(read))]);
  new MutationObserver(() => requestAnimationFrame(note)).observe(table, { childList: true, subtree: true });
  return frames;
}

/**
 * The milliseconds until each move showed, for a player who had a place on the wall meanwhile.
 * @param {Gains[]} gains
 * @param {Frame[]} frames
 */
function delaysOnWall(gains, frames) {
  return gains.flatMap(([name, moves]) =>
    moves.flatMap(([time, score]) => {
      const since = frames.slice(
        Math.max(
          0,
          frames.findLastIndex(([shown]) => shown <= time),
        ),
      );
      const [shown, rows] = since.find(([, rows]) => !(rows[name] < score)) ?? [0, {}];
      return name in rows ? [shown - time] : [];
    }),
  );
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {number} seconds
 * @returns {Promise<Row[]>}
 */
function measureOneRoom(browser, seconds) {
  return inFreshFolder(async (folder) => {
    const server = await startServer(folder);
    const room = await makeRoom(server);
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${server.url}host?room=${room.code}#owner=${server.ownerSecret}`);
    const frames = await page.evaluateHandle(watchTable);
    const phones = startPhones(server, 300, [room]);
    await phones.untilAllPlay();
    await sleep(seconds * 1000);
    const { gains, acknowledgedMs } = await phones.stop();
    const delays = delaysOnWall(gains, await frames.jsonValue()).sort((a, b) => a - b);
    await page.close();
    await server.stop();
    return [
      {
        measure: `300 in a room: move to projector, 95th percentile of ${delays.length}`,
        unit: "ms",
        ours: delays[Math.floor(delays.length * 0.95)],
      },
      { measure: "300 in a room: move to acknowledgement, 95th percentile", unit: "ms", ours: acknowledgedMs },
    ];
  });
}

/**
 * @param {number} players
 * @param {number} seconds
 * @returns {Promise<Row[]>}
 */
function measureManyRooms(players, seconds) {
  return inFreshFolder(async (folder) => {
    const server = await startServer(folder);
    const rooms = await Promise.all(Array.from({ length: players * 0.03 }, () => makeRoom(server)));
    const phones = startPhones(server, players, rooms);
    await phones.untilAllPlay();
    const busyBefore = server.busySeconds();
    await sleep(seconds * 1000);
    const share = (100 * (server.busySeconds() - busyBefore)) / seconds;
    const { acknowledgedMs } = await phones.stop();
    const name = `${players} in ${rooms.length} rooms`;
    const rows = [
      { measure: `${name}: peak memory`, unit: "MB", ours: server.peakMegabytes() },
      { measure: `${name}: the server's share of one core`, unit: "%", ours: share },
      { measure: `${name}: move to acknowledgement, 95th percentile`, unit: "ms", ours: acknowledgedMs },
    ];
    await server.stop();
    return rows;
  });
}

/** @param {import("./pages.mjs").Run} run Its first contender gives way to the room's page. */
export function measureRoomPage(run) {
  build();
  return inFreshFolder(async (folder) => {
    const server = await startServer(folder);
    const page = roomPage(`${server.url}join?room=${(await makeRoom(server)).code}`);
    const rows = await measureFirstVisit({ ...run, contenders: [page, ...run.contenders.slice(1)] });
    await server.stop();
    return rows.map((row) => ({ ...row, measure: `a room's page: ${row.measure}` }));
  });
}

/** @param {import("./pages.mjs").Run} run */
export async function measureRooms({ browser, quick }) {
  build();
  const seconds = quick ? 10 : 40;
  const rows = await measureOneRoom(browser, seconds);
  for (const players of quick ? [2000] : [2000, 5000, 9000]) rows.push(...(await measureManyRooms(players, seconds)));
  return rows;
}
