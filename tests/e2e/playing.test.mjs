// Whole games, and the rules as the page applies them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boardLink, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

for (const rules of ["variable", "classic", "twin"]) {
  test(`a whole game of ${rules} is played to game over`, async (t) => {
    const tab = await open(t, `#rules=${rules}&seed=7`);
    await tab.play(10);
    await tab.press("+", "+", "+");
    await tab.play(Infinity);
    assert.equal(await tab.state(), "over");
    assert.equal(await tab.level(), rules === "classic" ? 20 : 35);
    assert.equal(await tab.text("result-title"), "No moves left");
    assert.ok(!(await tab.cells()).includes(0));
    const [score, base, bonus, best] = await Promise.all(["score", "base", "bonus", "best"].map(tab.number));
    assert.deepEqual([score, best, bonus > 0], [base + bonus, score, rules !== "classic"]);
  });
}

test("a merged tile does not merge again", async (t) => {
  const tab = await open(t, boardLink("8 8 16 . / . . . . / . . . . / . . . ."));
  await tab.press("ArrowLeft");
  assert.deepEqual((await tab.cells()).slice(0, 2), [16, 16]);
});

test("a blocked move brings no tile, no move and no undo step", async (t) => {
  for (const rules of ["variable", "classic"]) {
    const tab = await open(t, boardLink("2 . . / . . . / . . .", `&rules=${rules}`));
    const before = await tab.snapshot();
    await tab.press("ArrowLeft", "ArrowUp");
    assert.deepEqual(await tab.snapshot(), before);
    assert.ok(await tab.page.isDisabled("#undo"));
  }
});

test("a full board with one pair plays on", async (t) => {
  const tab = await open(t, boardLink(". 32 64 / 64 128 32 / 64 32 128"));
  await tab.press("ArrowLeft");
  assert.deepEqual([(await tab.cells()).includes(0), await tab.state()], [false, "playing"]);
  await tab.press("ArrowDown");
  assert.equal(await tab.number("moves"), 2);
});

test("a move that wins and locks shows the win, then game over", async (t) => {
  const tab = await open(t, boardLink("1024 1024 32 64 / 32 64 128 256 / 64 32 256 128 / 32 64 128 256"));
  await tab.press("ArrowLeft");
  assert.deepEqual([await tab.state(), await tab.text("result-title")], ["won", "You win!"]);
  await tab.page.click("#keep-going");
  assert.equal(await tab.state(), "over");
});

test("a second 2048 brings no second prompt", async (t) => {
  const tab = await open(t, boardLink("1024 1024 . . / 512 512 1024 . / . . . . / . . . ."));
  await tab.press("ArrowLeft");
  await tab.page.click("#keep-going");
  await tab.press("ArrowLeft");
  assert.deepEqual([(await tab.cells()).filter((value) => value === 2048).length, await tab.state()], [2, "playing"]);
});

test("the menu changes rules and size, and End game stops play", async (t) => {
  const tab = await open(t, "");
  await tab.openSheet();
  await tab.page.check("#rules-classic");
  await tab.page.check("#size-5");
  await tab.press("Escape");
  assert.ok((await tab.page.isDisabled("#difficulty")) && (await tab.page.isVisible("#no-dial")));
  await tab.play(3);
  await tab.openSheet();
  await tab.page.click("#end-game");
  await tab.press("ArrowLeft", "ArrowDown", "u");
  assert.deepEqual([await tab.state(), await tab.number("moves"), (await tab.cells()).length], ["over", 3, 25]);
  assert.equal(await tab.text("result-title"), "You ended this game.");
});
