// Names, players and questions, with real typing, taps and the browser's Back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SHARED, eventually, setUp } from "./harness.mjs";

const device = setUp();
const isDialogOpen = (tab) => tab.page.$eval("#sheet", (dialog) => dialog.open);

async function finishedContest(t, options) {
  const tab = await (await device(t, options)).open("#contest=Office");
  await tab.play(12);
  await tab.endGame();
  return tab;
}

async function type(tab, name) {
  await tab.page.fill("#player", "");
  await tab.page.keyboard.type(name);
}

test("a press that leaves the name's field still reaches its button", async (t) => {
  const tab = await finishedContest(t, PHONE);
  await type(tab, "Ada\n");
  await type(tab, "Ada L");
  await tab.settle();
  await tab.page.touchscreen.tap(...(await tab.centre("#result-share")));
  await eventually(() => tab.page.inputValue("#share-link"), /by=Ada%20L/);
});

test("a name that is still being typed outlasts a reload, and may be 24 emoji", async (t) => {
  const tab = await finishedContest(t);
  await tab.page.focus("#player");
  await tab.page.keyboard.insertText("🙂".repeat(24));
  await tab.reload();
  assert.equal(await tab.page.inputValue("#player"), "🙂".repeat(24));
});

test("a contest's name has the same tiles from a phone's keyboard as from a laptop's", async (t) => {
  const tab = await (await device(t)).open();
  const links = [];
  for (const name of ["Ada’s （３）", "Ada's (3)"]) {
    await tab.openSheet("contests");
    await tab.page.fill("#contest-name", name);
    await tab.click("#share-contest");
    links.push(await tab.page.inputValue("#share-link"));
    await tab.closeSheet();
  }
  assert.equal(links[0], links[1]);
});

test("an Arabic title is on a line apart from the score in the lines for a chat", async (t) => {
  const tab = await (await device(t)).open("#contest=صف");
  await tab.play(12);
  await tab.openSheet();
  await tab.click("#share");
  const [title, score] = (await tab.page.innerText("#share-line")).split("\n");
  assert.deepEqual([title.includes("\u2068صف\u2069"), score], [true, `${await tab.text("score")} · unfinished`]);
});

test("Back leaves the menu one page at a time", async (t) => {
  const tab = await (await device(t)).open();
  await tab.openSheet("settings");
  await tab.page.goBack();
  await eventually(() => tab.text("sheet-title"), "Menu");
  assert.equal(await isDialogOpen(tab), true);
  await tab.page.goBack();
  await eventually(() => isDialogOpen(tab), false);
});

test("Android's Back, which cancels the dialog, also goes one page, and Escape closes it", async (t) => {
  const tab = await (await device(t)).open();
  await tab.openSheet("settings");
  await tab.page.$eval("#sheet", (dialog) => dialog.requestClose());
  assert.deepEqual([await tab.text("sheet-title"), await isDialogOpen(tab)], ["Menu", true]);
  await tab.click("#menu-page [name=contests]");
  await tab.press("Escape");
  assert.equal(await isDialogOpen(tab), false);
});

test("Back from a game that was taken over returns to its replay", async (t) => {
  const author = await (await device(t)).open("#seed=1");
  await author.play(20);
  const tab = await (await device(t)).open(new URL(await author.share()).hash);
  await tab.click("#take-over");
  await tab.play(10);
  await tab.page.goBack();
  await eventually(tab.panel, "replay");
});

test("hurried keys neither say yes to a question nor act under it", async (t) => {
  const tab = await (await device(t)).open(SHARED.contest);
  await tab.click("#unveil");
  await tab.press("ArrowLeft", "ArrowDown", "Enter", "Space", "ArrowRight");
  assert.deepEqual([await tab.isVisible("question"), await tab.number("moves")], [true, 0]);
  await tab.confirm();
  assert.equal(await tab.number("moves"), 79);
});

test("Escape under More does not skip the question about another player's name", async (t) => {
  const tab = await (await device(t)).open();
  for (const name of ["Ada", "Bo"]) {
    await tab.openSheet("players");
    await tab.page.fill("#new-player", name);
    await tab.click("#add-player");
  }
  await tab.play(Infinity);
  await tab.click("#more");
  await tab.page.fill("#player", "Ada");
  await tab.press("Escape");
  await tab.confirm();
  assert.equal(await tab.text("who-name"), "Ada");
});
