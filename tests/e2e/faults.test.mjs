// Exceptions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

/** Runs in the page: makes a function of the browser's throw from now on. */
function sabotage(path) {
  const names = path.split(".");
  const last = names.pop();
  names.reduce((owner, name) => owner[name], window)[last] = () => {
    throw new TypeError(`${path} is broken`);
  };
}

/** Where the exception comes from, the function that throws it, and what calls that. */
const FAULTS = {
  "showing a screen": ["HTMLDialogElement.prototype.showModal", (tab) => tab.click("#menu")],
  drawing: [
    "CanvasRenderingContext2D.prototype.fillText",
    async (tab) => {
      await Promise.all([tab.page.waitForEvent("pageerror"), tab.page.setViewportSize({ width: 500, height: 700 })]);
      // The next move finds that it cannot be drawn.
      await tab.play(1);
    },
  ],
  "the game's own step": [
    "Date.prototype.getTimezoneOffset",
    (tab) => tab.page.$eval("#daily", (daily) => daily.click()),
  ],
};

for (const [place, [path, provoke]] of Object.entries(FAULTS)) {
  test(`an exception in ${place} keeps the game, says to reload, and throws no more`, async (t) => {
    // None of the page's timers fires, the one for saving included, so only the rescue can have saved.
    const init = () => {
      const { setTimeout } = window;
      window.setTimeout = () => setTimeout(() => {});
    };
    const phone = await device(t, { expectsErrors: true, init });
    const tab = await phone.open("#seed=1");
    await tab.play(12);
    if (place === "the game's own step") await tab.save();
    await tab.page.evaluate(sabotage, path);
    await provoke(tab);
    await eventually(tab.notice, /Your game is kept: reload/);
    assert.ok(await tab.isVisible("notice"));
    const errors = await tab.page.evaluate(() => {
      let count = 0;
      addEventListener("error", () => count++);
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      dispatchEvent(new Event("resize"));
      return count;
    });
    assert.equal(errors, 0);
    const reopened = await phone.open();
    assert.equal(await reopened.number("moves"), place === "drawing" ? 13 : 12);
    assert.deepEqual(await reopened.snapshot(), await tab.snapshot());
  });
}

test("with the menu open, an exception is told in the menu, in the player's language", async (t) => {
  const tab = await open(t, "#lang=zh", { expectsErrors: true });
  await tab.openSheet("games");
  await tab.page.evaluate(sabotage, "URL.createObjectURL");
  await tab.click("#export");
  await eventually(() => tab.page.innerText("dialog #notice"), /刷新/);
});

test("an extension's exception does not stop the game, even in the middle of the game's own work", async (t) => {
  const tab = await open(t, "#seed=1", { expectsErrors: true });
  const whenIdle = () => setTimeout(() => window.extension.hello());
  // Opening the menu moves the focus, which runs this listener at once.
  const whenBusy = () => {
    addEventListener("focusin", () => window.extension.hello(), { once: true });
    document.getElementById("menu").click();
  };
  for (const provoke of [whenIdle, whenBusy]) {
    await Promise.all([tab.page.waitForEvent("pageerror"), tab.page.evaluate(provoke)]);
    assert.equal(await tab.notice(), "");
  }
  await tab.closeSheet();
  await tab.play(1);
  assert.deepEqual([await tab.number("moves"), await tab.notice()], [1, ""]);
});
