// Every screen, the way to it from the one before, and the windows that it has to fit.
import { playWell } from "../../tools/bot.mjs";
import { SHARED, boardLink, eventually } from "./harness.mjs";

export const PHONES = [
  [320, 568],
  [568, 320],
  [360, 640],
  [360, 800],
  [390, 664],
  [430, 932],
  [390, 844],
  [844, 390],
  [667, 375],
];
const WINDOWS = [
  [568, 385],
  [700, 568],
  [780, 780],
  [768, 1024],
  [896, 800],
  [960, 950],
  [1024, 600],
  [1120, 704],
  [1280, 800],
  [1366, 657],
  [1920, 1080],
];
/** Here the room for a result comes out of the board's. */
export const SHORT_AND_SQUARE = [
  [375, 568],
  [481, 568],
  [568, 481],
  [600, 600],
];
export const EVERY_SIZE = [...PHONES, ...WINDOWS, ...SHORT_AND_SQUARE];

export const MAKE_128 = "#board=0,0,4,64,0,0,16,8,4,0,32,64,0,2,16,16&make=128&in=3";
const LONGEST_NAME = "张".repeat(24);
const press = (tab, name) => tab.page.click(`#sheet [name=${name}]:visible`);
const viaMenu = (name) => (tab) => tab.page.click("#sheet-back").then(() => press(tab, name));

export const openPuzzles = (tab) => tab.click("#puzzles").then(() => tab.page.waitForSelector("#puzzle"));

/** Presses Answer, and makes each move that the arrow shows. */
export function followAnswer(tab) {
  return tab.page.evaluate(() => {
    document.getElementById("hint").click();
    for (let way; (way = document.getElementById("hint-move").dataset.direction);)
      document.getElementById(`move-${way}`).click();
  });
}

/** Plays the Daily to its end, under a long name. */
async function finishContest(tab) {
  await tab.page.click("#daily");
  await tab.page.evaluate(playWell, { turnsDial: true, until: "#goal[data-medal=silver]" });
  await tab.press(..."+".repeat(20));
  await tab.play(Infinity);
  await tab.click("#more");
  await tab.page.fill("#player", LONGEST_NAME);
  await tab.closeSheet();
  await tab.page.waitForSelector("#race-coach:enabled", { state: "attached" });
}

export const MAIN_SCREENS = {
  "a tip": (tab) => tab.follow("#seed=1"),
  playing: (tab) => tab.follow("#size=3&seed=1&level=83").then(() => tab.play(4)),
  "after New game": (tab) => tab.page.click("#new-game"),
  classic: (tab) => tab.follow("#rules=classic&size=6"),
  "Classic's result": (tab) => tab.follow("#rules=classic&size=3&seed=1").then(() => tab.play(Infinity)),
  "large scores": (tab) =>
    tab.follow(boardLink("1048576 1048576 . / 524288 524288 . / . . .", "&level=100")).then(() => tab.play(1)),
  won: (tab) => tab.follow(boardLink("128 128 . / . . . / . . .")).then(() => tab.play(1)),
  "the Daily's result": finishContest,
  "the Daily, pressed again": (tab) =>
    tab
      .click("#new-game")
      .then(() => tab.play(9))
      .then(() => tab.click("#daily")),
  "a race against the coach": (tab) => tab.click("#more", "#race-coach").then(() => tab.play(Infinity)),
  "a friend's link": (tab) => tab.follow(`${SHARED.game}&by=${LONGEST_NAME}`),
  "a friend's contest": (tab) => tab.follow(`${SHARED.contest}&by=${LONGEST_NAME}`),
  "racing a rival": (tab) => tab.page.click("#challenge").then(() => tab.play(9)),
  "a verdict, after End game": (tab) => tab.endGame(),
  "an assisted result, with two players": async (tab) => {
    await tab.openSheet("players");
    await tab.page.fill("#new-player", "王".repeat(24));
    await tab.page.click("#add-player");
    await tab.follow("#size=3&seed=2&level=83");
    await tab.play(8);
    await tab.press("u");
    await tab.confirm();
    await tab.play(Infinity);
  },
  over: (tab) => tab.follow("#size=3&seed=1&level=83").then(() => tab.play(Infinity)),
  "how to play": (tab) => tab.openSheet("help").then(() => tab.click("#redo", "#redo", "#redo")),
  replay: (tab) => tab.click("#redo").then(tab.share.bind(tab)).then(tab.follow.bind(tab)),
  "replay with a notice": (tab) => tab.follow("#level=101"),
};

