// Languages: which is shown, and which is fetched.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./harness.mjs";
import { MAIN_SCREENS, OTHER_SCREENS, visitEach } from "./screens.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);
const EVERY_SCREEN = { ...MAIN_SCREENS, ...OTHER_SCREENS };
const STILL = { reducedMotion: "reduce" };

test("Chinese comes from the browser, covers every screen, and can be switched", async (t) => {
  const tab = await open(t, "", { ...STILL, locale: "zh-CN" });
  const names = /Dial|English|Gabriele Cirulli|Safari|Ctrl|Shift|“board”|“level”|http\S+/g;
  await visitEach(tab, EVERY_SCREEN, async (screen) => {
    const words = await tab.page.evaluate(() => {
      const labels = [...document.querySelectorAll("*")].flatMap((element) => [element.ariaLabel, element.ariaValueText, element.placeholder]);
      return [document.body.innerText, ...labels].join(" ");
    });
    assert.deepEqual(words.replace(names, "").match(/[a-z]{2,}/gi), null, screen);
  });
  await tab.closeSheet();
  await tab.follow("#size=0");
  await tab.choose("language", "en");
  assert.match(await tab.notice(), /^Bad link/);
  await tab.reload();
  assert.deepEqual([await tab.page.getAttribute("html", "lang"), await tab.text("undo-text")], ["en", "Undo"]);
});
