// Keys do what the player meant, wherever the focus is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ABOUT_TO_WIN, LONE_TILE, boardLink, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

test("held keys do not answer the prompt", async (t) => {
  const tab = await open(t, ABOUT_TO_WIN);
  const { keyboard } = tab.page;
  const held = ["Enter", "Space", "ArrowLeft"];
  for (let repeat = 0; repeat < 4; repeat++) for (const key of held) await keyboard.down(key);
  for (const key of held) await keyboard.up(key);
  await tab.press("Escape", "ArrowDown");
  assert.deepEqual([await tab.state(), await tab.number("moves")], ["won", 1]);
  await tab.press("Enter");
  assert.equal(await tab.state(), "playing");
});

test("after New game, Space and Enter do not restart and an arrow moves", async (t) => {
  const tab = await open(t, "#seed=1");
  for (const pressNew of [() => tab.click("#new-game"), () => tab.page.press("#new-game", "Enter")]) {
    await pressNew();
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"])
      if ((await tab.number("moves")) < 2) await tab.press(key);
    const before = await tab.snapshot();
    await tab.press("Space", "Enter");
    assert.deepEqual([await tab.snapshot(), before.numbers[3]], [before, 2]);
  }
});

test("after tabbing to the dial, arrows turn it", async (t) => {
  const tab = await open(t, LONE_TILE);
  await tab.tabTo("difficulty");
  await tab.press("ArrowRight", "ArrowUp");
  assert.deepEqual([await tab.level(), await tab.number("moves")], [22, 0]);
});

test("the browser keeps its own shortcuts", async (t) => {
  const tab = await open(t, LONE_TILE);
  await tab.page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  await tab.press(
    "Control+s",
    "Control+l",
    "Alt+ArrowRight",
    "Alt+ArrowLeft",
    "Meta+r",
    "Control+-",
    "Meta+d",
    "Meta+y",
  );
  assert.deepEqual(
    [await tab.page.evaluate(() => window.taken), await tab.number("moves"), await tab.level()],
    [[], 0, 20],
  );
  await tab.press("d", "Control+z");
  assert.equal(await tab.number("moves"), 0);
  await tab.press("Meta+Shift+z");
  assert.equal(await tab.number("moves"), 1);
});

test("W A S D go by position, on AZERTY and under an input method", async (t) => {
  const tab = await open(t, "");
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const [key, code, cell] of [
    ["z", "KeyW", 1],
    ["q", "KeyA", 3],
    ["Process", "KeyS", 7],
    ["Process", "KeyD", 5],
  ]) {
    await tab.follow(LONE_TILE);
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, windowsVirtualKeyCode: 229 });
    assert.equal((await tab.cells())[cell], 64, code);
  }
});

test("Enter or Escape on the dial gives the arrows back to the tiles", async (t) => {
  for (const key of ["Enter", "Escape"]) {
    const tab = await open(t, LONE_TILE);
    await tab.tabTo("difficulty");
    await tab.press("ArrowRight", key, "ArrowRight");
    assert.deepEqual([await tab.level(), (await tab.cells())[5]], [21, 64], key);
  }
});

test("in the menu an arrow changes neither rules nor size, and Space chooses", async (t) => {
  const tab = await open(t, "");
  await tab.openSheet("rules-and-size");
  await tab.click("label:has(#size-5)");
  await tab.press("ArrowRight");
  await tab.click("#rules-classic");
  const classic = await tab.heading();
  await tab.press("ArrowDown");
  assert.match(classic, /Classic.*5×5/);
  assert.deepEqual([await tab.heading(), await tab.page.isChecked("#rules-classic")], [classic, true]);
  await tab.press("Space");
  assert.match(await tab.heading(), /Twin.*5×5/);
});

test("in Twin a held key makes no blocked move, and a fresh press does", async (t) => {
  const tab = await open(t, boardLink("64 . . . / . . . . / . . . . / . . . .", "&rules=twin"));
  for (let repeat = 0; repeat < 40; repeat++) await tab.page.keyboard.down("ArrowLeft");
  await tab.page.keyboard.up("ArrowLeft");
  const [moves, cells] = [await tab.number("moves"), await tab.cells()];
  const slidesLeft = cells.some((value, cell) => cell % 4 > 0 && value > 0 && [0, value].includes(cells[cell - 1]));
  assert.deepEqual([slidesLeft, moves < 40, await tab.state()], [false, true, "playing"]);
  await tab.press("ArrowLeft");
  assert.equal(await tab.number("moves"), moves + 1);
});

test("H J K L and the number pad move", async (t) => {
  const tab = await open(t, "");
  for (const [keys, cell] of [
    [["k", "Numpad8"], 1],
    [["h", "Numpad4"], 3],
    [["l", "Numpad6"], 5],
    [["j", "Numpad2"], 7],
  ]) {
    for (const key of keys) {
      await tab.follow(LONE_TILE);
      await tab.press(key);
      assert.equal((await tab.cells())[cell], 64, key);
    }
  }
});

test("a name that is typed at game over and misses its field changes nothing", async (t) => {
  const tab = await open(t, "#size=3&seed=1");
  await tab.play(Infinity);
  const before = await tab.snapshot();
  await tab.page.keyboard.type("Julia-Wu? ");
  assert.deepEqual([await tab.snapshot(), await tab.text("badge"), await tab.isVisible("sheet")], [before, "", false]);
});

/** Safari ends the composition first, and then sends its key with the code 229. Says whether the key was taken. */
const pressAsSafari = (tab, key) =>
  tab.page.evaluate((key) => {
    const event = new KeyboardEvent("keydown", { key, code: key, keyCode: 229, bubbles: true, cancelable: true });
    return !document.activeElement.dispatchEvent(event);
  }, key);

test("the Enter that ends Pinyin or kana input stays in its field, and the next one sends the form", async (t) => {
  const tab = await open(t, "");
  await tab.openSheet("contests");
  await tab.page.fill("#contest-name", "三班");
  await tab.page.evaluate(() => {
    window.pressed = [];
    addEventListener("click", (event) => window.pressed.push(event.target.id));
  });
  const pressed = () => tab.page.evaluate(() => window.pressed);
  await pressAsSafari(tab, "Enter");
  assert.deepEqual([await tab.focused(), await pressed()], ["contest-name", []]);
  await tab.press("Enter");
  assert.deepEqual(await pressed(), ["share-contest"]);
});

test("the Escape that drops Pinyin or kana input leaves the dialog open, and the next one closes it", async (t) => {
  const tab = await open(t, "");
  await tab.openSheet("contests");
  await tab.page.focus("#contest-name");
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Input.imeSetComposition", { text: "san", selectionStart: 3, selectionEnd: 3 });
  await tab.press("Escape");
  assert.equal(await tab.focused(), "contest-name");
  await session.send("Input.insertText", { text: "三" });
  assert.equal(await pressAsSafari(tab, "Escape"), true, "the browser is told not to close the dialog");
  await tab.press("Escape");
  await eventually(() => tab.isVisible("sheet"), false);
});
