// The dial is taught, felt and judged, in a real page with the real coach.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import UPNG from "upng-js";
import { playWell } from "../../tools/bot.mjs";
import { ABOUT_TO_WIN, MOVING, PHONE, SHARED, eventually, setUp } from "./harness.mjs";
import { hostStandings } from "./standings-server.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
const SPRINT = "#rules=sprint&seed=1";
const animations = (tab) => tab.page.evaluate(() => document.getAnimations().length);

test("on a phone the screen leads from a first game into the Daily, and to turning the dial both ways", async (t) => {
  const tab = await open(t, "#seed=1", { ...PHONE, ...MOVING });
  assert.match(await tab.text("tip"), /^Swipe.*Pick a difficulty/);
  await tab.play(Infinity);
  assert.deepEqual(await tab.page.locator("main .primary:visible").allTextContents(), ["Play today’s Daily"]);
  await tab.click("main .primary:visible");
  await tab.play(1);
  assert.match(await tab.page.innerText("#message"), /turn the dial up/);
  const { x, y, width, height } = await tab.page.locator("#difficulty").boundingBox();
  await tab.settle();
  await tab.page.touchscreen.tap(x + width - 8, y + height / 2);
  assert.deepEqual([await tab.level(), await tab.text("tip")], [100, ""]);
  while ((await tab.state()) === "playing" && !(await tab.text("tip"))) await tab.play(1);
  assert.ok(/turn the dial down/.test(await tab.text("tip")) || (await tab.text("result-advice")));
  assert.equal(await tab.text("badge"), "");
});

test("each band gives the board a look of its own in every theme", async (t) => {
  const tab = await open(t, "#seed=1");
  for (const theme of ["light", "dark", "traditional"]) {
    await tab.choose("theme", theme);
    await tab.follow("#level=0");
    const looks = new Set();
    for (let band = 0; band < 5; band++) {
      await tab.page.evaluate(() => new Promise(requestAnimationFrame));
      const rim = await tab.page.evaluate(() => getComputedStyle(document.querySelector(".square")).boxShadow);
      looks.add(theme === "traditional" ? rim : await tab.picture());
      await tab.press(..."++++");
    }
    assert.equal(looks.size, 5, theme);
  }
});

test("a bonus is paid on the tile that has just come, covers no numeral, and stays if motion is reduced", async (t) => {
  const tab = await open(t, "#seed=1&level=100", PHONE);
  const board = await tab.page.locator("#board").boundingBox();
  for (let move = 0; move < 12; move++) {
    await tab.play(1);
    const coin = await tab.page.locator("#landings b").boundingBox();
    const [column, row] = [coin.x + coin.width / 2 - board.x, coin.y + coin.height - board.y].map(
      (pixels) => (4 * pixels) / board.width,
    );
    const tile = (await tab.cells())[4 * Math.floor(row) + Math.floor(column)];
    assert.equal(await tab.page.innerText("#landings b"), `+${2 * tile}`);
    assert.ok(row % 1 < 0.3, "it ends above the numeral");
  }
  assert.ok(await tab.page.$eval("#landings b", (coin) => coin.checkVisibility({ opacityProperty: true })));
  assert.equal(await animations(tab), 0);
});

test("a moment delays no move, makes nothing scroll, and leaves nothing running or over the tiles", async (t) => {
  const tab = await open(t, ABOUT_TO_WIN, { ...PHONE, ...MOVING });
  const widest = await tab.page.evaluate(() => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
    for (const animation of document.getAnimations()) animation.currentTime = 600;
    return [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight];
  });
  assert.deepEqual(widest, [0, 0]);
  assert.equal(await tab.page.getAttribute("#burst > *", "data-moment"), "goal");
  assert.ok(await tab.isVisible("share-aside"));
  await tab.press("Enter", "ArrowUp");
  assert.deepEqual([await tab.number("moves"), await tab.text("moment")], [2, "You made 4096! "]);

  await eventually(() => animations(tab), 0);
  const lingering = await tab.page.$$eval("#burst :is(i, .halo), #landings b", (all) =>
    all.filter((part) => part.checkVisibility({ opacityProperty: true }) && part.offsetHeight > 0),
  );
  assert.deepEqual(lingering, []);
});

