// Everything is in view, on every shape of screen and in both languages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, setUp } from "./harness.mjs";
import { listFaults, openResizable } from "./resizable.mjs";
import {
  EVERY_SIZE,
  LEARNING_SCREENS,
  MAIN_SCREENS,
  OTHER_SCREENS,
  PHONES,
  SHORT_AND_SQUARE,
  openReview,
  visitEach,
} from "./screens.mjs";

const device = setUp();
const open = async (t, options) => (await device(t, options)).open();
const resizable = async (t, options) => openResizable(await device(t, options));
const ESSENTIALS =
  "#board, #scores, main:not([data-panel]) #dial:not([hidden]), header button:not([hidden]), #actions button:not([hidden]), .panel:not([hidden])";

/** Runs in the page: the essentials that lie outside the window or its insets, or overlap. */
function findMisplaced(selector, inset = { left: 0, top: 0, right: 0, bottom: 0 }) {
  const boxes = [...document.querySelectorAll(selector)].map((element) => [
    element.id,
    element.getBoundingClientRect(),
  ]);
  const outside = boxes.filter(
    ([, box]) =>
      box.width === 0 ||
      box.left < inset.left ||
      box.top < inset.top ||
      box.right > innerWidth - inset.right + 0.5 ||
      box.bottom > innerHeight - inset.bottom + 0.5,
  );
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const overlapping = boxes.filter(([id, box]) =>
    boxes.some(([other, otherBox]) => other !== id && overlap(box, otherBox)),
  );
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [...outside, ...overlapping]
    .map(([id]) => id)
    .concat(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["scrolls"] : []);
}

/** Runs in the page: text that spills out of its box or the window, and controls under 44 px. */
function findCramped() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const shown = [...scope.querySelectorAll("*")].filter(
    (element) =>
      element.checkVisibility({ opacityProperty: true }) &&
      !element.closest(".unseen, svg, #notice-bar:not([data-kind])"),
  );
  const spilling = shown.filter((element) => {
    const box = element.getBoundingClientRect();
    const spills =
      element.matches("p, b, button, li, h1, h2, td, label") &&
      element.clientWidth > 0 &&
      element.scrollWidth > element.clientWidth + 1;
    if (!spills && box.left >= -0.5 && box.right <= innerWidth + 0.5) return false;
    // Words that are only for screen readers are clipped away wherever they lie.
    return getComputedStyle(element).clipPath !== "inset(50%)";
  });
  const small = shown
    .filter((element) => element.matches("button, input, select"))
    .filter((control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      return Math.min(width, height) < 43.5;
    });
  return [...spilling, ...small].map((element) => element.id || element.outerHTML.slice(0, 80));
}

/** Returns a function that notes where the board is at each size, and adds a fault if it has been elsewhere. */
function watchBoard() {
  const places = new Map();
  return ({ size, board, faults }) => {
    const place = JSON.stringify(board);
    if (!places.has(size)) places.set(size, place);
    if (places.get(size) !== place) faults.push(`the board has moved to ${place}`);
  };
}

function leastBoard(width, height) {
  if (width === 390 && height === 844) return 0.9 * width;
  const isTight = SHORT_AND_SQUARE.some(([w, h]) => w === width && h === height);
  return Math.min((isTight && width > 400 ? 0.5 : 0.7) * Math.min(width, height), 450);
}

const setTextSize = (tab, size) => tab.page.evaluate((size) => (document.documentElement.style.fontSize = size), size);

