// One browser and one server for a test file, and a fresh device for each test.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { launchChromium } from "../../tools/chromium.mjs";
import { DIST, STRICT_POLICY, serve } from "../../tools/server.mjs";
import { giveClockAndSeeds } from "./clock-and-seeds.mjs";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** A device has reduced motion unless it is given this, since animations are painted in software. */
export const MOVING = { reducedMotion: "no-preference" };
const PATIENCE_MS = 30_000;

/** All that the tests know of the keys in storage. */
export const KEYS = {
  isGame: (key) => /^dial2048:v\d+:game:/.test(key),
  setAside: (key) => key.replace(":", ":damaged:"),
};

/** For a device's `init`: storage throws, as it does in some chat apps. */
export function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
}

/** Calls `attempt` until it does not throw, and returns what it gives. */
async function retry(attempt, patience = PATIENCE_MS) {
  const deadline = Date.now() + patience;
  for (let wait = 10; ; wait = Math.min(1.5 * wait, 100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(wait);
  }
}

/** Waits for `read` to give `expected`, which may be a pattern. */
export function eventually(read, expected, patience) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  return retry(async () => check(await read(), expected), patience);
}

/**
 * Returns `device(t, options)`, which any uncaught error or breach of the strict policy fails.
 * Its clock starts at the option `time`. Options that are not named below are Playwright's.
 */
