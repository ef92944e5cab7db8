// The server's own page, left open on a projector behind a proxy.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { eventually, setUp } from "./harness.mjs";
import { proxy } from "./proxy.mjs";
import { hostStandings } from "./standings-server.mjs";

const device = setUp();
const TABLE = "standings?rules=variable&size=3";
const names = (page) => page.locator("#standings tbody bdi").allTextContents();

/** Games on 3×3 that were ended early. Bo's scores more. */
const GAMES = { Ada: "aeaawaadaukaibiadmbribm7avxrw", Bo: "aeaa2aadb4kaidyay3dmmbqub7sqtght" };

async function post(server, name) {
  const body = new URLSearchParams({ replay: GAMES[name], name, token: "0123456789abcdef" });
  assert.equal((await fetch(`${server.url}api/results`, { method: "POST", body })).status, 201);
}

/** A page with a clock that the test can move on. */
async function project(t, address, options) {
  const { context } = await device(t, options);
  await context.clock.install();
  const page = await context.newPage();
  await page.goto(address);
  /** Lets minutes pass until `read` gives `expected`. */
  const inTime = (read, expected) => eventually(() => page.clock.fastForward("01:00").then(read), expected);
  return { page, inTime };
}

for (const status of [502, 200]) {
  test(`the table outlasts a restart behind a proxy that answers ${status}, says so, and catches up`, async (t) => {
    const server = await hostStandings(t);
    const { url, statuses } = await proxy(t, server.url, status);
    await post(server, "Ada");
    const { page, inTime } = await project(t, url + TABLE);

    await server.stop();
    const asked = statuses.length;
    await inTime(() => statuses.slice(asked).includes(status), true);
    await eventually(() => names(page), ["Ada"]);
    await inTime(() => page.getByRole("alert").allTextContents(), ["The standings are unavailable. Trying again…"]);

    await server.start();
    await post(server, "Bo");
    await inTime(() => names(page), ["Bo", "Ada"]);
    await eventually(() => page.getByRole("alert").count(), 0);
  });
}

test("an update keeps the scroll, and the focus on a row that moves down", async (t) => {
  const server = await hostStandings(t);
  await post(server, "Ada");
  const { page, inTime } = await project(t, server.url + TABLE, { viewport: { width: 390, height: 300 } });
  await page.focus("#standings tbody a");
  await page.evaluate(() => scrollTo(0, 100));
  await post(server, "Bo");
  await inTime(() => names(page), ["Bo", "Ada"]);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.textContent, scrollY]), ["Ada", 100]);
});

test("Pause updates stops them, and Resume updates brings them back", async (t) => {
  const server = await hostStandings(t);
  const { url, statuses } = await proxy(t, server.url);
  const { page, inTime } = await project(t, url + TABLE);
  await page.getByText("Pause updates").click();
  await page.waitForURL(/refresh=off/);
  const asked = statuses.length;
  await page.clock.runFor("05:00");
  await post(server, "Ada");
  assert.deepEqual([await names(page), statuses.length], [[], asked]);

  await page.getByText("Resume updates").click();
  await eventually(() => names(page), ["Ada"]);
  await post(server, "Bo");
  await inTime(() => names(page), ["Bo", "Ada"]);
});

test("without JavaScript the table shows and reloads, also from an address that ends in a slash", async (t) => {
  const server = await hostStandings(t);
  const { url } = await proxy(t, server.url);
  const page = await (await device(t, { javaScriptEnabled: false })).context.newPage();
  // No clock of the test's reaches this timer, so the page is given a shorter one.
  await page.route("**/standings?*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/(?<="refresh" content=")\d+/, "1") });
  });
  await page.goto(url + TABLE.replace("?", "/?"));
  assert.equal(page.url(), url + TABLE);
  // A route is not asked about a redirect's target.
  await page.reload();
  await post(server, "Ada");
  await eventually(() => names(page), ["Ada"]);
});

test("the theme in the address overrules the system's, and outlasts an update", async (t) => {
  const server = await hostStandings(t);
  const background = (page) => page.$eval("html", (root) => getComputedStyle(root).backgroundColor);
  const { page, inTime } = await project(t, server.url + TABLE);
  async function shown(colorScheme, theme) {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${server.url}${TABLE}&theme=${theme}`);
    return background(page);
  }
  const light = await shown("light", "system");
  const dark = await shown("dark", "system");
  assert.equal(new Set([light, dark, await shown("dark", "traditional")]).size, 3);
  assert.deepEqual([await shown("dark", "light"), await shown("dark", "neon")], [light, dark]);
  assert.equal(await shown("light", "dark"), dark);
  await post(server, "Ada");
  await inTime(() => names(page), ["Ada"]);
  assert.equal(await background(page), dark);
});

test("under a sub-path, the standings and a room's pages have the site's typeface", async (t) => {
  const { url } = await proxy(t, (await hostStandings(t)).url);
  const page = await (await device(t)).context.newPage();
  const loaded = () => [...document.fonts].filter((font) => font.status === "loaded").map((font) => font.family);
  for (const [route, families] of [
    [TABLE, ["Figtree"]],
    ["mistyped", ["Figtree"]],
    ["join", ["Figtree", "Numerals"]],
    ["host", ["Figtree", "Numerals"]],
  ]) {
    await page.goto(url + route);
    await eventually(() => page.evaluate(loaded), families);
  }
  // The server must not stop while the last page is still fetching its wasm.
  await page.waitForSelector("#may-not-make");
});

test("a player's view and the host's fit and pass axe in each theme, and only the host's invites", async (t) => {
  const server = await hostStandings(t);
  for (const name of Object.keys(GAMES)) await post(server, name);
  const page = await (await device(t, { colorScheme: "dark" })).context.newPage();
  const faults = [];
  for (const [query, width, height, forHost] of [
    [`${TABLE}&name=Ada&theme=light`, 320, 568, []],
    [`${TABLE}&name=Ada&lang=zh`, 844, 390, []],
    ["standings?contest=3B&theme=traditional", 1280, 720, []],
    [`${TABLE}&view=host&theme=traditional`, 1024, 768, ["footer [href$=csv]"]],
    ["standings?contest=3B&view=host", 1280, 720, [".qr", "#join", "code", "footer [href$=csv]"]],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(server.url + query);
    const shown = [];
    for (const part of [".qr", "#join", "code", "footer [href$=csv]"]) if (await page.isVisible(part)) shown.push(part);
    assert.deepEqual(shown, forHost, query);

    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    faults.push(...violations.map(({ id, nodes }) => `${query}: ${id} at ${nodes.map((node) => node.target)}`));
    const { scrollWidth, scrollHeight } = await page.$eval("html", ({ scrollWidth, scrollHeight }) => ({
      scrollWidth,
      scrollHeight,
    }));
    if (scrollWidth > width || (forHost.length > 0 && scrollHeight > height)) faults.push(`${query}: it scrolls`);
  }
  assert.deepEqual(faults, []);
});
