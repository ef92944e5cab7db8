// Puzzles by touch, by keys and offline. The rules of each set are tested without a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DIST } from "../../tools/server.mjs";
import { PHONE, eventually, setUp } from "./harness.mjs";
import { MAKE_128, followAnswer, openPuzzles } from "./screens.mjs";
import { firstVisit } from "./service-worker.mjs";

const device = setUp();
const claim = (tab) => tab.page.$eval("#puzzle", ({ dataset }) => ({ ...dataset }));

test("a link's puzzle is failed and then solved by swipes, and is still there after a reload", async (t) => {
  const tab = await (await device(t, PHONE)).open(MAKE_128);
  await tab.page.waitForSelector("#puzzle");
  assert.deepEqual(await claim(tab), { kind: "make", tile: "128", moves: "3", state: "playing" });
  const [start, picture] = [await tab.cells(), await tab.picture()];
  await tab.swipe(await tab.centre("#board"), [0, -90]);
  assert.equal((await claim(tab)).state, "wrong");
  await eventually(async () => (await tab.picture()) === picture, false);
  await tab.click("#puzzle-again");
  assert.deepEqual(await tab.cells(), start);
  await tab.swipe(await tab.centre("#board"), [-90, 0]);
  await followAnswer(tab);
  assert.ok((await claim(tab)).state === "solved" && (await tab.cells()).includes(128));

  await tab.reload();
  await eventually(tab.cells, start);
});

test("by keys alone, the five are solved and shared, and a run begins", async (t) => {
  const tab = await (await device(t)).open();
  await tab.tabTo("puzzles");
  await tab.press("Enter");
  await tab.page.waitForSelector("#puzzle");
  for (let nth = 0; nth < 5; nth++) {
    await tab.press("?");
    for (let way; (way = await tab.attribute("hint-move", "data-direction"));)
      await tab.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    assert.equal((await claim(tab)).state, "solved");
    await tab.tabTo(nth < 4 ? "puzzle-next" : "result-share");
    await tab.press("Enter");
  }
  assert.match(await tab.text("share-line"), /Puzzles [\d-]+\n🟨{5}$/u);
  await tab.press("Escape");
  await tab.tabTo("puzzle-next");
  await tab.press("Enter");
  assert.equal(await tab.heading(), "Puzzle run");
});

test("the solver is fetched only when Puzzles is pressed, and again if that has failed", async (t) => {
  const phone = await device(t, PHONE);
  const asked = [];
  await phone.context.route("**/solver*", (route) => (asked.push(route) > 2 ? route.continue() : route.abort()));
  const tab = await phone.open();
  await tab.play(20);
  assert.equal(asked.length, 0);
  await tab.click("#puzzles");
  await eventually(tab.notice, /Check your connection/);
  await eventually(() => asked.length, 2);
  await openPuzzles(tab);
  assert.equal(await tab.notice(), "");
});

test("after one visit that never opened them, they work offline and in Chinese", async (t) => {
  const { tab, server } = await firstVisit(t, device, { mounts: { "/": DIST } });
  server.close();
  await tab.follow("#lang=zh");
  await tab.reload();
  await openPuzzles(tab);
  assert.match(await tab.text("puzzle-goal"), /^2 步内合出 \d+$/);
  await followAnswer(tab);
  assert.equal((await claim(tab)).state, "solved");
});
