// A review, what it leaves in Progress, and its moments when they come back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, setUp } from "./harness.mjs";
import { followAnswer } from "./screens.mjs";

const device = setUp();
const CARELESS = "#level=60&seed=1";

test("a review opens on one board, and a press on its chart opens another moment", async (t) => {
  const tab = await (await device(t, PHONE)).open(CARELESS);
  await tab.play(Infinity);
  const last = await tab.cells();
  await tab.click("#result-review");
  await tab.page.waitForSelector("#review-done");
  assert.match(await tab.text("accuracy"), /^\d+%$/);
  assert.equal(await tab.heading(), "Review 1/3");
  assert.notDeepEqual(await tab.cells(), last);
  const costs = await tab.page.$$eval("#mistake-rows > *", (rows) => rows.map((row) => Number(row.dataset.cost)));
  assert.ok(costs.length > 3 && costs.every((cost, row) => cost > 0 && cost <= (costs[row - 1] ?? cost)), `${costs}`);

  const marks = await tab.page.locator("#mistake-rows > :visible").all();
  const places = await Promise.all(marks.map(async (mark) => (await mark.boundingBox()).x));
  const earliest = places.indexOf(Math.min(...places));
  await marks[earliest].tap();
  assert.deepEqual([marks.length, await tab.heading()], [3, `Review ${earliest + 1}/3`]);
  await followAnswer(tab);
  assert.equal(await tab.text("line"), "That is the way.");
});

test("a game is reviewed unasked, and on the next day its moments come back", async (t) => {
  const phone = await device(t, PHONE);
  await phone.context.clock.install();
  const tab = await phone.open(CARELESS);
  await tab.play(Infinity);
  await tab.openSheet("games");
  await eventually(() => tab.text("accuracy-now"), /^\d+%$/);
  assert.equal(await tab.isVisible("retry"), false);
  await phone.context.clock.fastForward("24:00:00");
  await tab.reload();
  await tab.openSheet("games");
  await tab.click("#retry");
  await tab.page.waitForSelector("#puzzle-next");
  assert.equal(await tab.heading(), "Mistakes 1/3");
});

test("the tabs of Games and progress follow the arrow keys, and stay in their place", async (t) => {
  const tab = await (await device(t)).open();
  await tab.openSheet("games");
  await tab.settle();
  const place = await tab.centre("[role=tablist]");
  await tab.tabTo("progress-tab");
  for (const [key, name] of [
    ["ArrowRight", "top-ten"],
    ["ArrowRight", "games"],
    ["ArrowLeft", "top-ten"],
  ]) {
    await tab.press(key);
    const panels = await tab.page.locator("[role=tabpanel]:visible").evaluateAll((all) => all.map((it) => it.id));
    assert.deepEqual([await tab.focused(), panels], [`${name}-tab`, [`${name}-panel`]]);
    assert.deepEqual([await tab.centre("[role=tablist]"), await tab.isVisible("export")], [place, true]);
  }
});
