// Challenges between two devices, and what a result says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
const CLOCKWISE = ["Up", "Right", "Down", "Left"];
const verdict = async (tab) => [
  await tab.attribute("verdict", "data-outcome"),
  await tab.text("verdict"),
  await tab.text("rival"),
];

/** Plays to the end, types a name, and returns the score and the link from the result's own button. */
async function finishAs(tab, name, arrows) {
  await tab.play(Infinity, arrows);
  await tab.page.fill("#player", name);
  await tab.click("main [name=share]:visible");
  const link = new URL(await tab.page.inputValue("#share-link")).hash;
  await tab.closeSheet();
  return { link, score: await tab.number("score") };
}

test("two devices exchange a challenge and its answer, and show the same verdict", async (t) => {
  const ada = await open(t, "#contest=R%26D 三班");
  const challenge = await finishAs(ada, "Ada");
  const bo = await open(t, challenge.link);
  assert.match(await bo.read("#replay h2", "textContent"), /^Ada scored /);
  await bo.click("#challenge");
  const answer = await finishAs(bo, "Bo", CLOCKWISE);
  assert.equal(await bo.text("result-share"), "Send back");
  await ada.follow(answer.link);

  const margin = answer.score - challenge.score;
  assert.notEqual(margin, 0);
  const [adas, bos] = margin > 0 ? ["lost", "won"] : ["won", "lost"];
  const expected = (outcome, name, { score }) => [
    outcome,
    `You ${outcome} by ${Math.abs(margin).toLocaleString("en")}`,
    `${name} scored ${score.toLocaleString("en")}`,
  ];
  for (let visit = 0; visit < 2; visit++) {
    if (visit > 0) await Promise.all([ada.reload(), bo.reload()]);
    assert.deepEqual(
      [await verdict(ada), await verdict(bo)],
      [expected(adas, "Bo", answer), expected(bos, "Ada", challenge)],
    );
  }
});

test("names from links stay text, and are held to the field's limit", async (t) => {
  const [name, contest] = ["<img src=x>{n}&amp; and a long tail", "<i>go</i>"];
  const ada = await open(t, `#contest=${encodeURIComponent(contest)}`);
  const { link } = await finishAs(ada, "Ada");
  const bo = await open(t, link.replace("by=Ada", `by=${encodeURIComponent(name)}`));
  const shown = name.slice(0, 24).trimEnd();
  assert.equal(await bo.heading(), contest);
  assert.ok((await bo.read("#replay h2", "textContent")).startsWith(`${shown} scored`));
  await bo.click("#challenge");
  await bo.play(Infinity);
  await bo.games();
  assert.deepEqual([await bo.text("rival-name"), await bo.page.locator("img, i:not(:empty)").count()], [shown, 0]);
});

test("a contest is started by typing its name, and its link opens the same tiles", async (t) => {
  const host = await open(t, "");
  await host.openSheet("contests");
  await host.page.locator("#contest-name").pressSequentially("Class  3B?\n");
  const link = new URL(await host.page.inputValue("#share-link")).hash;
  await host.click("#sheet-back", "#play-contest");
  const guest = await open(t, link);
  await Promise.all([host.play(20), guest.play(20)]);
  assert.deepEqual([await guest.snapshot(), await guest.heading()], [await host.snapshot(), "Class 3B?"]);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a new best is celebrated once, if motion is allowed (${reducedMotion})`, async (t) => {
    const tab = await open(t, "#size=3&seed=1", { reducedMotion });
    await tab.page.addInitScript(countCelebrations);
    await tab.page.evaluate(countCelebrations);
    const celebrations = () => tab.page.evaluate(() => window.celebrations());
    await tab.play(20);
    await tab.endGame();
    const [first, once] = [await tab.number("score"), Number(reducedMotion !== "reduce")];
    await eventually(celebrations, once);

    await tab.follow("#size=3&seed=2");
    assert.equal(await celebrations(), once, "not for a new game");
    await tab.play(Infinity);
    assert.equal(await tab.text("result-line"), `New best, by ${(await tab.number("score")) - first}!`);
    await eventually(celebrations, 2 * once);
    await tab.click("#more");
    assert.match(await tab.page.getAttribute("#result-areas path", "d"), /^M\d/);
    await tab.page.fill("#player", "Ada");
    await tab.closeSheet();
    await tab.follow(await tab.share());
    await tab.press("Escape");
    assert.equal(await celebrations(), 2 * once, "not again on the way back from a replay");
    await tab.reload();
    await tab.follow("#size=3&seed=3");
    await tab.play(20);
    await tab.endGame();
    assert.match(await tab.text("result-line"), /^\d+% of the best/);
    assert.equal(await celebrations(), 0, "nor after a reload, nor for a lesser game");
  });
}

/** Runs in the page. */
function countCelebrations() {
  let count = 0;
  addEventListener("animationstart", ({ animationName }) => (count += animationName === "flip"));
  window.celebrations = async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return count;
  };
}
