// Builds the server, and runs it on loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BUILT = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "server");

export function build() {
  const what = ["--package", "dial2048-server", "--bins", "--examples"];
  execFileSync("cargo", ["build", "--locked", "--profile", "server", ...what], { cwd: ROOT, stdio: ["ignore", 2, 2] });
}

/** @typedef {Awaited<ReturnType<typeof startServer>>} Server */

/** @param {string} folder It holds a `site`, and gets the database and the log. */
export async function startServer(folder) {
  const flags = ["--site", join(folder, "site"), "--data", folder, "--listen", "127.0.0.1:0"];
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
    /** The processor time that it has used, which Linux counts in hundredths of a second. */
    busySeconds() {
      const [user, system] = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13);
      return (Number(user) + Number(system)) / 100;
    },
    /** Only Linux keeps this figure. */
    peakMegabytes: () => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1]) / 1024,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
