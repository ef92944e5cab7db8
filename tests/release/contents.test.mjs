// What the packages hold, against what went into them. It runs on the computer that built them.
import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { LAUNCHER, PROGRAM, PROJECT, SERVER_ARCHIVE, SITE_ZIP, TARGET } from "./package.mjs";
import { cleanUp, isForWindows, mingw, run, unpack } from "./package.mjs";

const [site, server] = [await unpack(SITE_ZIP), await unpack(SERVER_ARCHIVE)];
after(cleanUp);

const read = (...path) => readFile(join(...path), "utf8");
const output = async (program, ...args) => (await run(program, args, { cwd: PROJECT, maxBuffer: Infinity })).stdout;

/** Fails unless the file names every crate of others that Cargo links into a package. */
async function assertNamesCrates(file, name, target) {
  const options = ["--package", name, "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none"];
  const tree = await output("cargo", "tree", "--locked", ...options);
  const linked = [...tree.matchAll(/^(?!dial2048)(\S+) v(\S+)/gm)].map(([, name, version]) => `* ${name} ${version}`);
  const text = await read(file);
  const lines = text.split("\n");
  assert.ok(linked.length > 5, tree);
  assert.deepEqual(
    linked.filter((crate) => !lines.includes(crate)),
    [],
  );
  assert.match(text, /Permission is hereby granted/);
  assert.doesNotMatch(text, /^\* (proptest|ureq|wasm-bindgen-test) /m, "only the tests use these");
}

/** Fails unless the folder's README names these works, and exactly the files beside it. */
async function assertDescribes(folder, works) {
  const readme = await read(folder, "README.txt");
  for (const work of works) assert.match(readme, work);
  const named = readme.match(/(?<=\s)[\w.-]+\.(txt|html)\b/g);
  assert.deepEqual([...named, "README.txt"].sort(), (await readdir(folder)).sort());
  assert.match(await read(folder, "rust-standard-library.html"), /The Rust Project Developers/);
}

test("both copies of the site have the licences of what their wasm links, and of the typeface", async () => {
  for (const folder of [join(site, "licences"), join(server, "site/licences")]) {
    await assertNamesCrates(join(folder, "game-crates.txt"), "dial2048", "wasm32-unknown-unknown");
    await assertNamesCrates(join(folder, "room-crates.txt"), "dial2048-room-pages", "wasm32-unknown-unknown");
    await assertDescribes(folder, [/^Rust's standard library 1\./m, /^The typeface Figtree/m]);
    assert.equal(await read(folder, "figtree-OFL.txt"), await read(PROJECT, "static/fonts/OFL.txt"));
    assert.equal(await read(folder, "../LICENSE.txt"), await read(PROJECT, "LICENSE"));
  }
});

test("the server has the licences of what it links", async () => {
  const folder = join(server, "licences");
  await assertNamesCrates(join(folder, "server-crates.txt"), "dial2048-server", TARGET);
  const runtime = { linux: [/^The GNU C Library 2\.\d+,/m, /^GCC/m], windows: [/^The MinGW/m, /^GCC/m], darwin: [] };
  const [system] = TARGET.match(/linux|windows|darwin/);
  await assertDescribes(folder, [/^SQLite/m, /^Rust's standard library 1\./m, ...runtime[system]]);
  assert.equal(await read(server, isForWindows ? "LICENSE.txt" : "LICENSE"), await read(PROJECT, "LICENSE"));
});

test("the site and the server are built with the pinned Rust", async () => {
  const [, pinned] = (await read(PROJECT, "scripts/versions")).match(/^RUST_VERSION=(.*)/m);
  for (const folder of [site, join(server, "site"), server])
    assert.equal((await read(folder, "licences/README.txt")).match(/^Rust's standard library (.*)/m)[1], pinned);
});

test("no file names a folder of the computer that built it", async () => {
  const entries = await readdir(server, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  assert.ok(files.includes(join(server, PROGRAM)));
  for (const file of files) {
    const bytes = await readFile(file);
    for (const path of [`${homedir()}/`, PROJECT, process.env.DIAL2048_TOOLS])
      assert.ok(!bytes.includes(path), `${file} has ${path}`);
  }
});

test("the program needs no library but the system's own", async () => {
  const program = join(server, PROGRAM);
  if (isForWindows) {
    const libraries = (await output(mingw("objdump"), "--private-headers", program)).match(/(?<=DLL Name: ).*/g);
    const ofWindows =
      /^(api-ms-win-.*|advapi32|bcryptprimitives|iphlpapi|kernel32|ntdll|ole32|shell32|userenv|ws2_32)\.dll$/i;
    for (const library of libraries) assert.match(library, ofWindows);
  } else if (TARGET.includes("apple")) {
    const libraries = (await output("otool", "-L", program)).match(/(?<=^\t)\S+/gm);
    for (const library of libraries) assert.match(library, /^\/(usr\/lib|System)\//);
  } else {
    assert.match(await output("readelf", "--dynamic", program), /no dynamic section/);
  }
});

test("Notepad and cmd.exe can read their files", { skip: !isForWindows && "only for Windows" }, async () => {
  const readme = await read(server, "README.txt");
  assert.equal(readme, `\uFEFF${(await read(PROJECT, "packaging/README.txt")).replaceAll("\n", "\r\n")}`);
  const launcher = await read(server, LAUNCHER);
  assert.doesNotMatch(launcher, /[^\r]\n/);
  assert.match(launcher.slice(0, launcher.indexOf("chcp 65001")), /^@echo off[ -~\r\n]+$/);
});
