// Colours that a player has to tell apart.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { eventually, setUp } from "./harness.mjs";

const device = setUp();
/** The difference, in CIE76 ΔE, that is seen at a glance. */
const AT_A_GLANCE = 15;

/** Runs in the page: each tile's colour from 2 up, as CIELAB. */
function readTileColours() {
  const probe = document.body.appendChild(document.createElement("i"));
  return Array.from({ length: 19 }, (_, rank) => {
    probe.style.color = `lab(from var(--tile-${2 ** (rank + 1)}) l a b)`;
    return getComputedStyle(probe)
      .color.match(/-?[\d.]+(e-?\d+)?/g)
      .map(Number);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`neighbouring tiles differ at a glance in ${colorScheme}`, async (t) => {
    const tab = await (await device(t, { colorScheme })).open();
    const colours = await tab.page.evaluate(readTileColours);
    const differences = colours
      .slice(1)
      .map((colour, rank) => Math.hypot(...colour.map((part, axis) => part - colours[rank][axis])));
    assert.ok(Math.min(...differences) >= AT_A_GLANCE, differences.join());
    t.diagnostic(`least difference: ${Math.min(...differences).toFixed(1)}`);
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
