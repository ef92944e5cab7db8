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

const inBuild = (...files) => files.map((file) => `build-1/${file}`);
const PAGE = ["index.html", ...inBuild("boot.js", "style.css", "fonts/figtree.woff2")];
/** The files that each ceiling is the first to count. */
const COUNTED = {
  "the opening": [...PAGE, ...inBuild("opening.js", "opening_bg.wasm")],
  "the app": inBuild("page.js", "page_bg.wasm", "app.css", "words/en.txt"),
  "a room's page": inBuild("rooms/boot.js", "rooms/copies.js", "rooms/join.css", "rooms/join.js", "rooms/join_bg.wasm"),
};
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
  for (const file of Object.values(COUNTED).flat()) write(file, "");
  write(large, BULK);
  write("bin/rustc", `#!/bin/sh\necho rustc ${rust}`);
  write("bin/wasm-opt", `#!/bin/sh\necho wasm-opt version ${pinned("BINARYEN")}`);
  write("bin/esbuild", `#!/bin/sh\necho ${pinned("ESBUILD")}`);
  const env = { PATH: `${folder}/bin:${process.env.PATH}`, TRUNK_PROFILE: profile, TRUNK_STAGING_DIR: folder };
  return spawnSync("sh", ["scripts/check-size"], { cwd: PROJECT, env, encoding: "utf8" });
}

test("a release build fails if any file that a page starts with takes it past its ceiling", (t) => {
  for (const [page, files] of Object.entries(COUNTED)) {
    for (const file of files) {
      const { status, stderr } = check(t, file);
      assert.equal(status, 1, file);
      assert.match(stderr, new RegExp(`${page} is 100\\d{4} bytes.*\\n.*make it smaller`));
    }
  }
});

test("the app's ceiling counts the page around it too", (t) => {
  for (const file of PAGE) assert.match(check(t, file, { rust: "1.88.0" }).stderr, /the app is 100\d{4} bytes/, file);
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
