// The opening, each screen, puzzles and a live room, in Firefox and WebKitGTK. Playwright drives only its own builds of
// those, so this speaks WebDriver. `scripts/test browsers` runs it, and leaves pictures in target/other-browsers/.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { test } from "node:test";
import { DIST, STRICT_POLICY, serve } from "../../tools/server.mjs";
import { SHARED, eventually } from "./harness.mjs";
import { proxy } from "./proxy.mjs";
import { MAKE_128 } from "./screens.mjs";
import { hostStandings } from "./standings-server.mjs";

const ENGINES = {
  Firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKitGTK: { driver: "WebKitWebDriver", capabilities: {} },
};
const [LEFT, UP, RIGHT, DOWN] = ["\ue012", "\ue013", "\ue014", "\ue015"];
const ARROWS = { left: LEFT, up: UP, right: RIGHT, down: DOWN };
const PICTURES = new URL("../../target/other-browsers/", import.meta.url);
/** The narrowest window that Firefox allows, and a laptop's. */
const WINDOWS = [
  { width: 500, height: 900 },
  { width: 1280, height: 860 },
];

async function freePort() {
  const { port, close } = await serve({ mounts: {} });
  close();
  return port;
}

/** Serves dist/ under the manual's policy. `site` can be changed meanwhile. */
async function serveSite(t, site = {}) {
  Object.assign(site, { mounts: { "/": DIST }, headers: { "Content-Security-Policy": STRICT_POLICY } });
  const server = await serve(site);
  t.after(() => server.close());
  return server;
}

async function startSession(t, { driver, capabilities }) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  };
  let session;
  t.after(() => Promise.resolve(session && call("DELETE", session)).finally(() => child.kill()));
  await eventually(async () => (await call("GET", "/status")).ready, true);
  const started = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  session = `/session/${started.sessionId}`;
  t.diagnostic(`${started.capabilities.browserName} ${started.capabilities.browserVersion}`);
  return { send: (path, body = {}) => call("POST", session + path, body), get: (path) => call("GET", session + path) };
}

async function drive(t, browser) {
  const { send, get } = await startSession(t, ENGINES[browser]);
  const run = (script) => send("/execute/sync", { script: `return (${script})()`, args: [] });
  const text = (id) => run(`() => document.getElementById("${id}").textContent`);
  const data = (id, key) => run(`() => document.getElementById("${id}").dataset.${key}`);
  const click = async (selector) => {
    // A control that has just appeared ignores presses for a moment.
    await run(() => document.getAnimations().forEach((animation) => animation.finish()));
    // WebKit's driver does not scroll a dialog.
    await run(`() => document.querySelector("${selector}").scrollIntoView({ block: "nearest" })`);
    const [element] = Object.values(await send("/element", { using: "css selector", value: selector }));
    await send(`/element/${element}/click`);
  };
  /** In each window, `selector` shows and nothing has to be scrolled sideways. */
  const look = async (screen, selector) => {
    await mkdir(PICTURES, { recursive: true });
    for (const window of WINDOWS) {
      await send("/window/rect", window);
      await eventually(() => run(() => innerWidth), window.width);
      await run(() => document.getAnimations().forEach((animation) => animation.finish()));
      await run(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      const picture = Buffer.from(await get("/screenshot"), "base64");
      await writeFile(new URL(`${browser} ${window.width} ${screen}.png`, PICTURES), picture);
      assert.ok(await run(`() => document.querySelector("${selector}").offsetHeight > 0`), `${screen} shows`);
      assert.deepEqual(await run(tooWide), [], `${screen} at ${window.width}`);
    }
  };

  return { send, run, text, data, click, look };
}

function presses(keys) {
  const actions = keys.flatMap((value) => [
    { type: "keyDown", value },
    { type: "keyUp", value },
  ]);
  return { actions: [{ type: "key", id: "keyboard", actions }] };
}

function tooWide() {
  const scrollers = [...document.querySelectorAll("html, dialog[open], #panel")];
  return scrollers.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.id);
}

function readPage() {
  const text = (id) => document.getElementById(id).textContent;
  const canvas = document.getElementById("board");
  const isDrawn = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.width / 2, 1, 1).data[3] === 255;
  const cells = [...document.querySelectorAll("#cells td")].map((cell) => Number(cell.textContent) || 0);
  return { cells: cells.join(), score: text("score"), moves: text("moves"), isDrawn };
}

function playToTheEnd() {
  for (let tries = 0; tries < 5000 && document.querySelector("#status[data-state=playing]"); tries++) {
    dispatchEvent(
      new KeyboardEvent("keydown", { key: ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][tries % 4] }),
    );
  }
}

