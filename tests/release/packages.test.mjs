// What scripts/package writes, unpacked and played outside the checkout. The release workflow publishes
// the copy in target/packages, so that what people download is what passed.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readdir, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { serve } from "../../tools/server.mjs";
import { eventually, setUp } from "../e2e/harness.mjs";
import { Phone, Wall, visit } from "../e2e/live-room.mjs";

const device = setUp();
const folder = await mkdtemp(join(tmpdir(), "dial2048 packages "));
const run = (command, ...args) => promisify(execFile)("sh", ["-c", command, ...args], { cwd: folder });
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

before(async () => {
  await rm(inProject("target/packages"), { recursive: true, force: true });
  await run('"$0" out', inProject("scripts/package"));
  await cp(join(folder, "out"), inProject("target/packages"), { recursive: true });
});
after(() => rm(folder, { recursive: true }));

async function assertPlays(t, url) {
  const tab = await (await device(t, { url })).open("#seed=1");
  await tab.play(3);
  assert.equal(await tab.number("moves"), 3);
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

test("each package has its checksum", async () => {
  const { stdout } = await run("cd out && (sha256sum -c *.sha256 || shasum -a 256 -c *.sha256)");
  assert.match(stdout, /^dial2048-server-[\d.]+-\S+\.tar\.gz: OK\ndial2048-site-[\d.]+\.zip: OK\n$/);
});

test("the site's zip has its page at the root, and plays under a sub-path", async (t) => {
  await run("unzip -q out/*.zip -d site");
  const host = await serve({ mounts: { "/html/123/": join(folder, "site") } });
  t.after(host.close);
  await assertPlays(t, `${host.origin}/html/123/index.html?v=1`);
});

test("the server's archive serves the game from wherever it is unpacked", async (t) => {
  await run("mkdir server && tar -xzf out/*.tar.gz -C server --strip-components 1");
  const address = `127.0.0.1:${await freePort()}`;
  const server = spawn(join(folder, "server/dial2048-server"), ["--listen", address], {
    cwd: tmpdir(),
    env: {},
    stdio: "ignore",
  });
  t.after(() => server.kill() && once(server, "exit"));
  await eventually(async () => (await fetch(`http://${address}/healthz`)).status, 200);
  await assertPlays(t, `http://${address}/`);
});

test("the launcher starts a live room, whose data stays beside the program", async (t) => {
  await run("mkdir '三班 room' && tar -xzf out/*.tar.gz -C '三班 room' --strip-components 1");
  const unpacked = join(folder, "三班 room");
  const launcher = (await readdir(unpacked)).find((file) => file.startsWith("Start a live room."));
  const address = `127.0.0.1:${await freePort()}`;
  // In a group of its own, so that it ends together with the server that it starts.
  const started = spawn(join(unpacked, launcher), ["--listen", address], {
    cwd: tmpdir(),
    stdio: "ignore",
    detached: true,
  });
  t.after(() => process.kill(-started.pid) && once(started, "exit"));
  const url = `http://${address}/`;
  await eventually(async () => (await fetch(`${url}healthz`)).status, 200);

  const wall = await visit(Wall, await device(t, { url }), "host");
  await eventually(() => wall.text("data-folder"), /三班 room.data$/);
  await wall.click("#new-room");
  await wall.ready();
  const ada = await visit(Phone, await device(t, { url }), `join?room=${await wall.text("room-code")}`);
  await wall.start(0, await ada.join("Ada"));
  await ada.finish();
  await eventually(wall.stage, "podium");
  assert.deepEqual(await wall.scores(), [["Ada", await ada.number("score")]]);
});
