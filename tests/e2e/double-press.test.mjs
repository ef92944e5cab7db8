// The second press of a double tap destroys nothing, starts nothing, and does not close the dialog that the first opened.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ABOUT_TO_WIN, PHONE, SHARED, setUp } from "./harness.mjs";

const device = setUp();
const LAPTOP = { viewport: { width: 900, height: 640 } };

/** Its animations stand still until `settle`, so no second press comes too late on a busy machine. */
async function open(t, options) {
  const tab = await (await device(t, options)).open("#seed=1");
  const browser = await tab.page.context().newCDPSession(tab.page);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  return tab;
}

async function press(tab, [x, y], times) {
  await tab.settle();
  const isTouch = await tab.page.evaluate(() => navigator.maxTouchPoints > 0);
  if (isTouch) for (let tap = 0; tap < times; tap++) await tab.page.touchscreen.tap(x, y);
  else await tab.page.mouse.click(x, y, { clickCount: times });
}

/** Whether a press on it would reach it. */
const takesPresses = (tab, selector) =>
  tab.page.$eval(selector, (element) => getComputedStyle(element).pointerEvents !== "none");

async function leaveGames(tab) {
  for (const seed of [2, 3, 4]) await tab.follow(`#seed=${seed}`).then(() => tab.play(seed));
  await tab.openSheet("games");
  await tab.click("#games-tab");
}

const inMenu = (selector) => [`#menu-page ${selector}`, (tab) => tab.openSheet()];

/** Buttons that give their place to something else, each with the way to it from a game in play. */
const BUTTONS = {
  "Play again": ["#new-game", (tab) => tab.play(Infinity)],
  More: ["#more", (tab) => tab.play(Infinity)],
  "Play it": ["#challenge", (tab) => tab.follow(SHARED.game)],
  "Keep going": ["#keep-going", (tab) => tab.follow(ABOUT_TO_WIN).then(() => tab.press("ArrowLeft"))],
  "Last game": ["#bring-back", (tab) => tab.click("#new-game")],
};
const MENU = {
  Share: inMenu("#share"),
  Autoplay: inMenu("#autoplay"),
  "End game": inMenu("#end-game"),
  "Rules and size": inMenu("[name=rules-and-size]"),
  "Games and progress": inMenu("[name=games]"),
  Contests: inMenu("[name=contests]"),
  "Set up a position": inMenu("#set-up"),
  Players: inMenu("[name=players]"),
  Settings: inMenu("[name=settings]"),
  "How to play": inMenu("[name=help]"),
};

/** Runs in the page: which screen it is, and all that is chosen or stored. */
function readScreen() {
  dispatchEvent(new Event("pagehide"));
  const names = (selector) => [...document.querySelectorAll(selector)].map((it) => it.id || it.textContent).join();
  return {
    screen: names(
      "#heading h1, #sheet[open] .page:not([hidden]), .panel:not([hidden]), input:checked, [aria-pressed=true]",
    ),
    tiles: names("#cells td, #editor-board button"),
    level: document.getElementById("difficulty").value,
    stored: { ...localStorage },
  };
}
const describe = (tab) => tab.page.evaluate(readScreen);

for (const [kind, options] of [
  ["click", LAPTOP],
  ["tap", PHONE],
]) {
  test(`a double ${kind} on the menu's button leaves the menu open, and a later ${kind} closes it`, async (t) => {
    const tab = await open(t, options);
    await press(tab, await tab.centre("#menu"), 2);
    assert.equal(await tab.isVisible("sheet"), true);
    await press(tab, [2, 2], 1);
    await tab.page.waitForSelector("#sheet", { state: "hidden" });
  });

  test(`a double ${kind} that opens the dialog does not close it by its backdrop`, async (t) => {
    const tab = await open(t, options);
    await tab.page.locator("#menu").press("Enter");
    await (kind === "tap" ? tab.page.touchscreen.tap(2, 2) : tab.page.mouse.click(2, 2));
    assert.equal(await tab.isVisible("sheet"), true);
  });

  test(`a double ${kind} on Delete deletes one game`, async (t) => {
    const tab = await open(t, options);
    await leaveGames(tab);
    const [rows, button] = [tab.page.locator("#game-rows li"), "#game-rows li:nth-child(2) [name=delete]"];
    const before = await rows.count();
    await tab.settle();
    await tab.page.locator(button).scrollIntoViewIfNeeded();
    await press(tab, await tab.centre(button), 2);
    assert.equal(await rows.count(), before - 1);
  });

  test(`a double ${kind} on Undo undoes twice`, async (t) => {
    const tab = await open(t, options);
    await tab.play(40);
    await press(tab, await tab.centre("#undo"), 2);
    assert.equal(await tab.number("moves"), 38);
  });
}

for (const [kind, where, options, buttons] of [
  ["click", "on a laptop", LAPTOP, BUTTONS],
  ["tap", "on a short phone", { ...PHONE, viewport: { width: 390, height: 664 } }, BUTTONS],
  ["tap", "on a tall phone", PHONE, { ...BUTTONS, ...MENU }],
]) {
  for (const [name, [button, reach]] of Object.entries(buttons)) {
    test(`a double ${kind} on any part of ${name} does no more than one, ${where}`, async (t) => {
      const tab = await open(t, options);
      // A coach that never comes leaves the game still, even under Autoplay.
      await tab.page.context().route("**/coach.js", () => {});
      await tab.play(9);
      await reach(tab);
      await tab.settle();
      const { x, y, width, height } = await tab.page.locator(button).boundingBox();
      await press(tab, [x + width / 2, y + height / 2], 1);
      const once = await describe(tab);
      for (const down of [0.5, 0.2, 0.8])
        for (const across of [0.5, 0.2, 0.8]) {
          const place = [x + across * width, y + down * height];
          const under = await tab.page.evaluate(
            (place) => document.elementFromPoint(...place).closest("[id]").id,
            place,
          );
          await (kind === "tap" ? tab.page.touchscreen.tap(...place) : tab.page.mouse.click(...place));
          assert.deepEqual({ under, ...(await describe(tab)) }, { under, ...once });
        }
    });
  }
}

test("only the buttons that cost something wait as they appear, with reduced motion too", async (t) => {
  const tab = await open(t, { reducedMotion: "reduce" });
  const ready = (...selectors) => Promise.all(selectors.map((selector) => takesPresses(tab, selector)));
  await tab.play(3);
  await tab.page.locator("#menu").press("Enter");
  assert.deepEqual(await ready("#end-game", "#share"), [false, true]);
  await tab.settle();
  assert.deepEqual(await ready("#end-game"), [true]);
  await tab.press("Escape");
  assert.deepEqual(await ready("#undo", "#hint", "#new-game"), [false, false, true]);
  await tab.settle();
  assert.deepEqual(await ready("#undo", "#hint"), [true, true]);
});
