// A live room on the real server, with its host's page and its phones.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { PHONE, Tab, eventually } from "./harness.mjs";
import { hostStandings } from "./standings-server.mjs";

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

class RoomTab extends Tab {
  rows = (id) => this.page.locator(`#${id} > *`).allTextContents();
  pressButton = (name) => this.page.getByRole("button", { name, exact: true }).click();
}

export class Wall extends RoomTab {
  ready = () => this.page.waitForSelector("#room-code:not(:empty)");
  stage = () => this.attribute("wall", "data-stage");
  names = (id) => this.page.locator(`#${id} .name`).allTextContents();

  /** The name and score of each row of a list. */
  scores(id = "room-table") {
    return this.page.$$eval(`#${id} > li`, (rows) =>
      rows.map((row) => [
        row.querySelector(".name").textContent,
        Number(row.querySelector("b").textContent.replaceAll(",", "")),
      ]),
    );
  }

  /** Starts a race. */
  async start(seconds, ...phones) {
    await this.page.selectOption("#round-kind", "race");
    await this.page.selectOption("#round-length", String(seconds));
    await this.click("#round-start");
    for (const phone of phones) await phone.reaches("playing");
  }

  async end() {
    await this.click("#round-end", "#confirm");
    await eventually(this.stage, "podium");
  }

  async openPanel() {
    if (!(await this.isVisible("panel"))) await this.click("#open-panel");
  }

  /** Opens a player's dialog from the panel. */
  async edit(name) {
    await this.openPanel();
    if (!(await this.read("#everyone", "open"))) await this.click("#everyone summary");
    await this.pressIn("room-totals", name, "Edit");
  }

  /** Has the wall show `lobby`, `podium`, `today` or `totals`. */
  async show(what) {
    await this.openPanel();
    await this.click(`#wall-choices [data-do=show-${what}]`);
  }

  async showWinner() {
    for (const title of [/dial|旋钮/, /One|一位/, /Every|全体/, /winner|冠军/])
      await this.click("#round-debrief").then(() => eventually(() => this.text("round-title"), title));
  }

  /** Presses a button in the row of a list that holds this text. */
  pressIn(list, text, button) {
    return this.page.locator(`#${list} > li`, { hasText: text }).getByRole("button", { name: button }).click();
  }
}

export class Phone extends RoomTab {
  ready = () => this.page.waitForSelector("#status[data-state] #board[width]");
  phase = () => this.attribute("round", "data-state");
  reaches = (phase) => eventually(this.phase, phase);

  async ask(name) {
    await this.page.fill("#player", name);
    await this.click("#join");
  }

  async join(name) {
    await this.ask(name);
    await eventually(() => this.text("own-name"), name);
    return this;
  }

  /** Plays until the game has ended. One move may score nothing, but two always do. */
  finish = () => this.play(500);
}

/** Opens `address` as a `Kind` of page, in a browser that `device` has made. */
export async function visit(Kind, { context, url }, address) {
  const tab = new Kind(await context.newPage());
  await tab.page.goto(url + address);
  return tab;
}

/** Legal moves in round 1, whose seed the server is given. */
const TURNS = "ldruldruldruldruld";

/** A player with no browser, for a test that never looks at their phone. They make so many `moves` in round 1. */
async function scriptPlayer(t, address, name, moves) {
  const headers = { "dial-secret": createHash("md5").update(name).digest("hex") };
  let visit = 0;
  const say = async (...lines) =>
    (await fetch(address, { method: "POST", headers, body: [`visit ${++visit} 0`, ...lines].join("\n") })).text();
  assert.match(await say(`join ${name}`), /^seat /m);
  // The server passes over what is early or repeated, and it may stop before this does.
  const lines = [...(moves > 0 ? [`moves 1 0 0 20${TURNS.slice(0, moves)}`] : []), "done 1"];
  const timer = setInterval(() => say(...lines).catch(() => {}), 700);
  t.after(() => clearInterval(timer));
}

/**
 * Starts a server and makes a room. `phone` opens the room on a new phone, `player` joins too, and `bot` joins
 * with no browser.
 */
export async function openRoom(t, device, { given, ...options } = {}) {
  const server = await hostStandings(t);
  if (given) await server.stop().then(() => server.start(given));
  const computer = await device(t, { url: server.url, ...PROJECTOR, ...options });
  const wall = await visit(Wall, computer, server.ownerLink);
  await wall.click("#new-room");
  await wall.ready();
  const code = await wall.text("room-code");

  async function phone(options) {
    const browser = await device(t, { url: server.url, ...PHONE, ...options });
    const tab = await visit(Phone, browser, `join?room=${code}`);
    await tab.ready();
    return Object.assign(tab, { browser });
  }
  const player = async (name, options) => (await phone(options)).join(name);
  const bot = (name, moves = 0) => scriptPlayer(t, `${server.url}rooms/${code}/play`, name, moves);
  return { server, computer, wall, code, phone, player, bot };
}
