// Whole games, from the first key to the last.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, setUp } from "./harness.mjs";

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
    assert.equal(await tab.text("result-title"), "Game over");
    assert.ok(!(await tab.cells()).includes(0));
    const [score, base, bonus, best] = await Promise.all(["score", "base", "bonus", "best"].map(tab.number));
    assert.deepEqual([score, best, bonus > 0], [base + bonus, score, rules !== "classic"], rules);
  }
});

test("the menu changes rules and size, and End game stops play", async (t) => {
  const tab = await open(t, "");
  await tab.openSheet("rules-and-size");
  await tab.page.check("#rules-classic");
  await tab.page.check("label:has(#size-5)");
  await tab.press("Escape");
  assert.deepEqual([await tab.heading(), await tab.page.isDisabled("#difficulty")], ["Classic 5×5", true]);
  await tab.play(3);
  await tab.endGame();
  await tab.press("ArrowLeft", "ArrowDown", "u");
  assert.deepEqual([await tab.state(), await tab.number("moves"), (await tab.cells()).length], ["over", 3, 25]);
  assert.deepEqual([await tab.text("result-title"), await tab.isVisible("reopen")], ["Game over", true]);
});

test("a move in mid-game changes nothing in the document but the scores, the cells and what is spoken", async (t) => {
  const tab = await open(t, "#seed=1");
  // A newcomer's last tip has gone by then.
  await tab.play(50);
  await tab.page.evaluate(() => {
    window.changes = new Set();
    const note = ({ target, attributeName }) =>
      window.changes.add(
        [(target.closest ? target : target.parentNode).closest("[id]").id, attributeName].join(" ").trim(),
      );
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver((records) => records.forEach(note)).observe(document, everything);
  });
  await tab.play(5);
  const changes = () => tab.page.evaluate(() => [...window.changes].sort());
  await eventually(changes, ["base", "best", "bonus", "cells", "moves", "score", "speech"]);
});

test("How to play is walked through by touch, and leaves the player's game as it was", async (t) => {
  const tab = await open(t, "#seed=1", PHONE);
  await tab.play(5);
  const before = await tab.snapshot();
  await tab.openSheet("help");
  const [left, down] = [
    [-90, 0],
    [0, 90],
  ];
  const exercises = [
    [/^Swipe/, [left], /new tile/],
    [/into 2048/, [left, left, left], /That wins/],
    [/Find the pair/, [down], /game is over/],
    [/Turn the dial up/, [left], /more bonus/],
  ];
  for (const [index, [task, swipes, moral]] of exercises.entries()) {
    assert.equal(await tab.heading(), `How to play ${index + 1}/4`);
    assert.match(await tab.text("line"), task);
    if (index === 3) await tab.page.tap("#difficulty");
    for (const swipe of swipes) await tab.swipe(await tab.centre("#board"), swipe);
    assert.match(await tab.text("line"), moral);
    await tab.page.tap("#redo.primary");
  }
  assert.deepEqual([await tab.heading(), await tab.snapshot(), (await tab.games()).length], ["2048 Dial", before, 1]);
});
