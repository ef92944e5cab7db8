// The small example, as `trunk build --config examples/small/Trunk.toml` leaves it in target/example.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "../../tools/server.mjs";
import { PHONE, Tab, eventually, setUp } from "./harness.mjs";

const device = setUp();
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function open(t, options) {
  const host = await serve({ mounts: { "/": inProject("target/example") } });
  t.after(host.close);
  // The example takes its seed from the clock.
  const { context } = await device(t, { init: () => (Date.now = () => 2048), ...options });
  const tab = new Tab(await context.newPage());
  await tab.page.goto(host.origin);
  await tab.page.waitForSelector("#board[width]");
  return tab;
}

test("the example is at most 150 lines, its page included", async () => {
  const files = await Promise.all(
    ["src/main.rs", "index.html"].map((file) => readFile(inProject(`examples/small/${file}`))),
  );
  assert.ok(files.join("").split("\n").length - 1 <= 150);
});

test("the example plays to the end by keys, and starts again", async (t) => {
  const tab = await open(t);
  const [opening, firstScore] = [await tab.picture(), await tab.text("score")];
  for (let rounds = 0; !/Game over/.test(await tab.text("score")); rounds++) {
    assert.ok(rounds < 500, "the game never ends");
    await tab.press("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp");
  }
  assert.match(await tab.text("score"), /^Game over: [1-9]\d{2,}$/);
  await eventually(async () => (await tab.picture()) !== opening, true);
  await tab.click("#new-game");
  assert.equal(await tab.text("score"), firstScore);
  await eventually(tab.picture, opening);
});

test("the example's dial sets the odds and what a move pays", async (t) => {
  const scoreAfterMovesAt = async (level) => {
    const tab = await open(t);
    await tab.page.fill("#dial", level);
    // Enter gives the arrows back to the tiles.
    await tab.press("Enter", "ArrowLeft", "ArrowRight");
    return [tab, Number((await tab.text("score")).match(/\d+/)[0])];
  };
  const [[, low], [tab, high]] = [await scoreAfterMovesAt("0"), await scoreAfterMovesAt("88")];
  assert.ok(high > low, `${high} at level 88, ${low} at level 0`);
  await tab.press("-");
  assert.equal(await tab.page.inputValue("#dial"), "83");
  assert.equal(await tab.text("bonus"), "Level 83: a new tile pays 166% of its value");
  assert.equal(await tab.text("odds"), "2: 40% · 4: 48.5% · 8: 10.75% · 16: 0.75%");
});

test("a swipe on the example's board moves the tiles", async (t) => {
  const tab = await open(t, PHONE);
  const opening = await tab.picture();
  await tab.swipe(await tab.centre("#board"), [80, 0]);
  await tab.swipe(await tab.centre("#board"), [-80, 0]);
  await eventually(async () => (await tab.picture()) !== opening, true);
});