for (const name of Object.keys(ENGINES)) {
  for (const way of ["as the app arrives", "at a reload"]) {
    test(`${name} plays the opening without the app, and hands its game over ${way}`, async (t) => {
      const site = { isMissing: (path) => path.endsWith("page_bg.wasm") };
      const server = await serveSite(t, site);
      const { send, run, text, data, look } = await drive(t, name);

      await send("/url", { url: server.origin });
      await eventually(() => text("line"), /not being saved/);
      await send("/actions", presses([LEFT, DOWN, RIGHT, UP]));
      await look("opening", "#not-saved");
      const played = await run(readPage);
      assert.ok(played.isDrawn && Number(played.moves) > 1);

      if (way === "at a reload") {
        await send("/refresh");
        await eventually(() => data("root", "load"), "failed");
      }
      site.isMissing = undefined;
      if (way === "at a reload") await send("/refresh");
      await eventually(() => data("status", "state"), "playing");
      await eventually(() => run(readPage), played);
    });
  }

  test(`${name} plays, reloads, opens a replay link, gives a hint and shows each screen`, async (t) => {
    const server = await serveSite(t);
    const { send, run, text, data, click, look } = await drive(t, name);

    await send("/url", { url: `${server.origin}/#seed=42` });
    await eventually(async () => (await run(readPage)).isDrawn, true);
    await look("first tip", "#line");
    const twentyKeys = presses(Array(5).fill([LEFT, DOWN, RIGHT, UP]).flat());
    await send("/actions", twentyKeys);
    // What the native build makes of the same game.
    const played = { cells: "2,0,2,4,0,0,32,8,0,2,8,2,0,0,0,0", score: "156", moves: "20", isDrawn: true };
    await eventually(() => run(readPage), played);

    await send("/refresh");
    await eventually(() => run(readPage), played);
    await click("#hint");
    await eventually(() => data("hint-move", "direction"), /up|down|left|right/);

    await click("#menu");
    await look("menu", "#menu-page");
    await click("#share");
    await look("share", "#share-box");
    const link = await run(() => document.getElementById("share-link").value);
    await send("/url", { url: `${server.origin}/blank` });
    await run(() => localStorage.clear());
    await send("/url", { url: link });
    await eventually(() => run(readPage), played);
    await look("invitation", "#challenge");
    await send("/actions", presses([LEFT]));
    assert.equal(await text("badge"), "Replay");
    await look("replay", "#replay");
    for (const selector of ["#close-replay", "#menu"]) await click(selector);
    await send("/back");
    await eventually(() => run(() => document.getElementById("sheet").open), false);

    await click("#daily");
    assert.match(await text("mode-detail"), /^\w+ \d+$/);
    await look("Daily", "#attempt-note");
    await run(playToTheEnd);
    assert.equal(await text("streak-days"), "1");
    const score = await text("score");
    await eventually(() => text("coach-score"), /\d/);
    await look("result", "#result");
    await click("#result-share");
    assert.ok((await text("share-line")).includes(`${score} · streak 1`));
    await click(".sheet-head [name=close]");

    for (const selector of ["#menu", "#games"]) await click(selector);
    assert.ok((await text("game-rows")).includes(score));
    assert.equal(await text("streak"), "Streak: 1");
    await look("progress", "#games-page");
    for (const page of ["players", "contests", "settings", "rules-and-size"]) {
      for (const selector of ["#sheet-back", `#menu-page [name=${page}]`]) await click(selector);
      await look(page, ".page:not([hidden])");
    }
    await click(".sheet-head [name=close]");

    for (const selector of ["#menu", "[name=help]", "#redo", "#redo", "#redo"]) await click(selector);
    await look("how to play", "#dial");
    for (const selector of ["#redo", "#more"]) await click(selector);
    await look("more", "#result-areas");
    await click("#race-coach");
    await send("/actions", twentyKeys);
    await look("race", "#lead");

    await send("/url", { url: `${server.origin}/${SHARED.contest}` });
    await eventually(() => text("mode"), "3");
    await click("#unveil");
    await look("question", "#confirmation-page");
    await click(".sheet-head [name=close]");

    await send("/url", { url: `${server.origin}/#size=3&level=60&seed=1` });
    await eventually(() => text("mode-detail"), "3×3");
    await run(playToTheEnd);
    await look("endless result", "#summit");
    await click("#result-review");
    await eventually(() => run(() => !document.getElementById("review-done").hidden), true);
    await look("review", "#review-done");
    await click("#hint");
    assert.ok(await data("hint-move", "direction"));
    await click("#explore");
    await eventually(() => text("ways"), /best/);
    await look("study", "#study");
    for (const selector of ["#menu", "#set-up"]) await click(selector);
    await look("editor", "#editor-page");
    await click("#ask-coach");
    await eventually(() => text("ways"), /best/);
    assert.equal(await text("notice"), "");
  });

  test(`${name} fails and solves a link's puzzle, and keeps the day's five through a reload`, async (t) => {
    const server = await serveSite(t);
    const { send, run, text, data, click, look } = await drive(t, name);
    const followAnswer = async () => {
      await click("#hint");
      for (let way; (way = await data("hint-move", "direction"));) await send("/actions", presses([ARROWS[way]]));
      assert.equal(await data("puzzle", "state"), "solved");
    };
    const marks = () => run(() => [...document.querySelectorAll("#five button")].map(({ dataset }) => dataset.mark));

    await send("/url", { url: `${server.origin}/${MAKE_128}` });
    await eventually(() => text("puzzle-goal"), "Make 128 in 3 moves");
    await send("/actions", presses([UP]));
    assert.equal(await data("puzzle", "state"), "wrong");
    await look("wrong move", "#puzzle");
    await click("#puzzle-again");
    await followAnswer();
    assert.match((await run(readPage)).cells, /\b128\b/);

    await click("#puzzle-next");
    await eventually(marks, Array(5).fill("unsolved"));
    await look("puzzles", "#five");
    for (let nth = 0; nth < 5; nth++) {
      await followAnswer();
      await click(nth < 4 ? "#puzzle-next" : "#result-share");
    }
    assert.match(await text("share-line"), /Puzzles [\d-]+\n🟨{5}$/u);

    await send("/url", { url: `${server.origin}/blank` });
    await send("/url", { url: `${server.origin}/#puzzle=today` });
    await eventually(marks, Array(5).fill("solved"));
    await look("five solved", "#five");
    assert.equal(await text("notice"), "");
  });

  test(`${name} hosts a live room, and plays a race through a reload and then a match with a pause`, async (t) => {
    const server = await hostStandings(t);
    // It passes on no WebSocket.
    const { url } = await proxy(t, server.url);
    const [host, phone] = [await drive(t, name), await drive(t, name)];
    await host.send("/url", { url: url + server.ownerLink });
    await eventually(() => host.run(() => document.getElementById("new-room").disabled), false);
    await host.look("host's start", "#start");
    await host.click("#new-room");
    await eventually(() => host.text("room-code"), /^\w{5}$/);

    await phone.send("/url", { url: `${url}join?room=${await host.text("room-code")}` });
    await eventually(async () => (await phone.run(readPage)).isDrawn, true);
    await phone.look("joining", "#join");
    await phone.run(() => (document.getElementById("player").value = "张伟"));
    await phone.click("#join");
    await eventually(() => host.text("room-players"), "张伟");
    await host.look("lobby", "#room-players");
    await host.run(() => (document.getElementById("round-kind").value = "race"));
    await host.click("#round-start");
    await eventually(() => phone.data("round", "state"), "playing");
    await phone.look("phone in a round", "#board");
    await phone.run(playToTheEnd);
    const played = await phone.run(readPage);
    await eventually(async () => (await host.text("room-table")).includes(played.score), true);
    await host.look("round", "#room-table");
    await phone.send("/refresh");
    await eventually(() => phone.run(readPage), played);

    await host.click("#round-end");
    await host.look("question", "#confirm");
    await host.click("#confirm");
    await eventually(() => host.data("wall", "stage"), "podium");
    assert.ok((await host.text("room-table")).includes(played.score));
    await eventually(() => phone.text("cover-title"), /^You made/);
    await phone.look("place", "#cover-title");
    await host.look("podium", "#room-table");

    await host.run(() => (document.getElementById("round-kind").value = "match"));
    await host.click("#round-start");
    await eventually(() => phone.text("moves-left"), "200");
    await host.click("#round-pause");
    await eventually(() => phone.text("cover-title"), "Paused");
    await host.look("pause", "#round-pause");
    await host.click("#round-pause");
    await eventually(() => phone.run(() => document.getElementById("cover").hidden), true);
    await phone.run(playToTheEnd);
    await eventually(() => host.data("wall", "stage"), "podium");
    await host.click("#round-debrief");
    const dots = () => [...document.querySelectorAll("#debrief-dots > *")].map(({ dataset }) => dataset.score);
    await eventually(() => host.run(dots), [(await phone.text("score")).replace(",", "")]);
    await host.look("what happened", "#debrief");
    await host.click("#open-panel");
    await host.look("host's tools", "#panel");
    assert.deepEqual([await host.text("notice"), await phone.text("notice")], ["", ""]);
  });
}
