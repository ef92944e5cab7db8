// A live room on the real server, with its host's page and its phones.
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

  async start(seconds, ...phones) {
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

  /** Plays until the game has ended. The server picks the tiles: one move may score nothing, but two always do. */
  finish = () => this.play(500);
}

/** Opens `address` as a `Kind` of page, in a browser that `device` has made. */
export async function visit(Kind, { context, url }, address) {
  const tab = new Kind(await context.newPage());
  await tab.page.goto(url + address);
  return tab;
}

/** Starts a server and makes a room. `phone` opens the room on a new phone, and `player` joins too. */
export async function openRoom(t, device, { flags = [], ...options } = {}) {
  const server = await hostStandings(t, ...flags);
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
  return { server, computer, wall, code, phone, player };
}
