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

for (const [kind, start] of [
  ["game", "#seed=5&level=40"],
  ["contest", "#contest=R%26D 三班"],
]) {
  test(`two devices exchange a challenge and its answer in a ${kind}, and show the same verdict`, async (t) => {
    const ada = await open(t, start);
    const challenge = await finishAs(ada, "Ada");
    const bo = await open(t, challenge.link);
    assert.match(await bo.text("replay-caption"), /^Ada’s game · /);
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
      `${name}: ${score.toLocaleString("en")}`,
    ];
    for (let visit = 0; visit < 2; visit++) {
      assert.deepEqual(
        [await verdict(ada), await verdict(bo)],
        [expected(adas, "Bo", answer), expected(bos, "Ada", challenge)],
      );
      await Promise.all([ada.reload(), bo.reload()]);
    }
  });
}

test("the rival stays in view at the same move, also after a reload, and the same moves tie", async (t) => {
  const ada = await open(t, "#seed=5");
  await ada.play(40);
  const atForty = await ada.number("score");
  const { link } = await finishAs(ada, "Ada");
  const bo = await open(t, link);
  await bo.click("#challenge");
  await bo.play(40, CLOCKWISE);
  await bo.reload();
  const lead = (await bo.number("score")) - atForty;
  assert.deepEqual(
    [await bo.text("lead"), await bo.isVisible("rival")],
    [`${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`, true],
  );

  const cy = await open(t, link);
  await cy.click("#challenge");
  await cy.play(40);
  await finishAs(cy, "Cy");
  assert.equal(await cy.attribute("verdict", "data-outcome"), "tied");
});

test("a friend's contest shows no moves until it is played or asked for", async (t) => {
  const { link, score } = await finishAs(await open(t, "#contest=Class 3B"), "Ada");
  const bo = await open(t, link);
  await bo.press("ArrowRight", "?");
  assert.deepEqual(
    [await bo.number("moves"), await bo.text("challenge"), await bo.isVisible("replay-review")],
    [0, "Play it", false],
  );
  await bo.click("#unveil", "#consent");
  assert.equal(await bo.number("score"), score);
});

test("a link that lies about its contest is shown as an ordinary game, and says so", async (t) => {
  const { link } = await finishAs(await open(t, "#rules=sprint&seed=1"), "Ada");
  const tab = await open(t, `${link}&contest=2027-01-31`);
  assert.match(await tab.notice(), /ordinary game/);
  assert.match(await tab.text("replay-caption"), /^Ada’s game · Sprint/);
});

test("names from links stay text, and are held to the field's limit", async (t) => {
  const [name, contest] = ["<img src=x>{n}&amp; and a long tail", "<i>go</i>"];
  const ada = await open(t, `#contest=${encodeURIComponent(contest)}`);
  const { link } = await finishAs(ada, "Ada");
  const bo = await open(t, link.replace("by=Ada", `by=${encodeURIComponent(name)}`));
  const shown = name.slice(0, 24).trimEnd();
  assert.ok((await bo.text("replay-caption")).startsWith(`${shown}’s game · Contest “${contest}”`));
  assert.ok((await bo.text("replay-note")).startsWith(`${shown} scored`));
  await bo.click("#challenge");
  await bo.play(Infinity);
  await bo.games();
  assert.deepEqual([await bo.text("rival-name"), await bo.page.locator("img, i").count()], [shown, 0]);
});

test("a contest is started by typing its name, and its link opens the same tiles", async (t) => {
  const host = await open(t, "");
  await host.openSheet("contests");
  await host.page.locator("#contest-name").pressSequentially("Class  3B?\n");
  const link = new URL(await host.page.inputValue("#share-link")).hash;
  await host.click("#play-contest");
  const guest = await open(t, link);
  await Promise.all([host.play(20), guest.play(20)]);
  assert.deepEqual([await guest.snapshot(), await guest.text("mode")], [await host.snapshot(), "Contest “Class 3B?”"]);
});

test("a Sprint counts its moves down, and using them all is a finish", async (t) => {
  const tab = await open(t, "#rules=sprint&size=6&level=0&seed=1");
  await tab.play(1);
  assert.deepEqual([await tab.number("moves-left"), await tab.isVisible("moves-left")], [499, true]);
  await tab.play(Infinity);
  assert.deepEqual(
    [await tab.number("moves-left"), await tab.state(), await tab.text("result-title")],
    [0, "over", "500 moves played!"],
  );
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

    await tab.follow("#size=3&seed=1");
    await tab.play(Infinity);
    assert.equal(await tab.text("result-best"), `New best, by ${(await tab.number("score")) - first}!`);
    assert.match(await tab.attribute("result-scores", "points"), /^\d/);
    await eventually(celebrations, 2 * once);
    await tab.page.fill("#player", "Ada");
    await tab.follow(await tab.share());
    await tab.press("Escape");
    assert.equal(await celebrations(), 2 * once, "not again on the way back from a replay");
    await tab.reload();
    await tab.follow("#size=3&seed=1");
    await tab.play(20);
    await tab.endGame();
    assert.match(await tab.text("result-best"), /^\d+% of your best/);
    assert.equal(await celebrations(), 0, "nor after a reload, nor for a lesser game");
  });
}

/** Runs in the page. */
function countCelebrations() {
  let count = 0;
  addEventListener("animationstart", ({ animationName }) => (count += animationName === "glow"));
  window.celebrations = async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return count;
  };
}
