// The dial is taught, felt and judged, in a real page with the real coach.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import UPNG from "upng-js";
import { playWell } from "../../tools/bot.mjs";
import { ABOUT_TO_WIN, LONE_TILE, MOVING, PHONE, SHARED, eventually, setUp } from "./harness.mjs";
import { hostStandings } from "./standings-server.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
const SPRINT = "#rules=sprint&seed=1";
const animations = (tab) => tab.page.evaluate(() => document.getAnimations().length);

test("on a phone one line at a time leads through a first game, and in the Daily to turning the dial both ways", async (t) => {
  const tab = await open(t, "#seed=1", { ...PHONE, ...MOVING });
  const message = () => tab.page.innerText("#line");
  for (const [line, moves] of [
    [/^Swipe/, 4],
    [/^Make a 2048/, 10],
    [/^Higher dial/, Infinity],
  ]) {
    assert.match(await message(), line);
    await tab.play(moves);
  }
  assert.deepEqual(await tab.page.locator("main .primary:visible").allTextContents(), ["Play again"]);
  await tab.click("#daily");
  await tab.play(8);
  assert.match(await message(), /turn the dial up/);
  const { x, y, width, height } = await tab.page.locator("#difficulty").boundingBox();
  await tab.settle();
  await tab.page.touchscreen.tap(x + width - 8, y + height / 2);
  assert.deepEqual([await tab.level(), await message(), await tab.isVisible("goal")], [100, "", true]);
  while ((await tab.state()) === "playing" && !(await message())) await tab.play(1);
  assert.match(await message(), /turn the dial down/);
  assert.equal(await tab.text("badge"), "");
});

test("in every theme each band has a colour of its own in the dial, and from Hard up a rim of its own", async (t) => {
  const tab = await open(t, "#seed=1");
  const style = (selector, name) =>
    tab.page.$eval(selector, (element, name) => getComputedStyle(element).getPropertyValue(name), name);
  const firstOfEach = (looks) => looks.map((look) => looks.indexOf(look));
  for (const theme of ["light", "dark", "traditional"]) {
    await tab.choose("theme", theme);
    await tab.follow("#level=0");
    const [knobs, rims] = [[], []];
    for (let band = 0; band < 5; band++) {
      knobs.push(await style("#difficulty", "--band"));
      rims.push(await style(".square", "box-shadow"));
      await tab.press(..."++++");
    }
    assert.deepEqual(
      [knobs, rims].map(firstOfEach),
      [
        [0, 1, 2, 3, 4],
        [0, 0, 2, 3, 4],
      ],
      theme,
    );
  }
});

/** For each tile of the strip of odds: its width, and whether its figure can be read. */
const strip = (tab) =>
  tab.page.$$eval("#odds li", (tiles) =>
    tiles.map((tile) => ({
      width: tile.getBoundingClientRect().width,
      isRead:
        parseFloat(getComputedStyle(tile).fontSize) > 10 &&
        tile.clientWidth > 0 &&
        tile.scrollWidth <= tile.clientWidth,
    })),
  );

test("the tiles in the strip of odds are as wide as their chances, and hold the exact figures", async (t) => {
  const tab = await open(t, "", PHONE);
  for (const [level, chances] of [
    [20, [70, 30, 0, 0]],
    [83, [40, 48.5, 10.75, 0.75]],
  ]) {
    await tab.follow(`#level=${level}`);
    assert.deepEqual(
      await tab.page.locator("#odds li").allTextContents(),
      chances.map((chance) => `${chance}%`),
    );
    const widths = (await strip(tab)).map(({ width }) => width);
    for (const [index, chance] of chances.entries()) {
      const due = (widths[0] * chance) / chances[0];
      // A rare tile is wider than its due, so that it is seen.
      const isRight =
        chance > 0 && chance < 10
          ? widths[index] >= due && widths[index] < widths[index - 1]
          : Math.abs(widths[index] - due) < 0.5;
      assert.ok(isRight, `${widths} at level ${level}`);
    }
  }
});

test("a tap or the keyboard shows all four odds, and a swipe from them still moves", async (t) => {
  const tab = await open(t, `${LONE_TILE}&level=83`, PHONE);
  const figures = async () => (await strip(tab)).filter(({ isRead }) => isRead).length;
  const centre = await tab.centre("#odds");
  await tab.swipe(centre, [-90, 0]);
  assert.deepEqual([(await tab.cells())[3], await figures()], [64, 2]);
  for (const expected of [4, 2]) {
    await tab.page.touchscreen.tap(...centre);
    await eventually(figures, expected);
  }
  await tab.tabTo("difficulty");
  await tab.press("Tab", "Enter");
  assert.deepEqual([await figures(), await tab.level(), await tab.number("moves")], [4, 83, 1]);
  await tab.press("ArrowRight");
  assert.equal(await figures(), 2, "a move puts them away");
});

/** Makes 2048, and stops all that moves in mid-flight. */
function win(tab) {
  return tab.page.evaluate(() => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
    for (const animation of document.getAnimations()) Object.assign(animation, { currentTime: 600, playbackRate: 0 });
  });
}

