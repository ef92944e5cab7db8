// Whole games, from the first key to the last.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

test("a whole game of Variable, Classic and Twin is played to game over", async (t) => {
  const tab = await open(t, "");
  for (const [seed, rules] of ["variable", "classic", "twin"].entries()) {
    await tab.follow(`#rules=${rules}&seed=${seed}`);
    await tab.play(10);
    await tab.press("+", "+", "+");
    await tab.play(Infinity);
    assert.equal(await tab.state(), "over");
    assert.equal(await tab.level(), rules === "classic" ? 20 : 35);
    assert.equal(await tab.text("result-title"), "No moves left");
    assert.ok(!(await tab.cells()).includes(0));
    const [score, base, bonus, best] = await Promise.all(["score", "base", "bonus", "best"].map(tab.number));
    assert.deepEqual([score, best, bonus > 0], [base + bonus, score, rules !== "classic"], rules);
  }
});

test("the menu changes rules and size, and End game stops play", async (t) => {
  const tab = await open(t, "");
  await tab.openSheet();
  await tab.page.check("#rules-classic");
  await tab.page.check("#size-5");
  await tab.press("Escape");
  assert.ok((await tab.page.isDisabled("#difficulty")) && (await tab.page.isVisible("#no-dial")));
  await tab.play(3);
  await tab.endGame();
  await tab.press("ArrowLeft", "ArrowDown", "u");
  assert.deepEqual([await tab.state(), await tab.number("moves"), (await tab.cells()).length], ["over", 3, 25]);
  assert.equal(await tab.text("result-title"), "You ended this game.");
});
