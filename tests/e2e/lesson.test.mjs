// A lesson in a live room: a match, a pause, an experiment, and What happened?
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { eventually, setUp } from "./harness.mjs";
import { openRoom } from "./live-room.mjs";

const device = setUp();
const controls = (wall) =>
  wall.page.locator("#wall :is(button, select, summary, a):visible:not([inert], [inert] *, li *)").count();
const dots = (wall) =>
  wall.page.$$eval("#debrief-dots > *", (all) => all.map(({ dataset }) => [dataset.level, dataset.score].map(Number)));

/** Runs in the wall's page. */
function faultsOfPicture(names) {
  const picture = document.getElementById("debrief");
  const texts = [...picture.querySelectorAll("text, p, h2")].filter((it) => it.getBoundingClientRect().width > 0);
  const floor = document.getElementById("controls").getBoundingClientRect().top;
  const faults = names.filter((name) => document.getElementById("wall").innerText.includes(name));
  for (const text of texts) {
    const size = parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM?.().a ?? 1);
    const { left, right, bottom } = text.getBoundingClientRect();
    if (size < 25) faults.push(`${text.textContent} is ${size} px`);
    if (left < 0 || right > innerWidth || bottom > floor) faults.push(`${text.textContent} is out of place`);
  }
  return faults;
}

test("the default round is one game of 200 moves, can be paused, and ends when all have finished", async (t) => {
  const { wall, player, server } = await openRoom(t, device);
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  const before = await wall.text("difficulty-name");
  await eventually(async () => (await wall.text("difficulty-name")) !== before, true);
  assert.equal(await controls(wall), 6);
  await wall.click("#round-start");
  for (const phone of [ada, bo]) await phone.reaches("playing");
  await ada.play(3);
  assert.deepEqual([await ada.isVisible("moves-left"), await ada.number("moves-left")], [true, 197]);
  assert.match(await ada.text("clock"), /^[45]:\d\d$/);
  assert.equal(await controls(wall), 3);

  await wall.click("#round-pause");
  await eventually(() => ada.text("cover-title"), "Paused");
  const clock = await ada.text("clock");
  await server.stop();
  await server.start({ DIAL2048_AHEAD_MS: "600000" });
  await Promise.all([ada.reload(), wall.reload()]);
  await eventually(
    () => Promise.all([ada.text("cover-title"), ada.text("clock"), wall.text("clock")]),
    ["Paused", clock, clock],
  );
  await ada.press("ArrowLeft", "ArrowDown");
  assert.equal(await ada.number("moves"), 3);
  await wall.click("#round-pause");

  for (const phone of [ada, bo]) await eventually(() => phone.isVisible("cover"), false);
  await ada.page.context().setOffline(true);
  await ada.finish();
  const [score, cells] = [await ada.number("score"), await ada.cells()];
  await eventually(() => ada.text("tip"), /Sending your last moves/);
  await ada.page.context().setOffline(false);
  await eventually(() => ada.text("tip"), /just for fun/);
  await ada.press("ArrowLeft", "ArrowDown");
  assert.notDeepEqual(await ada.cells(), cells);
  assert.equal(await ada.number("score"), score);
  await bo.press(..."++++++++++++++++");
  await bo.finish();
  await eventually(wall.stage, "podium");
  assert.equal(await controls(wall), 5);
  for (const phone of [ada, bo]) {
    await eventually(
      () => phone.text("cover-detail"),
      /^Your bonus was [\d,]+\. With average luck it would be [\d,]+\./,
    );
    assert.equal(await phone.isVisible("replay"), false);
  }

  await wall.click("#round-debrief");
  await eventually(
    async () => (await dots(wall)).sort(([a], [b]) => a - b),
    [
      [20, score],
      [100, await bo.number("score")],
    ],
  );
  for (const title of [/^One player/, /^Everyone.*shared draws$/, /winner/])
    await wall.press("PageDown").then(() => eventually(() => wall.text("round-title"), title));
  assert.equal(await wall.stage(), "winner");
  assert.equal(await wall.isVisible("round-start"), false, "a hurried host would take it for Next");
  assert.match(await wall.page.getAttribute("#replay-dial .mean", "d"), /^M0 \d+(V\d+H\d+)*V\d+H1000$/);
  await wall.click("#replay-pause");
  await eventually(() => wall.text("replay-pause"), "Play");
  const move = parseInt(await wall.text("replay-move"));
  await wall.click("#replay-step", "#replay-step");
  await wall.press("ArrowLeft", "ArrowLeft", ...Array(12).fill("ArrowRight"));
  await eventually(async () => parseInt(await wall.text("replay-move")), move + 12);
});

test("an experiment fixes the dials, and its pictures can be read from the back and name nobody", async (t) => {
  const { wall, player } = await openRoom(t, device);
  const names = ["Ada", "Bodhi"];
  const phones = [await player(names[0]), await player(names[1])];
  for (const [kind, seconds] of [
    ["race", "120"],
    ["experiment", "300"],
  ]) {
    await wall.page.selectOption("#round-kind", kind);
    assert.equal(await wall.read("#round-length", "value"), seconds);
  }
  await wall.click("#round-start");
  for (const phone of phones) await phone.reaches("playing").then(() => phone.press("+", "+"));
  assert.deepEqual([await phones[0].level(), await phones[1].level()], [100, 20]);
  assert.equal(await phones[0].read("#difficulty", "disabled"), true);
  for (const phone of phones) await phone.finish();
  await eventually(wall.stage, "podium");

  for (const title of [/higher dial/, /One player/, /^Everyone.*tiles$/]) {
    await wall.click("#round-debrief");
    await eventually(() => wall.text("round-title"), title);
    for (const [width, height] of [
      [1024, 768],
      [1280, 720],
    ]) {
      await wall.page.setViewportSize({ width, height });
      assert.deepEqual(await wall.page.evaluate(faultsOfPicture, names), []);
    }
  }
  const sums = await wall.page.locator("#debrief-tiles p.expected").allTextContents();
  assert.deepEqual(
    sums.map((sum) => sum.replace(/\s/g, " ")),
    ["□ Expected: 2 × 70% + 4 × 30% = 2.6", "□ Expected: 2 × 40% + 4 × 40% + 8 × 15% + 16 × 5% = 4.4"],
  );

  await wall.openPanel();
  const download = async (button) => {
    const [file] = await Promise.all([wall.page.waitForEvent("download"), wall.pressButton(button)]);
    return readFile(await file.path(), "utf8");
  };
  assert.match(await download("Every game (CSV)"), /\r\n1,[\d-]+,experiment,Ada,1,\d+,100,/);
  // It has its column, but gives no rank and no total.
  assert.match(await download("Download CSV"), new RegExp(`\r\n,Ada,0,0,${await phones[0].number("score")}\r\n`));
  assert.deepEqual([await wall.isVisible("show-today"), await wall.isVisible("show-totals")], [false, false]);
  await wall.click("#replays summary", "#discard");
  assert.match(await wall.text("question"), /round 1,/);
  await wall.click("#confirm");
  await eventually(wall.stage, "lobby");
  assert.deepEqual(
    await wall.scores("room-totals"),
    names.map((name) => [name, 0]),
  );
});
