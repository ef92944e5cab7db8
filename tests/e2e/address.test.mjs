// Links as they really arrive, the address bar, and the browser's Back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SHARED, Tab, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

test("a link acts once and leaves the address bar; a bad one says why until dismissed", async (t) => {
  const tab = await open(t, "#rules=twin&size=5&level=70&seed=42");
  assert.deepEqual([(await tab.cells()).length, await tab.level(), new URL(tab.page.url()).hash], [25, 70, ""]);
  await tab.follow("#size=9");
  await tab.play(1);
  assert.match(await tab.notice(), /size.*3 to 6/);
  await tab.page.click("#dismiss");
  assert.deepEqual([await tab.notice(), (await tab.cells()).length], ["", 25]);
});

test("a link that was moved into the query opens, and neither it nor a tracker is passed on", async (t) => {
  const phone = await device(t);
  const start = await phone.open("?rules=twin&size=5&level=70&seed=42");
  assert.deepEqual([(await start.cells()).length, await start.level(), start.page.url()], [25, 70, phone.url]);

  const replay = await phone.open(`?x=1%23${SHARED.game.slice(1)}`);
  assert.deepEqual(
    [await replay.panel(), await replay.notice(), replay.page.url()],
    ["replay", "", phone.url + SHARED.game],
  );

  const tracked = await phone.open("?fbclid=x&utm_source=y");
  assert.equal((await tracked.share()).split("#")[0], phone.url);
});

test("a replay's link stays in the address bar while it is open, also under the menu and after a reload", async (t) => {
  const link = SHARED.game;
  const tab = await open(t, link);
  const shown = async () => [await tab.panel(), new URL(tab.page.url()).hash];
  await tab.openSheet();
  assert.deepEqual(await shown(), ["replay", link]);
  await tab.reload();
  assert.deepEqual(await shown(), ["replay", link]);
  await tab.click("#close-replay");
  assert.deepEqual(await shown(), [null, ""]);
});

/** The game, reached from another page. */
async function arrive(t, link = "") {
  const phone = await device(t);
  const tab = new Tab(await phone.context.newPage());
  await tab.page.goto(`${phone.url}blank`);
  await tab.page.goto(phone.url + link);
  await tab.ready();
  return tab;
}

const goBack = (tab) => tab.page.goBack();
const topScreen = async (tab) =>
  (await tab.isVisible("sheet")) ? `${await tab.text("sheet-title")} page` : tab.panel();
// Until it has loaded, too: Chromium can hang when a page is closed in the middle of a navigation.
const hasLeft = (tab) => tab.page.waitForURL("**/blank");

for (const [name, close] of [
  ["Back", goBack],
  ["Escape", (tab) => tab.press("Escape")],
]) {
  test(`${name} closes the menu, Explore, its review and a replay in turn, and one more Back leaves`, async (t) => {
    const link = SHARED.game;
    const tab = await arrive(t, link);
    // A step back turns the invitation into a replay.
    await tab.press("u");
    await tab.click("#replay-review", "#explore");
    await tab.openSheet();
    for (const [screen, hash] of [
      ["study", link],
      ["review", link],
      ["replay", link],
      [null, ""],
    ]) {
      await close(tab);
      await eventually(async () => [await topScreen(tab), new URL(tab.page.url()).hash], [screen, hash]);
    }
    await goBack(tab);
    await hasLeft(tab);
  });
}

test("a held Escape closes only the screen on top", async (t) => {
  const tab = await open(t, SHARED.game);
  await tab.openSheet();
  for (let repeat = 0; repeat < 3; repeat++) await tab.page.keyboard.down("Escape");
  assert.equal(await topScreen(tab), "replay");
});

const PASTS = {
  "nothing was opened": () => {},
  "the menu was opened twice": (tab) => tab.games().then(() => tab.games()),
  "the menu was open at a reload": (tab) => tab.openSheet().then(() => tab.reload()),
  "links were pasted between visits to the menu": async (tab) => {
    for (const link of ["#seed=1", "#seed=2"]) await tab.games().then(() => tab.follow(link));
  },
};

for (const [past, live] of Object.entries(PASTS)) {
  test(`with nothing open Back leaves in one press, when ${past}`, async (t) => {
    const tab = await arrive(t);
    await live(tab);
    await goBack(tab);
    await hasLeft(tab);
  });
}

test("Forward after Back has closed the menu stays in the game, and Back still closes the next one", async (t) => {
  const tab = await arrive(t);
  for (let round = 0; round < 2; round++) {
    await tab.openSheet();
    await goBack(tab);
    await eventually(() => topScreen(tab), null);
    await tab.page.goForward();
  }
  await tab.play(1);
  assert.equal(await tab.number("moves"), 1);
});