for (const locale of ["en-US", "zh-CN"]) {
  test(`the main screen fits from 320×568 up, the board never moves, and no text is cut off, even at 200% (${locale})`, async (t) => {
    const SAMPLE = [
      [568, 320],
      [1280, 800],
      [390, 844],
      [320, 568],
    ];
    const tab = await resizable(t, { locale });
    // Classic's board has the dial's room too.
    const [checkPlace, checkPlaceInClassic] = [watchBoard(), watchBoard()];
    const faults = [];
    await visitEach(tab, { ...MAIN_SCREENS, ...OTHER_SCREENS }, async (screen) => {
      await setTextSize(tab, "100%");
      if (screen in MAIN_SCREENS) {
        const seen = await tab.atEachSize(EVERY_SIZE, [findMisplaced, ESSENTIALS], findCramped);
        seen.forEach((await tab.attribute("status", "data-no-dial")) === null ? checkPlace : checkPlaceInClassic);
        for (const { width, height, board, faults } of seen)
          if (board.width < leastBoard(width, height) - 0.5) faults.push(`board of ${board.width}`);
        faults.push(...listFaults(screen, seen));
      } else {
        faults.push(...(await tab.faultsAt(screen, SAMPLE, findCramped)));
      }
      // It stays large, so that the way to the next screen is tried with large text.
      await setTextSize(tab, "200%");
      faults.push(...(await tab.faultsAt(`${screen}, with text at 200%,`, SAMPLE, findCramped)));
    });
    assert.deepEqual(faults, []);
  });

  test(`a review and the puzzles fit too, and have the board where the game has it (${locale})`, async (t) => {
    const tab = await resizable(t, { locale });
    await tab.follow("#rules=sprint&level=60&seed=1");
    await tab.play(Infinity);
    const checkPlace = watchBoard();
    const faults = [];
    await visitEach(tab, { result: () => {}, ...LEARNING_SCREENS }, async (screen) => {
      const seen = await tab.atEachSize(EVERY_SIZE, [findMisplaced, ESSENTIALS], findCramped);
      seen.forEach(checkPlace);
      faults.push(...listFaults(screen, seen));
    });
    assert.deepEqual(faults, []);
  });
}

test("the title of every rule set is whole on the narrowest phone", async (t) => {
  const tab = await open(t, { ...PHONE, viewport: { width: 320, height: 568 } });
  for (const [rules, title] of Object.entries({
    variable: "2048",
    classic: "Classic",
    twin: "Twin",
    sprint: "Sprint",
  })) {
    await tab.follow(`#rules=${rules}&size=3&seed=4`);
    assert.equal(await tab.text("mode"), title);
    assert.equal(await tab.read("#mode", "scrollWidth"), await tab.read("#mode", "clientWidth"), rules);
  }
});

/** Runs in the page. */
function findScrollingDialog() {
  const { scrollHeight, clientHeight } = document.getElementById("sheet");
  return scrollHeight > clientHeight ? ["the dialog scrolls"] : [];
}

for (const locale of ["en-US", "zh-CN"]) {
  test(`the menu does not scroll on any screen, even with Standings and Puzzles in it (${locale})`, async (t) => {
    const tab = await resizable(t, { locale });
    await tab.openSheet();
    await tab.settle();
    for (const id of ["#standings-link", "#menu-puzzles"]) await tab.read(id, "removeAttribute", "hidden");
    const rows = "#menu-page :is(button, a)";
    assert.deepEqual(await tab.faultsAt("the menu", EVERY_SIZE, [findMisplaced, rows], findScrollingDialog), []);
  });
}

test("nothing lies under a notch or a home bar", async (t) => {
  const tab = await open(t, PHONE);
  const session = await tab.page.context().newCDPSession(tab.page);
  const ways = [
    [390, 844, { left: 0, top: 47, right: 0, bottom: 34 }],
    [844, 390, { left: 47, top: 0, right: 47, bottom: 21 }],
  ];
  await visitEach(tab, { playing: MAIN_SCREENS.playing, over: MAIN_SCREENS.over }, async (screen) => {
    for (const [width, height, insets] of ways) {
      await tab.page.setViewportSize({ width, height });
      await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
      const misplaced = await tab.page.evaluate(`(${findMisplaced})(...${JSON.stringify([ESSENTIALS, insets])})`);
      assert.deepEqual(misplaced, [], `${screen} at ${width}×${height}`);
    }
  });
});

/** Runs in the page: where these elements are. */
function findPlaces(selector) {
  return [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect().toJSON());
}

