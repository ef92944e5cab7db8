// The real page, posting to the real server.
import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, STRICT_POLICY, serve } from "../../tools/server.mjs";
import { eventually, setUp } from "./harness.mjs";
import { isCached } from "./service-worker.mjs";
import { hostStandings } from "./standings-server.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
const ALL_TIME = "rules=variable&size=3";
const standing = (tab) => tab.text("standing-text");
const readTable = (page) =>
  page.$$eval("#standings tbody tr", (rows) =>
    rows.map((row) => [row.querySelector("bdi").textContent, Number(row.lastChild.textContent.replace(/\D/g, ""))]),
  );

async function post(tab, name) {
  await tab.page.fill("#player", name);
  await tab.click("#post");
}

async function finished(t, seed, options) {
  const tab = await open(t, `#size=3&seed=${seed}`, options);
  await tab.play(Infinity);
  await tab.click("#more");
  return tab;
}

test("three devices join a contest by its link, post, and see the same table", async (t) => {
  const { url } = await hostStandings(t);
  const projector = await (await device(t)).context.newPage();
  await projector.goto(`${url}standings?contest=${encodeURIComponent("R&D 三班")}&view=host`);
  const link = new URL(await projector.getAttribute("#join", "href")).hash;

  const players = [
    ["Ada", ["Left", "Down", "Right", "Up"]],
    ["<b>张伟</b>", ["Up", "Right", "Down", "Left"]],
    ["=1+1", ["Down", "Left", "Up", "Right"]],
  ];
  const [tabs, table] = [[], []];
  for (const [name, arrows] of players) {
    const tab = await open(t, link, { url });
    await tab.play(Infinity, arrows);
    await post(tab, name);
    table.push([name, await tab.number("score")]);
    table.sort((a, b) => b[1] - a[1]);
    await eventually(() => standing(tab), `Rank ${table.findIndex((row) => row[0] === name) + 1} of ${table.length}`);
    assert.equal(await tab.isVisible("post"), false);
    tabs.push(tab);
  }
  for (const [index, tab] of tabs.entries()) {
    await tab.click("#standing-link");
    await eventually(() => readTable(tab.page), table);
    assert.equal(await tab.page.textContent("tr[aria-current] bdi"), players[index][0]);
  }
});

test("nothing is sent before Post, which asks for a name, and the rank survives a reload", async (t) => {
  const server = await hostStandings(t);
  const tab = await finished(t, 1, { url: server.url });
  await tab.click("#post");
  assert.deepEqual(
    [await tab.notice(), await tab.focused(), await server.table(ALL_TIME)],
    ["Type a name first.", "player", []],
  );
  await post(tab, "Ada");
  await eventually(() => standing(tab), "Rank 1 of 1");
  await tab.reload();
  await eventually(() => standing(tab), "Rank 1 of 1");
  assert.deepEqual(await server.table(ALL_TIME), [["Ada", await tab.number("score")]]);
});

test("the menu leads to the standings, and a row to its replay", async (t) => {
  const { url } = await hostStandings(t);
  const ada = await finished(t, 1, { url });
  await post(ada, "Ada");
  await eventually(() => standing(ada), "Rank 1 of 1");

  const tab = await open(t, "", { url });
  await tab.openSheet();
  await tab.click("#standings-link");
  await tab.page.waitForSelector("#play");
  await tab.page.goto(`${url}standings?${ALL_TIME}`);
  await tab.click("#standings tbody a");
  await tab.ready();
  assert.deepEqual(await tab.snapshot(), await ada.snapshot());
  assert.match(await tab.read("#replay h2", "textContent"), /^Ada scored/);
});

test("a name that is taken is refused in the player's language, and another is accepted", async (t) => {
  const server = await hostStandings(t);
  const ada = await finished(t, 1, { url: server.url });
  await post(ada, "Ada");
  await eventually(() => standing(ada), /^Rank/);
  const tab = await finished(t, 2, { url: server.url, locale: "zh-CN" });
  await post(tab, " ADA");
  await eventually(() => standing(tab), /名字/);
  await post(tab, "Ada 2");
  await eventually(() => standing(tab), /第 \d 名/);
  assert.deepEqual((await server.table(ALL_TIME)).map(([name]) => name).sort(), ["Ada", "Ada 2"]);
});

