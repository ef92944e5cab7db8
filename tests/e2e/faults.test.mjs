// Exceptions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LONE_TILE, eventually, setUp } from "./harness.mjs";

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
    (tab) => tab.page.setViewportSize({ width: 500, height: 700 }),
  ],
  "a listener": [
    "Element.prototype.getBoundingClientRect",
    (tab) =>
      tab.page.$eval("#menu", (menu) => menu.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }))),
  ],
  "the game's own step": [
    "Date.prototype.getTimezoneOffset",
    (tab) => tab.page.$eval("#daily", (daily) => daily.click()),
  ],
};

for (const [place, [path, provoke]] of Object.entries(FAULTS)) {
  test(`an exception in ${place} keeps the game, and says to reload`, async (t) => {
    // None of the page's timers fires, the one for saving included, so only the rescue can have saved.
    const init = () => {
      const { setTimeout } = window;
      window.setTimeout = () => setTimeout(() => {});
    };
    const phone = await device(t, { expectsErrors: true, init });
    const tab = await phone.open("#seed=1");
    await tab.play(12);
    const before = await tab.snapshot();
    if (place === "the game's own step") await tab.save();
    await tab.page.evaluate(sabotage, path);
    await provoke(tab);
    await eventually(tab.notice, /Your game is kept: reload/);
    assert.ok(await tab.isVisible("notice"));
    assert.deepEqual(await (await phone.open()).snapshot(), before);
  });
}

for (const place of ["drawing", "the game's own step"]) {
  test(`after an exception in ${place}, keys and resizing throw no more`, async (t) => {
    const [path, provoke] = FAULTS[place];
    const tab = await open(t, "#seed=1", { expectsErrors: true });
    await tab.page.evaluate(sabotage, path);
    await provoke(tab);
    await eventually(tab.notice, /Your game is kept: reload/);
    const errors = await tab.page.evaluate(() => {
      let count = 0;
      addEventListener("error", () => count++);
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      dispatchEvent(new Event("resize"));
      return count;
    });
    assert.equal(errors, 0);
  });
}

test("with the menu open, an exception is told in the menu, in the player's language", async (t) => {
  const tab = await open(t, "#lang=zh", { expectsErrors: true });
  await tab.openSheet("games");
  await tab.page.evaluate(sabotage, "URL.createObjectURL");
  await tab.click("#export");
  await eventually(() => tab.page.innerText("dialog #notice"), /刷新/);
});

test("an exception in somebody else's script does not stop the game", async (t) => {
  const tab = await open(t, LONE_TILE, { expectsErrors: true });
  await tab.page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("error", () => resolve());
        setTimeout(() => window.chatAppBridge.hello());
      }),
  );
  await tab.press("ArrowLeft");
  assert.deepEqual([await tab.number("moves"), await tab.notice()], [1, ""]);
});
