// One browser and one server for a test file, and a fresh device for each test.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { launchChromium } from "../../tools/chromium.mjs";
import { DIST, STRICT_POLICY, serve } from "../../tools/server.mjs";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = 30_000;

/** Waits for `read` to give `expected`, which may be a pattern. */
export async function eventually(read, expected, patience = PATIENCE_MS) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const deadline = Date.now() + patience; ; await pause(15)) {
    try {
      return check(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Returns `device(t, options)`, which any uncaught error or breach of the strict policy fails. */
export function setUp(browserArgs) {
  let browser, server;
  before(async () => {
    browser = await launchChromium(browserArgs);
    server = await serve({ mounts: { "/": DIST }, headers: { "Content-Security-Policy": STRICT_POLICY } });
  });
  after(async () => {
    await browser.close();
    server.close();
  });

  return async function device(t, { url = `${server.origin}/`, init, expectsErrors, ...options } = {}) {
    const context = await browser.newContext({ locale: "en-US", serviceWorkers: "block", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    if (init) await context.addInitScript(init);
    t.after(async () => {
      await context.close();
      if (!expectsErrors) assert.deepEqual(errors, []);
    });
    return {
      context,
      url,
      async open(link = "") {
        const tab = new Tab(await context.newPage());
        await tab.page.goto(url + link);
        await tab.ready();
        return tab;
      },
    };
  };
}

/** A link to a practice board, written as rows: `"2 2 . / . . . / . . ."`. */
export function boardLink(rows, rest = "") {
  const values = rows.split(/[\s/]+/).map((value) => (value === "." ? 0 : value));
  return `#seed=1&board=${values}${rest}`;
}

export class Tab {
  constructor(page) {
    this.page = page;
  }

  async ready() {
    await this.page.waitForSelector("#status[data-state] #board[width]");
    await eventually(() => this.page.evaluate(() => document.styleSheets.length), 2);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async follow(link) {
    await this.page.evaluate((link) => (location.hash = link), link.slice(link.indexOf("#")));
    await eventually(() => this.page.evaluate(() => location.hash), "");
  }

  text = (id) => this.page.textContent(`#${id}`);
  number = async (id) => Number((await this.text(id)).replaceAll(",", ""));
  state = () => this.page.getAttribute("#status", "data-state");
  level = async () => Number(await this.page.inputValue("#difficulty"));
  notice = () => this.text("notice");
  picture = () => this.page.$eval("#board", (canvas) => canvas.toDataURL());
  storage = () => this.page.evaluate(() => ({ ...localStorage }));
  cells = () => this.page.$$eval("#cells td", (cells) => cells.map((cell) => Number(cell.textContent) || 0));

  async snapshot() {
    const numbers = await Promise.all(["score", "base", "bonus", "moves"].map(this.number));
    return { cells: await this.cells(), numbers, level: await this.level(), state: await this.state() };
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses the arrows in turn until there have been `moves` more moves, or the game stops. */
  async play(moves) {
    const goal = (await this.number("moves")) + moves;
    const arrows = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
    const goesOn = (goal) =>
      document.querySelector("[data-state=playing]") && document.querySelector("#moves").textContent.replaceAll(",", "") < goal;
    for (let tries = 0; await this.page.evaluate(goesOn, goal); tries++) await this.press(arrows[tries % 4]);
  }

  /** Real touch input. Each frame lists the fingers that are down, as `[x, y]`. */
  async touch(frames, ending = "touchEnd") {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of frames.entries()) {
      const type = fingers.length > (frames[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    }
    await session.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
  }

  swipe([x, y], [right, down]) {
    return this.touch([0, 0.3, 0.6, 1].map((part) => [[x + right * part, y + down * part]]));
  }

  async openSheet(name) {
    await this.page.click("#menu");
    if (name) await this.page.click(`#menu-page [name=${name}]`);
  }

  closeSheet = () => this.page.click(".sheet-head [name=close]");

  async choose(id, value) {
    await this.openSheet("settings");
    await (typeof value === "boolean" ? this.page.setChecked(`#${id}`, value) : this.page.selectOption(`#${id}`, value));
    await this.closeSheet();
  }

  async share() {
    await this.openSheet();
    await this.page.click("#share");
    const link = await this.page.inputValue("#share-link");
    await this.closeSheet();
    return link;
  }

  async games() {
    await this.openSheet("games");
    const rows = await this.page.locator("#game-rows li").allInnerTexts();
    await this.closeSheet();
    return rows;
  }

  /** Has the page save now, as it does when hidden. */
  save() {
    return this.page.evaluate(() => dispatchEvent(new Event("pagehide")));
  }
}
