// A browser with a profile on disk: killing it, and going back to a page that it kept.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { launchProfile } from "../../tools/chromium.mjs";
import { DIST, serve } from "../../tools/server.mjs";
import { giveClockAndSeeds } from "./clock-and-seeds.mjs";
import { Tab, eventually } from "./harness.mjs";
import { Phone, Wall, visit } from "./live-room.mjs";
import { isCached } from "./service-worker.mjs";
import { hostStandings } from "./standings-server.mjs";

/** What the manual says that a killed browser may lose. */
const MOST_LOST_MS = 2000;

/** A host, and one profile on which the browser is started again and again. */
async function computer(t, program = process.env.HEADLESS_SHELL || process.env.CHROMIUM) {
  const server = await serve({ mounts: { "/": DIST } });
  const folder = await mkdtemp(join(tmpdir(), "dial2048-"));
  let context;
  async function launch() {
    const launched = await launchProfile(folder, program);
    giveClockAndSeeds(t, launched);
    return launched;
  }
  t.after(async () => {
    await context?.close();
    server.close();
    await rm(folder, { recursive: true, maxRetries: 5 });
  });
  return {
    origin: server.origin,
    async browser(url) {
      context ??= await launch();
      return { context, url };
    },
    async open(link = "", init) {
      context ??= await launch();
      const tab = new Tab(await context.newPage());
      if (init) await tab.page.addInitScript(init);
      await tab.page.goto(`${server.origin}/${link}`);
      await tab.ready();
      return tab;
    },
    async quit() {
      await context.close();
      context = undefined;
    },
    async kill() {
      const session = await context.browser().newBrowserCDPSession();
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const closed = once(context, "close");
      // Playwright starts the browser in a process group of its own.
      const { id } = processInfo.find(({ type }) => type === "browser");
      const group = Number(execFileSync("ps", ["-o", "pgid=", "-p", String(id)]));
      process.kill(-group, "SIGKILL");
      await closed;
      context = undefined;
    },
  };
}

const describe = async (tab) => ({
  game: await tab.snapshot(),
  best: await tab.number("best"),
  theme: await tab.page.getAttribute("html", "data-theme"),
  keys: Object.keys(await tab.storage()).sort(),
});

test("a killed browser loses nothing that is two seconds old, from the first visit on", async (t) => {
  const laptop = await computer(t);
  let tab = await laptop.open("#size=6&seed=1");
  async function killAndReturn() {
    const [before] = await Promise.all([pause(MOST_LOST_MS / 2).then(() => describe(tab)), pause(MOST_LOST_MS)]);
    await laptop.kill();
    tab = await laptop.open();
    assert.deepEqual(await describe(tab), before);
  }
  await tab.play(40);
  await killAndReturn();
  // What has just been put back is not on disk yet either.
  await killAndReturn();

  await laptop.quit();
  tab = await laptop.open();
  await tab.choose("theme", "dark");
  await tab.play(40);
  await killAndReturn();
  assert.equal(await tab.number("moves"), 80);
});

test("a killed browser comes back to its seat in a room with the moves it had not sent, and a host to theirs", async (t) => {
  const server = await hostStandings(t);
  const laptop = await computer(t);
  const open = async (Kind, link) => visit(Kind, await laptop.browser(server.url), link);
  const wall = await open(Wall, server.ownerLink);
  await wall.click("#new-room");
  await wall.ready();
  const code = await wall.text("room-code");
  let phone = await (await open(Phone, `join?room=${code}`)).join("Ada");
  await wall.start(300, phone);

  async function playOfflineKillAndReturn() {
    await phone.page.route("**/play", (route) => route.abort());
    await eventually(phone.notice, /No connection/);
    await phone.play(9);
    const [before] = await Promise.all([phone.snapshot(), pause(MOST_LOST_MS)]);
    await laptop.kill();
    phone = await open(Phone, `join?room=${code}`);
    await eventually(() => phone.snapshot(), before);
  }
  await playOfflineKillAndReturn();
  // Now the seat is on the disk, but with fewer moves than its copy will have.
  await laptop.quit();
  phone = await open(Phone, `join?room=${code}`);
  await phone.reaches("playing");
  await playOfflineKillAndReturn();
  const back = await open(Wall, `host?room=${code}`);
  await eventually(() => back.scores(), [["Ada", await phone.number("score")]]);
});

test("a page that comes back from the back/forward cache catches up with storage", async (t) => {
  // The headless shell keeps no pages.
  const laptop = await computer(t, process.env.CHROMIUM);
  const tab = await laptop.open("#seed=1", () => {
    addEventListener("pageshow", ({ persisted }) => (window.wasKept = persisted));
    // Chromium sends these as well, but a page cannot count on them.
    for (const type of ["visibilitychange", "storage"])
      addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true });
  });
  // A service worker that takes over later would have the page dropped from the cache.
  await isCached(tab);
  await tab.play(4);
  await tab.page.goto(`${laptop.origin}/blank`);
  const other = await laptop.open("#seed=2");
  await other.play(30);
  await other.save();
  const best = await other.text("best");
  await other.page.close();

  await tab.page.evaluate(() => history.back());
  // Playwright loses track of a page that was kept, so it is asked directly.
  const session = await tab.page.context().newCDPSession(tab.page);
  const expression = "[window.wasKept, document.getElementById('best')?.textContent]";
  const read = async () => (await session.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  await eventually(read, [true, best]);
});
