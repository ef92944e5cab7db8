// The hint's note and the notice can be read, and neither covers the board nor moves it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, eventually, setUp } from "./harness.mjs";
import { listFaults, openResizable } from "./resizable.mjs";
import { EVERY_SIZE, MAIN_SCREENS, openReview, visitEach } from "./screens.mjs";

const device = setUp();

/** The layout has room for a notice of this many characters. */
const LONGEST = { en: 140, zh: 60 };

/** The longest note, and the longest notice drawn out to the length that the layout allows. */
function longestTexts(language) {
  const words = readFileSync(new URL(`../../words/${language}.txt`, import.meta.url), "utf8");
  const text = (key) => words.match(new RegExp(`^${key} = (.*)`, "m"))[1];
  const notice = text("import-not-stored");
  return { note: text("pass-is-best"), notice: `${notice} ${notice}`.slice(0, LONGEST[language]) };
}

/** Runs in the page: what is wrong with the messages that are showing. */
function findFaults() {
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isOnTop = (element, { left, top, right, bottom }) =>
    [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  const faults = [];
  const board = [...document.querySelectorAll("#board, #hint-move svg")].map((part) => part.getBoundingClientRect());
  for (const message of document.querySelectorAll("#line:not(:empty), #notice-bar[data-kind]")) {
    // On a short screen the line gives way to a warning.
    if (message.matches("[data-notice=problem] #line") && !message.checkVisibility()) continue;
    const box = message.getBoundingClientRect();
    if (board.some((part) => overlap(part, box))) faults.push(`${message.id} covers the board`);
    if (!isOnTop(message, box) || message.scrollHeight > message.clientHeight + 1)
      faults.push(`${message.id} cannot be read`);
  }
  for (const control of document.querySelectorAll("main :is(button, input)")) {
    const isShown = control.checkVisibility({ visibilityProperty: true }) && !control.closest(".unseen");
    if (isShown && !isOnTop(control, control.getBoundingClientRect())) faults.push(`${control.id} is covered`);
  }
  if (!document.querySelector("[data-panel]") && !document.getElementById("difficulty").checkVisibility())
    faults.push("the slider is gone");
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  return faults;
}

/** Measures the board, and returns a function that lists what a message has done to the screen since. */
async function watch(tab) {
  const place = ({ board: { x, y, width, height } }) => [x, y, width, height].map(Math.round).join();
  const before = (await tab.atEachSize(EVERY_SIZE)).map(place);
  return async (name) => {
    await tab.settle();
    const seen = await tab.atEachSize(EVERY_SIZE, findFaults);
    for (const [index, now] of seen.entries())
      if (place(now) !== before[index]) now.faults.push(`the board went from ${before[index]} to ${place(now)}`);
    return listFaults(name, seen);
  };
}

const write = (tab, id, text) =>
  tab.page.evaluate(([id, text]) => (document.getElementById(id).textContent = text), [id, text]);

for (const [language, locale] of [
  ["en", "en-US"],
  ["zh", "zh-CN"],
]) {
  const open = async (t, link) => openResizable(await device(t, { locale }), link);
  const longest = longestTexts(language);

  for (const hasButtons of [false, true]) {
    const setting = `${locale}${hasButtons ? ", with direction buttons" : ""}`;
    test(`a hint and a notice leave the board and the dial clear (${setting})`, async (t) => {
      const tab = await open(t, "#rules=sprint&size=6&seed=1");
      if (hasButtons) await tab.choose("direction-buttons", true);
      await tab.play(12);
      const check = await watch(tab);
      await tab.press("?");
      await tab.page.waitForSelector("#hint-move[data-direction]");
      assert.ok((await tab.text("line")) && (await tab.notice()), "both have come");
      const faults = await check("a first hint");
      // Only a warning is that long.
      await tab.follow("#board=3");
      await write(tab, "line", longest.note);
      await write(tab, "notice", longest.notice);
      faults.push(...(await check("the longest of both")));
      await tab.click("#dismiss");
      faults.push(...(await check("the longest note")));
      assert.deepEqual(faults, []);
    });
  }

  test(`the longest notice leaves the board and a panel's controls clear (${locale})`, async (t) => {
    const tab = await open(t);
    const faults = [];
    const panels = ["won", "the Daily's result", "a friend's contest"].map((name) => [name, MAIN_SCREENS[name]]);
    await visitEach(tab, { ...Object.fromEntries(panels), review: openReview }, async (screen) => {
      if (await tab.isVisible("dismiss")) await tab.click("#dismiss");
      const check = await watch(tab);
      await tab.follow("#board=3");
      await write(tab, "notice", longest.notice);
      faults.push(...(await check(screen)));
      await tab.click("#dismiss");
    });
    assert.deepEqual(faults, []);
  });
}

test("a notice that is too long for the window lets a finger scroll to the buttons", async (t) => {
  const tab = await (await device(t, { ...PHONE, viewport: { width: 320, height: 568 } })).open("#board=3");
  const overflows = () => tab.page.locator("html[data-overflows]").count();
  assert.equal(await overflows(), 0);
  await write(tab, "notice", longestTexts("en").notice.repeat(5));
  await eventually(overflows, 1);
  await tab.swipe(await tab.centre("#breakdown"), [0, -50]);
  await eventually(() => tab.page.evaluate(() => scrollY > 0), true);
});