test("a Sprint ends in a medal and the coach's score, which can be raced by keyboard", async (t) => {
  const tab = await open(t, SPRINT);
  await tab.page.evaluate(playWell, { turnsDial: true, until: "#moment [data-medal=silver]" });
  await tab.endGame();
  assert.equal(await tab.attribute("medal", "data-medal"), "silver");
  const tops = await tab.page.$$eval(
    "#result :is(h2, #medal, #result-score, #result-chart, .primary:not([hidden]))",
    (parts) => parts.map((part) => part.getBoundingClientRect().top),
  );
  assert.deepEqual([tops.length, tops], [5, tops.toSorted((a, b) => a - b)]);

  await eventually(async () => (await tab.number("coach-score")) > 19_000, true);
  const score = await tab.text("coach-score");
  await tab.reload();
  await eventually(() => tab.text("coach-score"), score);
  await tab.tabTo("race-coach");
  await tab.press("Enter");
  await tab.play(5);
  assert.deepEqual([await tab.page.innerText("#rival-score"), await tab.text("badge")], [`: ${score}`, "Practice"]);
  assert.ok(await tab.isVisible("lead"));
});

test("a newcomer's notice and tips leave the rival in view, on the smallest phone", async (t) => {
  const tab = await open(t, SHARED.contest, {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  await tab.click("#challenge");
  for (const tip of [/Swipe/, /turn the dial up/]) {
    assert.match(await tab.text("tip"), tip);
    await tab.settle();
    const height = await tab.page.evaluate(() => document.documentElement.scrollHeight);
    assert.deepEqual([await tab.isVisible("rival"), await tab.isVisible("lead"), height], [true, true, 568]);
    await tab.play(1);
  }
});

test("where the coach cannot load, the result is whole without its score", async (t) => {
  const phone = await device(t, { expectsErrors: true });
  await phone.context.route("**/coach.js", (route) => route.abort());
  const tab = await phone.open(SPRINT);
  await tab.play(Infinity);
  await eventually(() => tab.isVisible("coach-line"), false);
  assert.deepEqual(
    [await tab.notice(), await tab.isVisible("medal"), await tab.isVisible("race-coach")],
    ["", true, false],
  );
  await phone.context.unroute("**/coach.js");
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await eventually(() => tab.text("coach-score"), /\d/);
});

test("a player's second contest posts itself, and its result fits the smallest phone", async (t) => {
  const server = await hostStandings(t);
  const tab = await open(t, "#contest=one", { ...PHONE, url: server.url, viewport: { width: 320, height: 568 } });
  await tab.play(Infinity);
  await tab.page.fill("#player", "Ada");
  await tab.click("#post");
  await eventually(() => tab.text("standing-text"), "Rank 1 of 1");
  await tab.follow("#contest=two");
  await tab.page.evaluate(playWell, { turnsDial: true, until: "#moment [data-medal]" });
  await tab.press(..."+".repeat(20));
  await tab.play(Infinity);
  await eventually(() => server.table("contest=two"), [["Ada", await tab.number("score")]]);
  await eventually(() => tab.text("standing-text"), "Rank 1 of 1");
  await eventually(() => tab.text("coach-score"), /\d/);
  await tab.settle();
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollHeight), 568);
  for (const id of ["watch-coach", "standing-link"]) await tab.page.click(`#${id}`, { trial: true });
});

test("a control shows only where it can act", async (t) => {
  const tab = await open(t, "#rules=classic", PHONE);
  const shown = (...ids) => Promise.all(ids.map(tab.isVisible));
  assert.deepEqual(await shown("difficulty", "redo", "odds", "hint"), [false, false, true, true]);
  await tab.click("#daily");
  assert.deepEqual(await shown("undo", "redo", "hint", "difficulty"), [false, false, false, true]);
  await tab.openSheet("help");
  assert.equal(await tab.page.locator("kbd:visible").count(), 0);
});

test("each page of the dialog opens at its top, and the jumps bring their sections into view", async (t) => {
  const tab = await open(t, "#seed=1", { ...PHONE, viewport: { width: 320, height: 568 }, time: "2026-03-10T12:00Z" });
  await tab.play(Infinity);
  await tab.openSheet("games");
  assert.equal(await tab.page.$eval("#sheet", (sheet) => sheet.scrollTop), 0);
  await tab.click("#to-games");
  const { y, height } = await tab.page.locator("#game-rows li").boundingBox();
  assert.ok(y > 0 && y + height <= 568);
});

test("the preview card is the picture that the tags describe, and no player has to download it", async (t) => {
  const { page } = await open(t, "");
  const tag = (name) => page.getAttribute(`meta[property="og:${name}"]`, "content");
  const built = (file) => readFileSync(new URL(`../../dist/${file}`, import.meta.url));
  const { width, height } = UPNG.decode(Uint8Array.from(built(await tag("image"))).buffer);
  assert.deepEqual([`${width}`, `${height}`], [await tag("image:width"), await tag("image:height")]);
  assert.ok(!built("sw.js").includes(await tag("image")));
});
