// A first visit that is held in the opening until a test lets the app arrive.
import { KEYS, Tab } from "./harness.mjs";

export const SEED = 0x0707070707070707n;

/** Runs in the page: the first game of every tab has `SEED`. */
function fixFirstSeed() {
  const usual = crypto.getRandomValues;
  crypto.getRandomValues = (array) => ((crypto.getRandomValues = usual), array.fill(7));
}

/** A tab of `phone` in the opening. The app's wasm waits for `arrive`, or `route.abort`. */
export async function beginOn({ context, url }) {
  const tab = new Tab(await context.newPage());
  await tab.page.addInitScript(fixFirstSeed);
  const held = new Promise((resolve) => tab.page.route("**/page_bg.wasm", resolve, { times: 1 }));
  await tab.page.goto(url, { waitUntil: "domcontentloaded" });
  const route = await held;
  await tab.page.waitForSelector("#board[width]");
  await tab.settle();
  return { tab, route, arrive: () => route.continue().then(() => tab.ready()) };
}

/** Presses keys `from` to `to` of an endless series, which turns the dial now and then. */
export function pressKeys(tab, from, to) {
  const press = ([from, to]) => {
    const arrows = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
    for (let at = from; at < to; at++) {
      const key = at % 9 === 8 && at < 100 ? "+" : arrows[at % 4];
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  };
  return tab.page.evaluate(press, [from, to]);
}

/** What the documented ids say of the game. */
export const gameIn = async (tab) => ({ ...(await tab.snapshot()), state: undefined });
export const storedGames = async (tab) => Object.keys(await tab.storage()).filter(KEYS.isGame);