/** For each piece of confetti that can be seen, whether a press would land on it. */
const confetti = (tab) =>
  tab.page.$$eval("#confetti i", (pieces) =>
    pieces
      .filter((piece) => piece.checkVisibility({ opacityProperty: true }))
      .map((piece) => {
        const { x, y, width, height } = piece.getBoundingClientRect();
        return document.elementsFromPoint(x + width / 2, y + height / 2).includes(piece);
      }),
  );

test("confetti plays at 2048, takes no input, makes nothing scroll, and ends", async (t) => {
  const tab = await open(t, ABOUT_TO_WIN, { ...PHONE, ...MOVING });
  await win(tab);
  assert.deepEqual(new Set(await confetti(tab)), new Set([false]));
  const page = [await tab.read("html", "scrollWidth"), await tab.read("html", "scrollHeight")];
  assert.deepEqual([page, await tab.isVisible("result-share")], [Object.values(PHONE.viewport), true]);
  await tab.press("Enter");
  await tab.swipe(await tab.centre("#board"), [0, -90]);
  assert.deepEqual([await tab.number("moves"), await tab.text("line")], [2, "You made 4096!"]);
  await eventually(() => animations(tab), 0);
  assert.deepEqual(await confetti(tab), []);
});

test("with reduced motion there is no confetti to see", async (t) => {
  const tab = await open(t, ABOUT_TO_WIN, PHONE);
  await win(tab);
  assert.deepEqual([await tab.state(), await confetti(tab)], ["won", []]);
});

test("a Sprint ends in a medal and the coach's score, which can be raced by keyboard", async (t) => {
  const tab = await open(t, SPRINT);
  await tab.page.evaluate(playWell, { turnsDial: true, until: "#goal[data-medal=gold]" });
  await tab.endGame();
  assert.deepEqual(
    [await tab.attribute("medal", "data-medal"), await tab.isVisible("medal"), await tab.text("result-title")],
    ["silver", true, "Silver"],
  );

  await eventually(async () => (await tab.number("coach-score")) > 19_000, true);
  const score = await tab.text("coach-score");
  await tab.reload();
  await eventually(() => tab.text("coach-score"), score);
  await tab.tabTo("more");
  await tab.press("Enter");
  await tab.tabTo("race-coach");
  await tab.press("Enter");
  await tab.play(5);
  assert.deepEqual([await tab.text("rival"), await tab.text("badge")], [`Coach scored ${score}`, "Practice"]);
  assert.ok(await tab.isVisible("lead"));
});

test("a newcomer has the rival in view from the first move, on the smallest phone", async (t) => {
  const tab = await open(t, SHARED.contest, { ...PHONE, viewport: { width: 320, height: 568 } });
  await tab.click("#challenge");
  // Without a rival, each of these moves would have a tip.
  for (const moves of [0, 8]) {
    await tab.play(moves);
    const height = await tab.read("html", "scrollHeight");
    assert.deepEqual([await tab.isVisible("rival"), await tab.isVisible("lead"), height], [true, true, 568]);
  }
});

test("where the coach cannot load, the result is whole without its score", async (t) => {
  const phone = await device(t, { expectsErrors: true });
  await phone.context.route("**/coach.js", (route) => route.abort());
  const tab = await phone.open(SPRINT);
  await tab.play(Infinity);
  await tab.click("#more");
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
  await tab.page.evaluate(playWell, { turnsDial: true, until: "#goal[data-medal=silver]" });
  await tab.press(..."+".repeat(20));
  await tab.play(Infinity);
  await eventually(() => server.table("contest=two"), [["Ada", await tab.number("score")]]);
  await eventually(() => tab.text("standing-text"), "Rank 1 of 1");
  await eventually(() => tab.text("coach-score"), /\d/);
  await tab.settle();
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollHeight), 568);
  await tab.page.click("#standing-link", { trial: true });
  await tab.click("#more");
  await tab.page.click("#watch-coach", { trial: true });
});

test("a control shows only where it can act", async (t) => {
  const tab = await open(t, "#rules=classic", PHONE);
  const shown = (...ids) => Promise.all(ids.map(tab.isVisible));
  assert.deepEqual(await shown("difficulty", "redo", "odds", "hint"), [false, false, false, true]);
  await tab.click("#daily");
  assert.deepEqual(await shown("undo", "redo", "hint", "difficulty"), [false, false, false, true]);
  await tab.openSheet("settings");
  assert.equal(await tab.page.locator("kbd:visible").count(), 0);
});

test("each page of the dialog opens at its top, and so does each tab", async (t) => {
  const tab = await open(t, "#seed=1", { ...PHONE, viewport: { width: 320, height: 568 }, time: "2026-03-10T12:00Z" });
  await tab.play(Infinity);
  await tab.openSheet("games");
  assert.equal(await tab.page.$eval("#sheet", (sheet) => sheet.scrollTop), 0);
  await tab.click("#games-tab");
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