export const OTHER_SCREENS = {
  review: async (tab) => {
    await tab.page.click("#replay-review");
    await tab.page.waitForSelector("#review-done");
    await tab.page.click("#dismiss");
  },
  "a moment, solved": followAnswer,
  study: (tab) => tab.click("#explore").then(() => tab.page.waitForSelector("#ways [data-grade=best]")),
  editor: (tab) => tab.click("#menu", "#set-up").then(() => tab.page.selectOption("#editor-size", "6")),
  position: (tab) => tab.press(..."131072 2").then(() => tab.click("#ask-coach")),
  notice: (tab) => tab.press("Escape").then(() => tab.follow("#board=3")),
  more: (tab) => MAIN_SCREENS.over(tab).then(() => tab.click("#more")),
  share: (tab) => press(tab, "share"),
  menu: (tab) => tab.closeSheet().then(() => tab.openSheet()),
  rules: (tab) => press(tab, "rules-and-size"),
  progress: async (tab) => {
    await viaMenu("games")(tab);
    await eventually(() => tab.text("accuracy-now"), /%/);
  },
  games: (tab) => tab.click("#games-tab", "#sheet summary"),
  "top ten": (tab) => tab.click("#top-ten-tab"),
  record: (tab) => tab.page.click("#record-rows button"),
  contests: (tab) => tab.page.click("#sheet-back").then(() => viaMenu("contests")(tab)),
  settings: viaMenu("settings"),
  players: viaMenu("players"),
  rename: (tab) => press(tab, "rename-player"),
  "someone else": async (tab) => {
    await tab.closeSheet();
    await tab.follow("#seed=3");
    await tab.play(1);
    await tab.openSheet("players");
    await tab.click("#someone-else");
  },
  "a question": (tab) => tab.follow(SHARED.otherContest).then(() => tab.click("#unveil")),
  puzzles: (tab) => tab.follow("#puzzle=today").then(() => tab.page.waitForSelector("#puzzle")),
};

/** Opens the worst moment of a short game. */
export async function openReview(tab) {
  await MAIN_SCREENS.over(tab);
  await tab.click("#result-review");
  await tab.page.waitForSelector("#review-done");
}

async function solveFive(tab) {
  for (let row = 0; row < 5; row++) await tab.click(`#five [data-row="${row}"]`).then(() => followAnswer(tab));
}

/** From a finished game. */
export const LEARNING_SCREENS = {
  review: (tab) => tab.click("#result-review").then(() => tab.page.waitForSelector("#review-done")),
  "a wrong try": (tab) => tab.press("ArrowUp", "ArrowRight"),
  "the last moment, solved": (tab) => tab.click("#puzzle-next", "#puzzle-next").then(() => followAnswer(tab)),
  study: OTHER_SCREENS.study,
  position: async (tab) => {
    await tab.click("#menu", "#set-up", "#ask-coach");
    await tab.page.waitForSelector("#ways [data-grade=best]");
  },
  "a wrong move": (tab) => tab.follow(MAKE_128).then(() => tab.press("ArrowUp")),
  "the longest puzzle": (tab) => tab.follow("#board=131072,65536,65536,0,0,0,0,0,0&make=131072&in=99"),
  puzzles: OTHER_SCREENS.puzzles,
  "all five": solveFive,
  "a run": (tab) => tab.click("#puzzle-next"),
};

export async function visitEach(tab, screens, check) {
  for (const [name, go] of Object.entries(screens)) {
    await go(tab);
    await tab.settle();
    await eventually(() => tab.page.evaluate(() => document.getAnimations().length), 0);
    await check(name);
  }
}
