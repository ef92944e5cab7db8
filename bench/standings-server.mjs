// Runs the standings server on loopback, and talks to it with as little work as a client can.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BUILT = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "server");

export function build() {
  const what = ["--package", "dial2048-server", "--bins", "--examples"];
  execFileSync("cargo", ["build", "--locked", "--profile", "server", ...what], { cwd: ROOT, stdio: ["ignore", 2, 2] });
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string} What it printed. A failure throws.
 */
export function run(program, args) {
  return execFileSync(join(BUILT, program), args, { encoding: "utf8", maxBuffer: 2 ** 28 }).trimEnd();
}

/** @typedef {Awaited<ReturnType<typeof startServer>>} Server */

/**
 * @param {string} folder It is made if need be, and gets the database and the log. It may hold a `site`.
 * @param {number} [askedPort]
 */
export async function startServer(folder, askedPort = 0) {
  const site = join(folder, "site");
  if (mkdirSync(site, { recursive: true })) writeFileSync(join(site, "index.html"), '<meta id="standings-address">');
  const flags = ["--site", site, "--data", folder, "--listen", `127.0.0.1:${askedPort}`, "--posts-per-minute", "0"];
  const child = spawn(join(BUILT, "dial2048-server"), flags, {
    stdio: ["ignore", "pipe", openSync(join(folder, "log"), "a")],
  });
  const exited = once(child, "exit");
  const [banner] = await Promise.race([once(/** @type {NodeJS.ReadableStream} */ (child.stdout), "data"), exited]);
  const port = Number(/Listening on 127\.0\.0\.1:(\d+)/.exec(String(banner))?.[1]);
  if (!port) throw new Error(`The server did not start: ${readFileSync(join(folder, "log"), "utf8")}`);
  return {
    url: `http://127.0.0.1:${port}/`,
    ownerSecret: readFileSync(join(folder, "owner.secret"), "utf8").trim(),
    connect: () => openClient(port),
    /** The processor time that it has used, which Linux counts in hundredths of a second. */
    busySeconds() {
      const [user, system] = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13);
      return (Number(user) + Number(system)) / 100;
    },
    /** Only Linux keeps this figure. */
    peakMegabytes: () => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1]) / 1024,
    /** @param {NodeJS.Signals} [signal] */
    async stop(signal) {
      child.kill(signal);
      await exited;
    },
  };
}

/** @typedef {{ status: number, body: string }} Answer Status 0 means that the connection was lost. */
/** @typedef {ReturnType<typeof openClient>} Client */

/**
 * One connection, one request at a time. node:http would cost more than the server does, and so
 * hide what a large table costs.
 * @param {number} port
 */
function openClient(port) {
  const socket = connect({ host: "127.0.0.1", port, noDelay: true }).setEncoding("latin1");
  const lost = { status: 0, body: "" };
  /** @type {(answer: Answer) => void} */
  let deliver = () => {};
  let [received, start, length] = ["", 0, 0];
  socket.on("error", () => {}).on("close", () => deliver(lost));
  socket.on("data", (text) => {
    received += text;
    if (!start && received.includes("\r\n\r\n")) {
      start = received.indexOf("\r\n\r\n") + 4;
      length = Number(/content-length: (\d+)/.exec(received)?.[1]);
    }
    if (!start || received.length < start + length) return;
    deliver({ status: Number(received.slice(9, 12)), body: received.slice(start) });
    [received, start] = ["", 0];
  });
  /** @type {(line: string, body: string) => Promise<Answer>} */
  const send = (line, body) =>
    new Promise((answer) => {
      if (socket.destroyed) return answer(lost);
      deliver = answer;
      socket.write(`${line} HTTP/1.1\r\nhost: bench\r\ncontent-length: ${body.length}\r\n\r\n${body}`);
    });
  return {
    get: (/** @type {string} */ path) => send(`GET /${path}`, ""),
    post: (/** @type {string} */ form) => send("POST /api/results", form),
    close: () => socket.destroy(),
  };
}
