// Links as they really arrive, the address bar, and the browser's Back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./harness.mjs";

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

test("a mangled link gives the same game if it is all there, and otherwise a notice", async (t) => {
  const author = await open(t, "#seed=1&level=45");
  await author.play(40);
  const [link, expected] = [await author.share(), await author.snapshot()];
  const tab = await open(t, "#size=3&seed=2");
  const own = await tab.snapshot();
  const at = link.length - 20;
  for (const whole of [`${link}).`, `${link}。好玩`, `${link.slice(0, at)}%0D%0A%3E%20${link.slice(at)}`, link.toUpperCase()]) {
    await tab.follow(whole);
    assert.deepEqual(await tab.snapshot(), expected, whole);
    await tab.page.click("#close-replay");
  }
  for (const broken of [link.slice(0, -1), `${link.slice(0, at)}…`, link.slice(0, at) + link.slice(at + 8), link.split("=")[0]]) {
    await tab.follow(broken);
    assert.match(await tab.notice(), /cut short/);
    assert.deepEqual(await tab.snapshot(), own);
    await tab.page.click("#dismiss");
  }
});
