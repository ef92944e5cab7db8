// The typeface, when its files are slow or missing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, eventually, setUp } from "./harness.mjs";

const device = setUp();

/** Runs in the page: notes the face of each numeral that the canvas is given. */
function watchFaces() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.faces = new Set();
  CanvasRenderingContext2D.prototype.fillText = function (...args) {
    const face = [...document.fonts].find(({ family, status }) => status === "loaded" && this.font.includes(family));
    window.faces.add(face?.family ?? "the system's");
    fillText.apply(this, args);
  };
}

/** Begins a visit in which each font waits until the test answers its route. */
async function visit(t, init = () => {}) {
  const { context, url } = await device(t, { init: watchFaces });
  await context.addInitScript(init);
  const hold = (name) => new Promise((resolve) => context.route(`**/${name}.woff2`, resolve));
  const [numerals, letters] = [hold("numerals"), hold("figtree")];
  const tab = new Tab(await context.newPage());
  await tab.page.goto(`${url}#seed=1`, { waitUntil: "domcontentloaded" });
  return { tab, numerals: await numerals, letters: await letters };
}

async function assertPlaysIn(tab, face) {
  await tab.ready();
  await tab.play(1);
  assert.equal(await tab.number("moves"), 1);
  await eventually(() => tab.page.evaluate(() => [...window.faces]), [face]);
}

test("while the numerals are held back, no tile is drawn in another face", async (t) => {
  const stopTimers = () => (window.setTimeout = () => 0);
  const { tab, numerals, letters } = await visit(t, stopTimers);
  await letters.continue();
  // Reading the journal is the last thing that the game does before it could start.
  await eventually(() => tab.page.evaluate(async () => (await indexedDB.databases()).length), 1);
  for (let frame = 0; frame < 10; frame++) await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  await numerals.continue();
  await assertPlaysIn(tab, "Numerals");
});

test("without the numerals the game starts, and its tiles have the system's face", async (t) => {
  const { tab, numerals, letters } = await visit(t);
  await tab.page.route("**/numerals.woff2", (route) => route.abort());
  await Promise.all([numerals.abort(), letters.continue()]);
  await assertPlaysIn(tab, "the system's");
});

test("numerals that come too late do not hold up the game for good, and then change no tile", async (t) => {
  const { tab, numerals, letters } = await visit(t);
  await letters.continue();
  await assertPlaysIn(tab, "the system's");
  await Promise.all([tab.page.waitForEvent("requestfinished"), numerals.continue()]);
  await tab.play(4);
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  assert.deepEqual(await tab.page.evaluate(() => [...window.faces]), ["the system's"]);
});

for (const [fault, answer] of Object.entries({ slow: () => {}, missing: (route) => route.fulfill({ status: 404 }) })) {
  test(`letters that are ${fault} do not hold up the first move`, async (t) => {
    const { tab, numerals, letters } = await visit(t);
    await Promise.all([numerals.continue(), answer(letters)]);
    await assertPlaysIn(tab, "Numerals");
  });
}
