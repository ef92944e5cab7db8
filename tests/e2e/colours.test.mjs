// Colours that a player has to tell apart.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { eventually, setUp } from "./harness.mjs";

const device = setUp();
/** The difference, in CIE76 ΔE, that is seen at a glance. */
const AT_A_GLANCE = 15;

/** How each kind of eye mixes linear red, green and blue: Machado, Oliveira and Fernandes (2009), at full severity. */
const EYES = {
  ordinary: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanope: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranope: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanope: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};

/** Runs in the page: each tile's colour from 2 up, as CIELAB, for an eye. */
function readTileColours(eye) {
  const probe = document.body.appendChild(document.createElement("i"));
  const mixed = [0, 3, 6].map((at) => `clamp(0, r * ${eye[at]} + g * ${eye[at + 1]} + b * ${eye[at + 2]}, 1)`);
  return Array.from({ length: 19 }, (_, rank) => {
    probe.style.color = `lab(from color(from var(--tile-${2 ** (rank + 1)}) srgb-linear ${mixed.join(" ")}) l a b)`;
    return getComputedStyle(probe)
      .color.match(/-?[\d.]+(e-?\d+)?/g)
      .map(Number);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`neighbouring tiles differ at a glance in ${colorScheme}, also for the colour-blind`, async (t) => {
    const tab = await (await device(t, { colorScheme })).open();
    for (const [name, eye] of Object.entries(EYES)) {
      const colours = await tab.page.evaluate(readTileColours, eye);
      const differences = colours
        .slice(1)
        .map((colour, rank) => Math.hypot(...colour.map((part, axis) => part - colours[rank][axis])));
      assert.ok(Math.min(...differences) >= AT_A_GLANCE, `${name}: ${differences.map(Math.round)}`);
      t.diagnostic(`least difference, ${name}: ${Math.min(...differences).toFixed(1)}`);
    }
  });
}

test("Dark Reader leaves the dial's track alone", async (t) => {
  const library = await readFile(new URL(import.meta.resolve("darkreader/darkreader.js")), "utf8");
  const phone = await device(t, { bypassCSP: true });
  const [tab, unlocked] = [await phone.open(), await phone.open()];
  const track = ({ page }) => page.locator("#difficulty").screenshot();
  const before = await track(tab);
  await unlocked.page.$eval("meta[name=darkreader-lock]", (lock) => lock.remove());
  for (const { page } of [tab, unlocked]) await page.evaluate(`${library}; DarkReader.enable()`);
  // The other tab shows that Dark Reader has had the time, and would make a difference.
  await eventually(async () => (await track(unlocked)).equals(before), false);
  assert.ok((await track(tab)).equals(before));
});