test("a post that fails is kept over a reload while play goes on, and is sent when the network is back", async (t) => {
  const server = await hostStandings(t);
  const phone = await device(t, { url: server.url, serviceWorkers: "allow" });
  await phone.context.clock.install();
  const tab = await phone.open("#size=3&seed=1");
  await isCached(tab);
  await tab.play(Infinity);
  const score = await tab.number("score");
  await server.stop();
  await tab.click("#more");
  await post(tab, "Ada");
  await eventually(() => standing(tab), /Not sent yet/);
  await tab.reload();
  await eventually(() => standing(tab), /Not sent yet/);
  await phone.context.clock.pauseAt((await tab.page.evaluate(() => Date.now())) + 1000);
  await tab.follow("#seed=2");
  await tab.play(3);
  assert.equal(await tab.number("moves"), 3);

  await server.start();
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await eventually(() => server.table(ALL_TIME), [["Ada", score]]);
});

test("on a static host there is no Post, and no request but for the site's own files", async (t) => {
  const phone = await device(t);
  const others = [];
  phone.context.on(
    "request",
    (request) =>
      /^(build-\w+\/.*|icons\/.*|manifest\.webmanifest|sw\.js|)$/.test(request.url().replace(phone.url, "")) ||
      others.push(request.url()),
  );
  const tab = await phone.open("#contest=today");
  await tab.play(Infinity);
  await tab.click("#more");
  await tab.page.fill("#player", "Ada");
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await tab.reload();
  await tab.click("#more");
  assert.deepEqual([await tab.isVisible("post"), await tab.isVisible("standing")], [false, false]);
  await tab.closeSheet();
  await tab.openSheet();
  assert.deepEqual([await tab.isVisible("standings-link"), others], [false, []]);
});

test("a static host that names a server elsewhere posts to it, and links to its table", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "dial2048-"));
  const site = { mounts: { "/game/": folder } };
  const host = await serve(site);
  t.after(() => (host.close(), rm(folder, { recursive: true })));
  const server = await hostStandings(t, "--allow-origin", host.origin);
  const { origin } = new URL(server.url);
  site.headers = { "Content-Security-Policy": `${STRICT_POLICY}; connect-src 'self' ${origin}` };
  await cp(DIST, folder, { recursive: true });
  const page = await readFile(join(folder, "index.html"), "utf8");
  await writeFile(
    join(folder, "index.html"),
    page.replace(
      /<meta [^>]*standings-address[^>]*>/,
      `<meta id="standings-address" name="standings" content="${origin}">`,
    ),
  );

  const tab = await finished(t, 1, { url: `${host.origin}/game/` });
  const score = await tab.number("score");
  await post(tab, "Ada");
  await tab.click("#standing-link");
  await eventually(() => readTable(tab.page), [["Ada", score]]);
});

test("the service worker answers for the game, and never for the server's routes", async (t) => {
  const { url } = await hostStandings(t);
  const phone = await device(t, { url, serviceWorkers: "allow" });
  const tab = await phone.open("#size=3&seed=1");
  await isCached(tab);
  assert.ok((await tab.page.reload()).fromServiceWorker());
  await tab.ready();
  await tab.play(Infinity);
  await tab.click("#more");
  const [posted] = await Promise.all([tab.page.waitForResponse("**/api/results"), post(tab, "Ada")]);
  const answers = [posted];
  for (const route of ["standings", `standings?${ALL_TIME}`, `api/standings?${ALL_TIME}`, "healthz"])
    answers.push(await tab.page.goto(url + route));
  assert.deepEqual(
    answers.map((answer) => [answer.ok(), answer.fromServiceWorker()]),
    Array(5).fill([true, false]),
  );
});
