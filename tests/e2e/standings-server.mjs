// The real standings server, on the loopback address and with a database file of its own.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { DIST } from "../../tools/server.mjs";

const TARGET = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
const PROGRAM = join(TARGET, "debug/dial2048-server");

/** What crates/server/src/given.rs reads: rounds start at once, and with the same tiles at every run. */
const GIVEN = { DIAL2048_COUNTDOWN_MS: "0", DIAL2048_SEED: "1" };

/**
 * Serves dist/ until the test ends. After `stop`, `start` brings it back at the same address, with any changes to
 * `GIVEN`. `ownerLink` is relative to `url`.
 */
export async function hostStandings(t, ...flags) {
  assert.ok(existsSync(PROGRAM), "The server is not built: run `cargo build -p dial2048-server`.");
  const data = await mkdtemp(join(tmpdir(), "dial2048-"));
  let child, exited, ownerLink;
  let address = "127.0.0.1:0";

  async function start(given) {
    child = spawn(PROGRAM, ["serve", "--site", DIST, "--data", data, "--listen", address, ...flags], {
      stdio: ["ignore", "pipe", "ignore"],
      env: { ...process.env, ...GIVEN, ...given },
    });
    exited = once(child, "exit");
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const [listening, rooms] = [(await lines.next()).value, (await lines.next()).value];
    assert.match(String(listening), /^Listening on /);
    address = listening.replace("Listening on ", "");
    ownerLink = rooms.replace(/^Rooms: +/, "").replace(`http://${address}/`, "");
  }

  async function stop() {
    child.kill("SIGKILL");
    await exited;
  }

  t.after(() => stop().then(() => rm(data, { recursive: true })));
  await start();
  const url = `http://${address}/`;
  /** The names and scores of a table, as the server has them. */
  const table = async (query) =>
    (await (await fetch(`${url}api/standings?${query}`)).json()).rows.map(({ name, score }) => [name, score]);
  /** Runs one of the host's commands on the same database. */
  const command = (...words) => execFileSync(PROGRAM, [...words, "--data", data], { encoding: "utf8" });
  return { url, ownerLink, start, stop, table, command };
}
