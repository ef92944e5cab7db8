// The ceilings on the pages' sizes, tried on a made-up build.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const pinned = (tool) => readFileSync(join(PROJECT, "scripts/versions"), "utf8").match(`${tool}_VERSION=(.*)`)[1];

const MAIN = [
  "boot.js",
  "page.js",
  "page_bg.wasm",
  "style.css",
  "words/en.txt",
  "fonts/numerals.woff2",
  "fonts/figtree.woff2",
].map((file) => `build-1/${file}`);
const ROOM = ["boot.js", "join.css", "join.js", "join_bg.wasm"].map((file) => `build-1/rooms/${file}`);
/** A megabyte that gzip cannot shrink. */
const BULK = createHash("shake256", { outputLength: 1_000_000 }).update("2048").digest();

/** Checks a build whose files are empty, except for `large`. */
function check(t, large, { rust = pinned("RUST"), profile = "release" } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "dial2048 "));
  t.after(() => rmSync(folder, { recursive: true }));
  const write = (file, content) => {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content, { mode: 0o755 });
  };
  for (const file of ["index.html", ...MAIN, ...ROOM]) write(file, "");
  write(large, BULK);
  write("bin/rustc", `#!/bin/sh\necho rustc ${rust}`);
  write("bin/wasm-opt", `#!/bin/sh\necho wasm-opt version ${pinned("BINARYEN")}`);
  const env = { PATH: `${folder}/bin:${process.env.PATH}`, TRUNK_PROFILE: profile, TRUNK_STAGING_DIR: folder };
  return spawnSync("sh", ["scripts/check-size"], { cwd: PROJECT, env, encoding: "utf8" });
}

test("a release build fails if any file that a page starts with takes it past its ceiling", (t) => {
  for (const [page, files] of Object.entries({ "the main page": ["index.html", ...MAIN], "a room's page": ROOM })) {
    for (const file of files) {
      const { status, stderr } = check(t, file);
      assert.equal(status, 1, file);
      assert.match(stderr, new RegExp(`${page} is 100\\d{4} bytes.*\\n.*raise the ceiling`));
    }
  }
});

test("the coach comes later, and does not count", (t) => {
  assert.equal(check(t, "build-1/worker_bg.wasm").status, 0);
});

test("a debug build has no ceiling, and a build with another Rust is only warned", (t) => {
  assert.equal(check(t, "build-1/page_bg.wasm", { profile: "debug" }).status, 0);
  const { status, stderr } = check(t, "build-1/page_bg.wasm", { rust: "1.88.0" });
  assert.equal(status, 0);
  assert.match(stderr, /the build goes on/);
});
