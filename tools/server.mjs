// A static host on the loopback address, for the end-to-end tests and the benchmark.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

/** The policy that docs/hosting.md recommends. */
export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** @typedef {{ status?: number, headers?: Record<string, string>, body?: string | Buffer }} Answer */

/**
 * @typedef {object} Site
 * @property {Record<string, string>} mounts Folders by path, such as `{ "/game/": DIST }`. May be changed while serving.
 * @property {Record<string, string>} [headers]
 * @property {Record<string, string>} [types] Content types that differ from the usual, by extension.
 * @property {(path: string) => boolean} [isMissing] Files to answer with 404.
 * @property {(path: string) => Answer | undefined} [answer] What to send in place of a file.
 * @property {boolean} [gzip]
 */

/**
 * Serves `site`, and an empty page at /blank. Like most hosts, it adds a folder's last slash by a
 * permanent redirect, and has a browser ask whether its copy of a file is still good.
 * @param {Site} site
 */
export async function serve(site) {
  /** @type {Map<string, Buffer>} Compressed once, so that no measurement includes compressing. */
  const gzipped = new Map();

  /** @param {string} path */
  async function read(path) {
    if (path === "/blank") return Buffer.from("<!doctype html>");
    const mount = Object.keys(site.mounts).findLast((prefix) => path.startsWith(prefix));
    if (mount === undefined || path.includes("..") || site.isMissing?.(path)) return undefined;
    const file = join(site.mounts[mount], path.slice(mount.length));
    return readFile(file).catch(() => undefined);
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    if (`${decodeURIComponent(pathname)}/` in site.mounts)
      return void response.writeHead(301, { Location: `${pathname}/` }).end();
    const path = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
    const answer = site.answer?.(path);
    if (answer)
      return void response.writeHead(answer.status ?? 200, { ...site.headers, ...answer.headers }).end(answer.body);
    /** @type {Buffer | undefined} */
    let body = await read(path);
    if (!body) return void response.writeHead(404).end("Not found");
    const tag = `"${createHash("sha1").update(body).digest("hex")}"`;
    response.setHeader("ETag", tag);
    response.setHeader("Cache-Control", "max-age=0, must-revalidate");
    if (request.headers["if-none-match"] === tag) return void response.writeHead(304, site.headers).end();
    if (site.gzip) {
      body = gzipped.get(tag) ?? gzipSync(body, { level: 9 });
      gzipped.set(tag, body);
      response.setHeader("Content-Encoding", "gzip");
    }
    const extension = extname(path) || ".html";
    const type = site.types?.[extension] ?? TYPES[extension] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...site.headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${port}`,
    port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