export function setUp(browserArgs) {
  let browser, server;
  before(async () => {
    // The whole browser builds a window with its toolbars for each device, which costs more than most tests.
    browser = await launchChromium(browserArgs, process.env.HEADLESS_SHELL || process.env.CHROMIUM);
    server = await serve({ mounts: { "/": DIST }, headers: { "Content-Security-Policy": STRICT_POLICY } });
  });
  after(async () => {
    await browser.close();
    server.close();
  });

  return async function device(t, { url = `${server.origin}/`, time, init, expectsErrors, ...options } = {}) {
    const context = await browser.newContext({
      locale: "en-US",
      timezoneId: "UTC",
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    giveClockAndSeeds(t, context, time);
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

export const LONE_TILE = boardLink(". . . / . 64 . / . . .");
export const ABOUT_TO_WIN = boardLink("1024 1024 . . / 1024 1024 . . / . . . . / . . . .");

/** Links that Share wrote for short, careless games. Add `&by=` to name the player. */
export const SHARED = {
  game: "#replay=aeabiaadae6aakqadmnrxrwgqzwwzsggay6cv46pqcca&id=1&rules=variable",
  contest:
    "#replay=aiacmaye4k6inmgizhv3dlybcqae6aa3dmnrwgy3dmnrwgy3dmnrwgy3dmn4onquj54kxydx&id=2&contest=3&rules=sprint",
  otherContest:
    "#replay=aiackaye4ovynmgivhvldlybcqaewaa3dmnrwgy3dmnrwgy3dmnrwgy3dmnrwfclbulqt4q&id=3&contest=4&rules=sprint",
};

/** It reads the page by `evaluate`: the first use of a selector has Playwright load a large script into it. */
export class Tab {
  constructor(page) {
    this.page = page;
  }

  ready() {
    const hasStarted = () =>
      document.querySelector("#status[data-state] #board[width]")?.offsetWidth > 0 && document.styleSheets.length === 1;
    return retry(async () => assert.ok(await this.page.evaluate(hasStarted), "The game does not start."));
  }

  /** Waits for the element, and returns one of its properties, or what one of its methods gives. */
  read(selector, name, ...args) {
    const read = ([selector, name, args]) => {
      const element = document.querySelector(selector);
      if (!element) throw new Error(`The page has no ${selector}.`);
      return typeof element[name] === "function" ? element[name](...args) : element[name];
    };
    return retry(() => this.page.evaluate(read, [selector, name, args]));
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Pastes a link into the address bar of this tab. */
  follow(link) {
    return this.page.evaluate(
      (link) => {
        const before = location.href;
        location.hash = link;
        if (location.href !== before) return new Promise((resolve) => addEventListener("hashchange", () => resolve()));
      },
      link.slice(link.indexOf("#")),
    );
  }

  text = (id) => this.read(`#${id}`, "textContent");
  number = async (id) => Number((await this.text(id)).replaceAll(",", ""));
  heading = async () => (await this.read("#heading h1", "textContent")).trim();
  panel = () => this.attribute("status", "data-panel");
  state = () => this.attribute("status", "data-state");
  level = async () => Number(await this.read("#difficulty", "value"));
  attribute = (id, name) => this.read(`#${id}`, "getAttribute", name);
  isVisible = (id) => this.page.isVisible(`#${id}`);
  focused = () => this.page.evaluate(() => document.activeElement.id || document.activeElement.name);
  notice = () => this.text("notice");
  picture = () => this.read("#board", "toDataURL");
  storage = () => this.page.evaluate(() => ({ ...localStorage }));
  cells = () =>
    this.page.evaluate(() => [...document.querySelectorAll("#cells td")].map((cell) => Number(cell.textContent) || 0));

  async snapshot() {
    const numbers = await Promise.all(["score", "base", "bonus", "moves"].map(this.number));
    return { cells: await this.cells(), numbers, level: await this.level(), state: await this.state() };
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async tabTo(target) {
    for (let presses = 0; (await this.focused()) !== target; presses++) {
      assert.ok(presses < 40, `Tab never reaches ${target}`);
      await this.press("Tab");
    }
  }

  /** Presses the arrows in turn until there have been `moves` more moves, or the game stops. */
  play(moves, arrows = ["Left", "Down", "Right", "Up"]) {
    return this.page.evaluate(
      ([moves, arrows]) => {
        const played = () => Number(document.getElementById("moves").textContent.replaceAll(",", ""));
        const goal = played() + moves;
        for (let tries = 0; document.querySelector("#status[data-state=playing]") && played() < goal; tries++) {
          if (tries > 20_000) throw new Error("The arrow keys make no move.");
          document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { key: `Arrow${arrows[tries % 4]}`, bubbles: true }),
          );
        }
      },
      [moves, arrows],
    );
  }

  /** Skips the moment in which a control slides in, or a destructive button waits. */
  settle() {
    return this.page.evaluate(() => {
      for (const animation of document.getAnimations())
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    });
  }

  async click(...selectors) {
    for (const selector of selectors) await this.settle().then(() => this.page.click(selector));
  }

  async centre(selector) {
    const { x, y, width, height } = await this.page.locator(selector).first().boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Real touch input. Each frame lists the fingers that are down, as `[x, y]`. */
  async touch(frames, ending = "touchEnd") {
    const session = (this.touchSession ??= await this.page.context().newCDPSession(this.page));
    for (const [index, fingers] of frames.entries()) {
      const type = fingers.length > (frames[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
  }

  swipe([x, y], [right, down]) {
    return this.touch([0, 0.3, 0.6, 1].map((part) => [[x + right * part, y + down * part]]));
  }

  async openSheet(name) {
    await this.click("#menu");
    if (name) await this.click(`#menu-page [name=${name}]`);
  }

  closeSheet = () => this.click(".sheet-head [name=close]");

  async choose(id, value) {
    await this.openSheet("settings");
    await this.settle();
    await (typeof value === "boolean"
      ? this.page.setChecked(`#${id}`, value)
      : this.page.selectOption(`#${id}`, value));
    await this.closeSheet();
  }

  async share() {
    await this.openSheet();
    await this.click("#share");
    const link = await this.page.inputValue("#share-link");
    await this.closeSheet();
    return link;
  }

  async games() {
    await this.openSheet("games");
    const rows = await this.page.locator("#game-rows li").allTextContents();
    await this.closeSheet();
    return rows;
  }

  async records() {
    await this.openSheet("games");
    const cells = (rows) =>
      rows.map((row) => [row.querySelector("bdi").textContent, Number(row.cells[1].textContent.replaceAll(",", ""))]);
    const rows = await this.page.$$eval("#record-rows tr", cells);
    await this.closeSheet();
    return rows;
  }

  /** In an attempt it asks first. */
  async endGame() {
    await this.openSheet();
    await this.click("#end-game");
    if (await this.isVisible("confirm")) await this.confirm();
  }

  /** Answers yes to the question on show. */
  confirm = () => this.click("#confirm");

  /** Has the page save now, as it does when hidden. */
  save() {
    return this.page.evaluate(() => dispatchEvent(new Event("pagehide")));
  }
}