test("nothing shifts when numbers and labels change", async (t) => {
  const tab = await resizable(t);
  const steady = "#board, #scores, #difficulty, #odds, #menu, #actions button:not([hidden])";
  const places = () =>
    tab.atEachSize(
      [
        [320, 568],
        [390, 844],
        [1280, 800],
      ],
      [findPlaces, steady],
    );
  const before = await places();
  for (const screen of ["playing", "after New game", "large scores"]) {
    await MAIN_SCREENS[screen](tab);
    assert.deepEqual(await places(), before, screen);
  }
});

test("where large text overflows, the board takes swipes and the rest scrolls", async (t) => {
  const tab = await open(t, { ...PHONE, viewport: { width: 320, height: 568 } });
  await tab.follow("#board=0,0,0,0,64,0,0,0,0");
  await setTextSize(tab, "200%");
  await tab.page.waitForSelector("html[data-overflows]");
  await tab.swipe(await tab.centre("#board"), [0, -80]);
  assert.deepEqual([await tab.number("moves"), await tab.page.evaluate(() => scrollY)], [1, 0]);
  await tab.swipe(await tab.centre("#breakdown"), [0, -100]);
  await eventually(() => tab.page.evaluate(() => scrollY > 0), true);
  assert.equal(await tab.number("moves"), 1);
});

test("the board's frame and the dial are painted before the wasm arrives, and nothing shifts when it does", async (t) => {
  const { context, url } = await device(t);
  const page = await context.newPage();
  const held = new Promise((resolve) => page.route("**/opening_bg.wasm", resolve));
  await page.goto(url, { waitUntil: "domcontentloaded" });
  await page.waitForSelector("#difficulty");
  async function places() {
    const found = {};
    for (const [width, height] of [
      [320, 568],
      [390, 844],
      [844, 390],
      [1280, 800],
    ]) {
      await page.setViewportSize({ width, height });
      found[width] = await page.evaluate(findPlaces, ".square, #scores, #dial, #difficulty, #menu, #actions button");
    }
    return found;
  }
  const before = await places();
  assert.notEqual(await page.$eval("#board", (board) => getComputedStyle(board).backgroundColor), "rgba(0, 0, 0, 0)");
  await (await held).continue();
  await page.waitForSelector("#board[width]");
  assert.deepEqual(await places(), before);
});

/** Runs in the page: the controls that are off the screen or partly covered, and odds that are too small. */
function findUnusable() {
  const controls = [...document.querySelectorAll("main :is(button, input)")].filter(
    (control) => control.checkVisibility({ visibilityProperty: true }) && !control.closest(".unseen"),
  );
  const unusable = controls.filter((control) => {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const points = [
      [(left + right) / 2, top + 2],
      [(left + right) / 2, bottom - 2],
      [left + 2, (top + bottom) / 2],
      [right - 2, (top + bottom) / 2],
    ];
    return points.some(([x, y]) => !control.contains(document.elementFromPoint(x, y)));
  });
  const faint = [...document.querySelectorAll("#odds li:not([data-narrow])")].filter(
    (odds) => parseFloat(getComputedStyle(odds).fontSize) < 11,
  );
  return [...unusable, ...faint].map((element) => element.id || element.outerHTML);
}

const EXERCISES = { review: openReview, solved: OTHER_SCREENS["a moment, solved"], puzzles: OTHER_SCREENS.puzzles };
const hasPanel = (tab) => tab.page.locator(".panel:visible").count().then(Boolean);

