// How many words and controls each screen may have, on a phone and in English.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playWell } from "../../tools/bot.mjs";
import { ABOUT_TO_WIN, PHONE, SHARED, setUp } from "./harness.mjs";
import { followAnswer, openPuzzles } from "./screens.mjs";
import { hostStandings } from "./standings-server.mjs";

const device = setUp();
const IN_PLAY = { words: 20, controls: 8 };
const RESULT = { words: 22, controls: 7 };
const REVIEW = { words: 25, controls: 8 };
const MENU = { words: 25, controls: 12 };

/** Runs in the page: the runs of letters and the controls that a sighted player can see. */
function takeStock() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const isSeen = (element) => element.checkVisibility() && !element.closest(".unseen, #notice-bar:not([data-kind])");
  const all = [...scope.querySelectorAll("*")].filter(isSeen);
  const ownText = (element) =>
    element.matches("input.typed, select")
      ? (element.selectedOptions?.[0].text ?? (element.value || element.placeholder))
      : [...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : " ")).join("");
  const controls = all.filter((element) => element.matches("button, a, input, select, summary"));
  return {
    words: all.flatMap((element) => ownText(element).match(/\p{L}+/gu) ?? []),
    controls: controls.map((control) => control.id || control.textContent),
    filled: controls.filter((control) => control.matches(".primary")).map((control) => control.id),
  };
}

async function assertCalm(t, tab, screen, most) {
  const { words, controls, filled } = await tab.page.evaluate(takeStock);
  t.diagnostic(`${screen}: ${words.length} words, ${controls.length} controls`);
  assert.ok(words.length > 0 && words.length <= most.words, `${screen}: ${words.join(" ")}`);
  assert.ok(controls.length > 0 && controls.length <= most.controls, `${screen}: ${controls}`);
  assert.ok(filled.length <= 1, `${screen}: ${filled}`);
}

const playUntil = (tab, until) => tab.page.evaluate(playWell, { until, turnsDial: false });

test("a newcomer's first game, its menu and its result", async (t) => {
  const tab = await (await device(t, PHONE)).open();
  await assertCalm(t, tab, "the first screen", IN_PLAY);
  await tab.play(4);
  assert.match(await tab.text("line"), /2048/);
  await assertCalm(t, tab, "the goal", IN_PLAY);
  await playUntil(tab, "[data-line=dial]");
  await assertCalm(t, tab, "the line at the dial", IN_PLAY);
  await playUntil(tab, "[data-line=moment]");
  await assertCalm(t, tab, "a record", IN_PLAY);
  await tab.play(Infinity);
  await assertCalm(t, tab, "game over", RESULT);
  await tab.click("#new-game");
  await assertCalm(t, tab, "the second game", IN_PLAY);
  await tab.follow(ABOUT_TO_WIN);
  await tab.play(1);
  await assertCalm(t, tab, "a win", RESULT);
});

test("a friend's link, the race and its verdict", async (t) => {
  const tab = await (await device(t, PHONE)).open(`${SHARED.game}&by=Ada`);
  await assertCalm(t, tab, "the invitation", IN_PLAY);
  await tab.click("#challenge");
  await tab.play(3);
  await assertCalm(t, tab, "the race", IN_PLAY);
  await tab.play(11);
  assert.match(await tab.text("line"), /dial/);
  await assertCalm(t, tab, "the race, with the line at the dial", IN_PLAY);
  await tab.play(Infinity);
  await assertCalm(t, tab, "the verdict", RESULT);
});

test("the Daily, a contest and the menu, with a standings server", async (t) => {
  const { url } = await hostStandings(t);
  const tab = await (await device(t, { ...PHONE, url })).open();
  await tab.play(50);
  await tab.openSheet();
  await assertCalm(t, tab, "the menu", MENU);
  await tab.closeSheet();

  // The server has the real date, by which the tests' Daily has closed.
  const answer = { total: 14, rows: [], rank: 2, of: 14, table: "standings" };
  await tab.page.route("**/api/**", (route) => route.fulfill({ json: answer }));
  await tab.click("#daily");
  await assertCalm(t, tab, "the Daily's start", IN_PLAY);
  await playUntil(tab, "[data-line=dial]");
  await assertCalm(t, tab, "advice about the dial", IN_PLAY);
  await playUntil(tab, "#goal:not([hidden])");
  await assertCalm(t, tab, "the next medal", IN_PLAY);
  await tab.play(Infinity);
  await assertCalm(t, tab, "the Daily's result", RESULT);
  await tab.page.fill("#player", "Ada");
  await tab.click("#post");
  await tab.page.waitForSelector("#standing-link");
  await assertCalm(t, tab, "the Daily's result, posted", RESULT);

  await tab.page.unrouteAll();
  await tab.follow("#contest=Class+3B");
  await tab.play(Infinity);
  await tab.page.waitForSelector("#standing-link");
  await assertCalm(t, tab, "a contest's result", RESULT);
});

test("the next morning", async (t) => {
  const phone = await device(t, PHONE);
  await phone.context.clock.install();
  const tab = await phone.open("#contest=today");
  await tab.play(Infinity);
  await phone.context.clock.fastForward("20:00:00");
  await tab.page.waitForSelector("[data-morning]");
  await assertCalm(t, tab, "the morning", RESULT);
});

test("the puzzles, and each moment of a review with what the player usually gets and what the dial cost", async (t) => {
  const tab = await (await device(t, PHONE)).open();
  await openPuzzles(tab);
  await assertCalm(t, tab, "a puzzle", { words: 20, controls: 10 });
  for (const seed of [2, 3, 4, 5]) {
    await tab.follow(`#rules=sprint&level=10&seed=${seed}`);
    await tab.page.evaluate(playWell, { moves: 300 });
    await tab.play(Infinity);
    await tab.click("#result-review");
    await tab.page.waitForSelector("#review-done");
  }
  assert.ok(/usually/.test(await tab.text("accuracy-label")) && (await tab.isVisible("dial-cost")));
  for (let nth = 1; await tab.isVisible("review-done"); nth++) {
    await assertCalm(t, tab, `moment ${nth}`, REVIEW);
    await followAnswer(tab);
    await tab.click("#puzzle-next");
  }
});
