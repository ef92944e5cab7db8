// The typeface, when its file is slow or missing.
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

async function assertPlaysIn(tab, face) {
  await tab.ready();
  await tab.play(1);
  assert.equal(await tab.number("moves"), 1);
  await eventually(() => tab.page.evaluate(() => [...window.faces]), [face]);
}

for (const [fault, answer] of Object.entries({ slow: () => {}, missing: (route) => route.fulfill({ status: 404 }) })) {
  test(`letters that are ${fault} do not hold up the first move, and no tile is drawn in another face`, async (t) => {
    for (const link of ["", "#seed=1"]) {
      const { context, url } = await device(t, { init: watchFaces });
      await context.route("**/*.woff2", answer);
      const tab = new Tab(await context.newPage());
      await tab.page.goto(url + link, { waitUntil: "domcontentloaded" });
      await assertPlaysIn(tab, "Numerals");
    }
  });
}

test("where the browser refuses the numerals the game starts, and its tiles have the system's face", async (t) => {
  const phone = await device(t, { init: watchFaces });
  await phone.context.addInitScript(() => (window.atob = () => "no font"));
  await assertPlaysIn(await phone.open(), "the system's");
});
