// The second press of a double tap never lands on a control that has just appeared.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ABOUT_TO_WIN, PHONE, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

test("the dial is shielded from a double tap on Keep going", async (t) => {
  const tab = await open(t, ABOUT_TO_WIN, PHONE);
  await tab.press("ArrowLeft");
  const hits = await tab.page.evaluate(() => {
    const dial = document.getElementById("difficulty");
    const isHit = () => {
      const { x, y, width, height } = dial.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === dial;
    };
    document.getElementById("keep-going").dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    const atOnce = isHit();
    dial.getAnimations().forEach((animation) => animation.finish());
    return [atOnce, isHit()];
  });
  assert.deepEqual(hits, [false, true]);
});
