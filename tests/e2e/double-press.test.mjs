// The second press of a double tap never lands on a control that has just appeared or changed its meaning.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ABOUT_TO_WIN, PHONE, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

/** Two presses on one spot with no wait between them, counted as the browser counts them. */
async function pressTwice(tab, [x, y], isTouch) {
  await tab.outlastPress();
  // On a busy machine the second press could come after the shield has lapsed, so its clock is held.
  await tab.page.evaluate(() => {
    const [{ animate }, { now }, time] = [Element.prototype, Date, Date.now()];
    Date.now = () => time;
    Element.prototype.animate = function (keyframes) {
      return animate.call(this, keyframes, 1e6);
    };
    window.letTimePass = () => ([Element.prototype.animate, Date.now] = [animate, now]);
  });
  if (isTouch) for (let tap = 0; tap < 2; tap++) await tab.page.touchscreen.tap(x, y);
  else await tab.page.mouse.dblclick(x, y);
  await tab.page.evaluate(() => void window.letTimePass());
  await tab.outlastPress();
}

async function pressOnce(tab, [x, y], isTouch) {
  await tab.outlastPress();
  await (isTouch ? tab.page.touchscreen.tap(x, y) : tab.page.mouse.click(x, y));
}

function describePage() {
  const text = (id) => document.getElementById(id).textContent;
  const sheet = document.querySelector("dialog[open]") && [
    text("sheet-title"),
    document.querySelectorAll("#game-rows li").length,
  ];
  return [
    sheet,
    ["mode", "badge", "moves", "level"].map(text),
    document.querySelector("#autoplay").ariaPressed,
    { ...document.querySelector("#status").dataset },
  ];
}

async function leaveGames(tab) {
  for (const seed of [2, 3, 4]) await tab.follow(`#seed=${seed}`).then(() => tab.play(seed));
  await tab.openSheet("games");
}

const finish = (tab) => tab.follow("#size=3&level=60&seed=1").then(() => tab.play(Infinity));

async function review(tab) {
  await finish(tab);
  await tab.click("#result-review");
  await tab.page.waitForSelector("#review-done");
}

/** What to press, and how to get there. */
const PRESSES = {
  "#menu": () => {},
  "#sheet-back": (tab) => tab.openSheet("settings"),
  ".sheet-head [name=close]": (tab) => tab.openSheet("games"),
  "#menu-page [name=settings]": (tab) => tab.openSheet(),
  "#rules-sprint": (tab) => tab.openSheet(),
  "#end-game": (tab) => tab.play(3).then(() => tab.openSheet()),
  "#share": (tab) => tab.openSheet(),
  "#game-rows li:last-child [name=resume]": leaveGames,
  "#game-rows li:nth-child(2) [name=delete]": leaveGames,
  "#keep-going": (tab) => tab.follow(ABOUT_TO_WIN).then(() => tab.press("ArrowLeft")),
  "#result-daily": finish,
  "#result-review": finish,
  "#share-aside": finish,
  "#mistake-rows button:nth-child(2)": review,
};

/** What shows that the clipboard or the coach has answered a press. */
const LATE_ANSWERS = {
  "#share": "#notice-bar[data-kind]",
  "#share-aside": "#notice-bar[data-kind]",
  "#result-review": "#review-done",
};

for (const [kind, options] of [
  ["click", { viewport: { width: 900, height: 640 } }],
  ["tap", PHONE],
]) {
  for (const [selector, prepare] of Object.entries(PRESSES)) {
    test(`a double ${kind} on ${selector} does what one does`, async (t) => {
      const outcomes = [];
      for (const press of [pressOnce, pressTwice]) {
        const tab = await open(t, "#seed=1", options);
        await prepare(tab);
        await tab.settle();
        await tab.page.locator(selector).scrollIntoViewIfNeeded();
        await press(tab, await tab.centre(selector), kind === "tap");
        if (selector in LATE_ANSWERS) await tab.page.waitForSelector(LATE_ANSWERS[selector]);
        outcomes.push(await tab.page.evaluate(describePage));
      }
      assert.deepEqual(outcomes[1], outcomes[0]);
    });
  }

  test(`a double ${kind} on the backdrop closes the menu, and presses nothing behind it`, async (t) => {
    const tab = await open(t, "#seed=1", options);
    const spot = await tab.centre("#menu");
    await tab.openSheet("contests");
    await pressTwice(tab, spot, kind === "tap");
    assert.equal(await tab.isVisible("sheet"), false);
  });

  test(`a double ${kind} on Stop takes no hint`, async (t) => {
    const tab = await open(t, "#seed=1", options);
    await tab.openSheet();
    await tab.click("#autoplay");
    await pressTwice(tab, await tab.centre("#hint"), kind === "tap");
    // A hint is either still on its way or has come, so both are looked for at once.
    const hints = await tab.page.locator("#hint[aria-busy], #hint-move[data-direction]").count();
    assert.deepEqual([await tab.text("hint-text"), hints], ["Hint", 0]);
  });

  test(`a double ${kind} on Answer leaves the answer shown, and a later one hides it`, async (t) => {
    const tab = await open(t, "", options);
    await review(tab);
    await tab.click("#mistake-rows button");
    await pressTwice(tab, await tab.centre("#hint"), kind === "tap");
    assert.equal(await tab.isVisible("hint-move"), true);
    await pressOnce(tab, await tab.centre("#hint"), kind === "tap");
    assert.equal(await tab.isVisible("hint-move"), false);
  });

  test(`a double ${kind} on Undo undoes twice`, async (t) => {
    const tab = await open(t, "#seed=1", options);
    await tab.play(40);
    await pressTwice(tab, await tab.centre("#undo"), kind === "tap");
    assert.equal(await tab.number("moves"), 38);
  });
}
