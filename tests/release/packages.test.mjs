// What scripts/package has written to target/packages, unpacked and played outside the checkout. The
// release workflow publishes those very files. `scripts/test packages` and `scripts/test windows` run this.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, readdir, realpath, rename, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { serve } from "../../tools/server.mjs";
import { eventually, setUp } from "../e2e/harness.mjs";
import { Phone, Wall, visit } from "../e2e/live-room.mjs";
import { LAUNCHER, PACKAGES, PROGRAM, SERVER_ARCHIVE, SITE_ZIP } from "./package.mjs";
import {
  asShown,
  cleanUp,
  isForWindows,
  isOnWindows,
  openedPages,
  prepareSystem,
  run,
  start,
  unpack,
} from "./package.mjs";

const device = setUp();
before(prepareSystem);
after(cleanUp);

async function assertPlays(t, url) {
  const tab = await (await device(t, { url })).open("#seed=1");
  await tab.play(3);
  assert.equal(await tab.number("moves"), 3);
}

async function takePort() {
  // A browser that the launcher opens must not hold it open.
  const listener = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(listener, "listening");
  return { port: listener.address().port, free: () => once(listener.close(), "close") };
}

/** Starts the program or the launcher on a free port, and waits until it answers. */
async function startServer(t, file, host = "127.0.0.1") {
  const { port, free } = await takePort();
  await free();
  const window = start(t, file, "--listen", `${host}:${port}`);
  await eventually(window.output, /Ctrl-C stops the server/);
  const url = `http://127.0.0.1:${port}/`;
  await eventually(async () => (await fetch(`${url}healthz`)).status, 200);
  return { ...window, port, url, ownerLink: window.output().match(/^Rooms: +\S+\/(host#\S+)/m)[1] };
}

function ownAddresses() {
  const all = Object.values(networkInterfaces()).flat();
  const found = all.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address);
  return found.length > 0 ? found : ["127.0.0.1"];
}

test("each package has its checksum, and there is nothing else", async () => {
  const packages = [SERVER_ARCHIVE, SITE_ZIP];
  assert.deepEqual(
    (await readdir(PACKAGES)).sort(),
    packages.flatMap((name) => [name, `${name}.sha256`]),
  );
  for (const name of packages) {
    const checksum = createHash("sha256").update(await readFile(join(PACKAGES, name)));
    assert.equal(await readFile(join(PACKAGES, `${name}.sha256`), "utf8"), `${checksum.digest("hex")}  ${name}\n`);
  }
});

test("the site's zip has its page at the root, and plays under a sub-path", async (t) => {
  const host = await serve({ mounts: { "/html/123/": await unpack(SITE_ZIP) } });
  t.after(host.close);
  await assertPlays(t, `${host.origin}/html/123/index.html?v=1`);
});

test("the program serves the game from wherever it is unpacked, and nothing outside the site", async (t) => {
  const { url } = await startServer(t, join(await unpack(SERVER_ARCHIVE), PROGRAM));
  await assertPlays(t, url);
  // Windows has more ways to name a file than the native tests meet.
  for (const path of ["..%5Cdata%5Cstandings.sqlite", "C:%5CWindows%5Cwin.ini", "C:/Windows/win.ini", "nul", "con"])
    assert.equal((await fetch(url + path)).status, 404, path);
});

test("a room is played from the launcher, and is still there after a power cut and an upgrade", async (t) => {
  const folder = await unpack(SERVER_ARCHIVE);
  const server = await startServer(t, join(folder, LAUNCHER));
  const { url } = server;
  if (process.platform === "linux") await eventually(openedPages, new RegExp(`^${url}${server.ownerLink}$`, "m"));

  const wall = await visit(Wall, await device(t, { url }), server.ownerLink);
  await eventually(() => wall.text("data-folder"), /^Rooms and results are kept in /);
  const shown = (await wall.text("data-folder")).replace("Rooms and results are kept in ", "");
  // The temporary folder may have two names.
  const data = join(folder, "data");
  assert.ok([data, await realpath(data)].map(asShown).includes(shown), shown);
  assert.ok(server.output().includes(shown), server.output());

  await wall.click("#new-room");
  await wall.ready();
  const code = await wall.text("room-code");
  const phone = await visit(Phone, await device(t, { url }), `join?room=${code}`);
  await wall.start(0, await phone.join("张伟"));
  await phone.finish();
  await eventually(wall.stage, "podium");
  const scores = [["张伟", await phone.number("score")]];
  assert.deepEqual(await wall.scores(), scores);
  await server.kill();

  async function assertKept(folder) {
    const server = await startServer(t, join(folder, LAUNCHER));
    const wall = await visit(Wall, await device(t, { url: server.url }), server.ownerLink);
    await wall.page.locator("#earlier a", { hasText: code }).click();
    await wall.ready();
    await wall.openPanel();
    await eventually(() => wall.scores("room-totals"), scores);
    await server.kill();
  }
  await assertKept(folder);
  const upgraded = await unpack(SERVER_ARCHIVE);
  await eventually(() => rename(data, join(upgraded, "data")), undefined);
  await assertKept(upgraded);
});

test("the room's link has this computer's address on the network", async (t) => {
  const { url, port, ownerLink } = await startServer(t, join(await unpack(SERVER_ARCHIVE), LAUNCHER), "0.0.0.0");
  const wall = await visit(Wall, await device(t, { url }), ownerLink);
  await wall.click("#new-room");
  await wall.ready();
  const { host } = new URL(await wall.attribute("room-link", "href"));
  assert.ok(
    ownAddresses().some((address) => host === `${address}:${port}`),
    host,
  );
});

test(
  "Ctrl-C stops it, and leaves the database in one file",
  { skip: isOnWindows && "Node cannot press it" },
  async (t) => {
    const folder = await unpack(SERVER_ARCHIVE);
    const server = await startServer(t, join(folder, PROGRAM));
    server.pressCtrlC();
    assert.equal(await server.exited, 0);
    assert.deepEqual(await readdir(join(folder, "data")), ["owner.secret", "server.lock", "standings.sqlite"]);
  },
);

async function assertWaitsToBeRead(window, message) {
  await eventually(window.output, message);
  await eventually(window.output, /Press (any key|Enter)/);
  assert.ok(window.isOpen());
  window.pressEnter();
  assert.equal(await window.exited, 1);
}

test("the launcher's window stays open on an error", async (t) => {
  const { port, free } = await takePort();
  t.after(free);
  const window = start(t, join(await unpack(SERVER_ARCHIVE), LAUNCHER), "--listen", `127.0.0.1:${port}`);
  await assertWaitsToBeRead(window, new RegExp(`cannot listen on 127.0.0.1:${port}: the port is taken`));
});

test("a second double-click leads to the first server, whatever its port, and starts no other", async (t) => {
  const launcher = join(await unpack(SERVER_ARCHIVE), LAUNCHER);
  const { url } = await startServer(t, launcher, "0.0.0.0");
  const second = start(t, launcher, "--listen", "127.0.0.1:0");
  await assertWaitsToBeRead(second, new RegExp(`another server is using .*, at ${url}`));
});

test("the launcher says to unzip first when it is alone", { skip: !isForWindows && "only for Windows" }, async (t) => {
  const folder = await unpack(SERVER_ARCHIVE);
  await rm(join(folder, PROGRAM));
  // Wine's cmd.exe cannot read a file as UTF-8.
  const message = isOnWindows ? /Unzip first[^]*请先解压/ : /Unzip first/;
  await assertWaitsToBeRead(start(t, join(folder, LAUNCHER)), message);
  assert.equal(existsSync(join(folder, "data")), false);
});

test(
  "the launcher lifts the server's quarantine",
  { skip: process.platform !== "darwin" && "only for macOS" },
  async (t) => {
    const folder = await unpack(SERVER_ARCHIVE);
    await run("xattr", ["-w", "com.apple.quarantine", "0081;00000000;Safari;", join(folder, PROGRAM)]);
    await startServer(t, join(folder, LAUNCHER));
    assert.doesNotMatch((await run("xattr", [join(folder, PROGRAM)])).stdout, /quarantine/);
  },
);
