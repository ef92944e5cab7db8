// Screen readers, and the keyboard alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { LONE_TILE, PHONE, boardLink, eventually, setUp } from "./harness.mjs";
import { MAIN_SCREENS, OTHER_SCREENS, visitEach } from "./screens.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
const EVERY_SCREEN = { ...MAIN_SCREENS, ...OTHER_SCREENS };

/** Runs in the page: what axe finds in this theme, by all of its rules or by those of `runOnly`. */
async function findViolations({ theme, runOnly }) {
  document.documentElement.dataset.theme = theme;
  await new Promise(requestAnimationFrame);
  // Describing what passes would take axe longer than checking it.
  const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"], runOnly });
  return violations.map(({ id, nodes }) => `${id} in ${theme} at ${nodes.map((node) => node.target)}`);
}

/** Runs in the page: Latin words, other than names, that are shown or read out. */
function findEnglish() {
  const names = /Dial|English|Gabriele Cirulli|Safari|Ctrl|Shift|“board”|“level”|http\S+/g;
  const labels = [...document.querySelectorAll("*")].flatMap((element) => [
    element.ariaLabel,
    element.ariaValueText,
    element.placeholder,
  ]);
  return (
    [document.body.innerText, ...labels]
      .join(" ")
      .replace(names, "")
      .match(/[a-z]{2,}/gi) ?? []
  );
}

/** Each look is a function that runs in the page, and its argument. */
async function faultsOnEveryScreen(t, options, ...looks) {
  const tab = await open(t, "", options);
  await tab.page.evaluate(axe.source);
  const faults = [];
  await visitEach(tab, EVERY_SCREEN, async (screen) => {
    for (const look of looks) faults.push(...(await tab.page.evaluate(...look)).map((fault) => `${screen}: ${fault}`));
  });
  return faults;
}

test("axe finds no violation on any screen of the smallest phone, in English and light", async (t) => {
  const phone = { viewport: { width: 320, height: 568 } };
  assert.deepEqual(await faultsOnEveryScreen(t, phone, [findViolations, { theme: "light" }]), []);
});

test("on a laptop in Chinese no screen has English, or a violation in dark or in traditional", async (t) => {
  const laptop = { locale: "zh-CN", viewport: { width: 1280, height: 800 } };
  // A theme changes only colours.
  const traditional = { theme: "traditional", runOnly: ["color-contrast", "link-in-text-block"] };
  const looks = [[findEnglish], [findViolations, traditional], [findViolations, { theme: "dark" }]];
  assert.deepEqual(await faultsOnEveryScreen(t, laptop, ...looks), []);
});

test("a move says what merged and what appeared where; the board reads as a table", async (t) => {
  const tab = await open(t, boardLink("32 32 . / . . . / . . .", "&level=70"));
  await tab.press("ArrowLeft");
  const cells = await tab.cells();
  const cell = cells.findLastIndex(Boolean);
  const where = `row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}`;
  await eventually(
    () => tab.page.textContent("#speech[aria-live=polite]"),
    `Moved left. Merged 64. New ${cells[cell]} at ${where}.`,
  );

  const session = await tab.page.context().newCDPSession(tab.page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const named = (role) => nodes.filter((node) => node.role?.value === role).map((node) => node.name.value);
  assert.deepEqual([named("table"), named("row").length], [["Tiles on the board"], 3]);
  assert.deepEqual(
    named("cell"),
    cells.map((value) => String(value || "empty")),
  );
  assert.equal(await tab.page.getAttribute("#difficulty", "aria-valuetext"), "Hell 70, 2: 45%, 4: 50%, 8: 5%");
});

test("the keyboard alone reaches everything, with visible focus, and shortcuts can be turned off", async (t) => {
  const tab = await open(t, boardLink(". . . / . 64 . / . . ."));
  const tabTo = async (target) => {
    await tab.tabTo(target);
    const ringed = tab.page.locator(target === "board" ? ".square" : ":focus");
    assert.equal(await ringed.evaluate((element) => getComputedStyle(element).outlineStyle), "solid");
  };
  for (const target of ["board", "difficulty", "hint", "new-game", "menu"]) await tabTo(target);
  await tab.press("Enter");
  for (const target of ["share", "autoplay", "end-game", "rules-and-size"]) await tabTo(target);
  await tab.press("Enter");
  for (const target of ["rules-variable", "size-3", "sheet-back"]) await tabTo(target);
  await tab.press("Enter");
  await tabTo("settings");
  await tab.press("Enter");
  await tabTo("shortcuts");
  await tab.press("Space", "Escape");
  assert.equal(await tab.focused(), "menu");
  await tab.press("a", "+", "?");
  assert.deepEqual([await tab.number("moves"), await tab.level()], [0, 20]);
  await tab.press("ArrowLeft", "u");
  assert.equal(await tab.number("moves"), 1);
});

test("direction buttons are always there for a screen reader, and a setting shows them", async (t) => {
  const tab = await open(t, "", PHONE);
  for (const [name, cell] of [
    ["up", 1],
    ["left", 3],
    ["right", 5],
    ["down", 7],
  ]) {
    await tab.follow(LONE_TILE);
    // A screen reader presses a button without pointing at it.
    await tab.page.getByRole("button", { name: `Move ${name}` }).evaluate((button) => button.click());
    assert.equal((await tab.cells())[cell], 64, name);
  }
  assert.ok((await tab.page.locator("#directions").boundingBox()).height <= 1);
  await tab.choose("direction-buttons", true);
  await tab.follow(LONE_TILE);
  await tab.page.tap("#move-up");
  assert.deepEqual([(await tab.cells())[1], await tab.number("moves")], [64, 1]);
});
