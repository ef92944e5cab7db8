// Every screen, and the way to it from the one before.
import { boardLink, eventually } from "./harness.mjs";

export const MAIN_SCREENS = {
  playing: (tab) => tab.follow("#size=3&seed=1&level=83").then(() => tab.play(4)),
  "after New game": (tab) => tab.page.click("#new-game"),
  classic: (tab) => tab.follow("#rules=classic&size=6"),
  "large scores": (tab) => tab.follow(boardLink("1048576 1048576 . / 524288 524288 . / . . .", "&level=100")).then(() => tab.play(1)),
  won: (tab) => tab.follow(boardLink("128 128 . / . . . / . . .")).then(() => tab.play(1)),
  over: (tab) => tab.follow("#size=3&seed=1&level=83").then(() => tab.play(Infinity)),
  replay: async (tab) => tab.follow(await tab.share()),
  "replay with a notice": (tab) => tab.follow("#level=101"),
};

export const OTHER_SCREENS = {
  review: async (tab) => {
    await tab.page.click("#replay-review");
    await tab.page.waitForSelector("#review-done");
    await tab.page.click("#dismiss");
  },
  mistake: (tab) => tab.page.click("#mistake-rows button"),
  notice: (tab) => tab.page.click("#take-over").then(() => tab.follow("#board=3")),
  menu: (tab) => tab.openSheet().then(() => tab.page.click("#share")),
  games: (tab) => tab.page.click("[name=games]"),
  settings: (tab) => tab.page.click("#sheet-back").then(() => tab.page.click("[name=settings]")),
  help: (tab) => tab.page.click("#sheet-back").then(() => tab.page.click("[name=help]")),
};

export async function visitEach(tab, screens, check) {
  for (const [name, go] of Object.entries(screens)) {
    await go(tab);
    await eventually(() => tab.page.evaluate(() => document.getAnimations().length), 0);
    await check(name);
  }
}