/** Runs in the page: words that are broken, lie on other words, or are crossed by the dial's focus ring. */
function findUnreadable() {
  const isForScreenReaders = (element) =>
    element && (getComputedStyle(element).clipPath === "inset(50%)" || isForScreenReaders(element.parentElement));
  const words = [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    const isShown = parent.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    // What ends in an ellipsis is laid out beyond where it is seen.
    if (!isShown || isForScreenReaders(parent) || parent.closest("#heading, bdi, #who-name")) continue;
    for (const { 0: text, index } of texts.currentNode.data.matchAll(/[\w,.%]+|\S/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + text.length);
      const lines = [...range.getClientRects()];
      // The ink takes about the middle two thirds of a line's height.
      const { x, y, width, height } = lines[0];
      words.push({ text, isBroken: lines.length > 1, ink: new DOMRect(x, y + height / 6, width, (height * 2) / 3) });
    }
  }
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  // Its upper and its lower edge.
  const rings = [...document.querySelectorAll("#difficulty:focus-visible")].flatMap((slider) => {
    const { x, top, bottom, width } = slider.getBoundingClientRect();
    const style = getComputedStyle(slider);
    const [thickness, offset] = [style.outlineWidth, style.outlineOffset].map(parseFloat);
    return [top - offset - thickness, bottom + offset].map((y) => new DOMRect(x, y, width, thickness));
  });
  const isCovered = (word) =>
    [...rings, ...words.filter((other) => other !== word).map(({ ink }) => ink)].some((box) => overlap(box, word.ink));
  return words.filter((word) => word.isBroken || isCovered(word)).map(({ text }) => text);
}

test("the dial's focus ring crosses no caption", async (t) => {
  const tab = await resizable(t);
  await tab.tabTo("difficulty");
  assert.equal(await tab.read("#difficulty", "matches", ":focus-visible"), true);
  assert.deepEqual(await tab.faultsAt("the ring", EVERY_SIZE, findUnreadable), []);
});

test("no word is broken on a review's buttons, or in the headings of the top ten", async (t) => {
  const tab = await resizable(t);
  await openReview(tab);
  assert.deepEqual(await tab.faultsAt("review", PHONES, findUnreadable), []);

  await tab.click("#close-replay");
  await MAIN_SCREENS["the Daily's result"](tab);
  await tab.openSheet("games");
  await tab.click("#top-ten-tab");
  const countLines = (heading) => {
    const range = new Range();
    range.selectNodeContents(heading);
    return range.getClientRects().length;
  };
  for (const heading of await tab.page.locator("#records th").all())
    assert.equal(await heading.evaluate(countLines), 1);
});

test("with direction buttons the main screen still fits", async (t) => {
  const tab = await resizable(t);
  await tab.choose("direction-buttons", true);
  const faults = [];
  await visitEach(tab, { ...MAIN_SCREENS, ...EXERCISES }, async (screen) => {
    // They may go only where they have no move to make.
    const needsThem = screen in EXERCISES || !(await hasPanel(tab));
    const essentials = needsThem ? `${ESSENTIALS}, #directions button` : ESSENTIALS;
    faults.push(...(await tab.faultsAt(screen, EVERY_SIZE, [findMisplaced, essentials])));
  });
  assert.deepEqual(faults, []);
});

for (const locale of ["en-US", "zh-CN"]) {
  test(`at 300% zoom every word can be read and a game needs no scrolling, and under a notice every control is whole (${locale})`, async (t) => {
    const ZOOMED_LAPTOPS = [
      [427, 240],
      [455, 256],
      [480, 270],
    ];
    const NARROW_OR_SHORT = [
      [320, 568],
      [780, 280],
      [390, 844],
    ];
    const tab = await resizable(t, { locale });
    const faults = [];
    const sprint = () => tab.follow("#rules=sprint&seed=1");
    await visitEach(tab, { sprint, ...MAIN_SCREENS, ...EXERCISES }, async (screen) => {
      if (screen in MAIN_SCREENS) {
        await tab.follow("#board=3");
        faults.push(...(await tab.faultsAt(screen, NARROW_OR_SHORT, findUnusable)));
      }
      if (await tab.notice()) await tab.click("#dismiss");
      const inView = (await hasPanel(tab)) ? [] : [[findMisplaced, ESSENTIALS]];
      faults.push(...(await tab.faultsAt(screen, ZOOMED_LAPTOPS, findUnreadable, findCramped, ...inView)));
    });
    assert.deepEqual(faults, []);
  });
}
