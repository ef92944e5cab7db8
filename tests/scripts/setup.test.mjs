// The set-up scripts, on a computer whose tools are missing or wrong. Downloads come from a local host.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { serve } from "../../tools/server.mjs";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const [, BINDGEN] = (await readFile(join(PROJECT, "Cargo.lock"), "utf8")).match(/"wasm-bindgen"\nversion = "(.*)"/);
const [, RUST] = (await readFile(join(PROJECT, "scripts/versions"), "utf8")).match(/^RUST_VERSION=(.*)/m);
const ARCHITECTURE = { x64: "x86_64", arm64: "aarch64" }[process.arch];
const BINDGEN_BUILD = `wasm-bindgen-${BINDGEN}-${ARCHITECTURE}-${process.platform === "darwin" ? "apple-darwin" : "unknown-linux-musl"}`;

/** This computer with an empty tool cache, and with shell scripts that stand in for some commands. */
async function computer(t, commands = {}) {
  const home = await mkdtemp(join(tmpdir(), "dial2048-"));
  const github = await serve({ mounts: { "/": join(home, "github") } });
  t.after(() => rm(home, { recursive: true }).then(github.close));
  const write = async (file, content) => {
    await mkdir(dirname(join(home, file)), { recursive: true });
    await writeFile(join(home, file), content, { mode: 0o755 });
  };
  const record = `echo "\${0##*/} $*" >>"${home}/installs"`;
  await write("installs", "");
  for (const [name, body] of Object.entries({ cargo: record, micromamba: record, ...commands }))
    await write(`bin/${name}`, `#!/bin/sh\n${body}\n`);
  const env = {
    ...process.env,
    PATH: `${home}/bin:${process.env.PATH}`,
    DIAL2048_TOOLS: join(home, "tools"),
    DIAL2048_GITHUB: github.origin,
    no_proxy: "127.0.0.1",
  };
  return {
    home,
    github,
    write,
    installs: () => readFile(join(home, "installs"), "utf8"),
    run: (command, more) => promisify(execFile)("bash", ["-c", command], { cwd: PROJECT, env: { ...env, ...more } }),
  };
}

/** A computer with an old wasm-bindgen, whose makers offer the right one. */
async function withOldBindgen(t, checksumOf) {
  const pc = await computer(t, { "wasm-bindgen": "echo wasm-bindgen 0.2.1" });
  await pc.write(`${BINDGEN_BUILD}/wasm-bindgen`, `#!/bin/sh\necho wasm-bindgen ${BINDGEN}\n`);
  await pc.write(`${BINDGEN_BUILD}/wasm-bindgen-test-runner`, "#!/bin/sh\n");
  const archive = `github/wasm-bindgen/wasm-bindgen/releases/download/${BINDGEN}/${BINDGEN_BUILD}.tar.gz`;
  await pc.write(archive, "");
  await pc.run(`cd "${pc.home}" && tar -czf ${archive} ${BINDGEN_BUILD}`);
  const checksum = createHash("sha256").update(checksumOf ?? (await readFile(join(pc.home, archive))));
  await pc.write(`${archive}.sha256sum`, `${checksum.digest("hex")}  ${BINDGEN_BUILD}.tar.gz\n`);
  return pc;
}

/** A computer with a newer Rust than the pinned one. Trunk and Cargo only say which Rust they would build with. */
async function withNewerRust(t, commands) {
  const rustc = (version) =>
    `case $1 in --version) echo "rustc ${version}" ;; -vV) echo host: a-b-c ;; *) echo / ;; esac`;
  const build = `[ "$1" != build ] || { echo "\${0##*/} builds with $(\${RUSTC:-rustc} --version)" >&2; exit 1; }`;
  const pc = await computer(t, {
    rustc: rustc("1.999.0"),
    cargo: build,
    trunk: `${build}; echo trunk 0.21.0`,
    micromamba: `case $* in *" rust=${RUST} "*) cp -R "\${0%/bin/*}/forge" "$DIAL2048_TOOLS" ;; esac`,
    ...commands,
  });
  await pc.write("forge/conda/bin/rustc", `#!/bin/sh\n${rustc(RUST)}\n`);
  return pc;
}

test("wasm-bindgen comes from its makers, and nothing is compiled", async (t) => {
  const pc = await withOldBindgen(t);
  const { stdout } = await pc.run("scripts/install && . scripts/env && wasm-bindgen --version");
  assert.deepEqual([stdout, await pc.installs()], [`wasm-bindgen ${BINDGEN}\n`, ""]);
});

test("a download without its published checksum is not used", async (t) => {
  const pc = await withOldBindgen(t, "another file");
  assert.match((await pc.run("scripts/install")).stderr, /does not have its published checksum/);
  assert.equal(existsSync(join(pc.home, "tools/cargo/bin/wasm-bindgen")), false);
  assert.match(await pc.installs(), /^cargo install .* wasm-bindgen-cli/);
});

test("wasm-bindgen is compiled when its makers cannot be reached", async (t) => {
  const pc = await withOldBindgen(t);
  pc.github.close();
  await pc.run("scripts/install");
  assert.match(await pc.installs(), /^cargo install .* wasm-bindgen-cli/);
});

test("Trunk comes from conda-forge, and is compiled only if that fails", async (t) => {
  const trunk = "echo trunk 0.17.0";
  const withConda = await computer(t, { trunk });
  await withConda.run("scripts/install");
  assert.match(await withConda.installs(), /^micromamba create .* trunk=\S+\n$/);
  const without = await computer(t, { trunk, micromamba: "exit 1" });
  await without.run("scripts/install");
  assert.match(await without.installs(), /^cargo install .* trunk --version/);
});

test("an old wasm-opt is replaced, and stops a release build until it is", async (t) => {
  const pc = await computer(t, { "wasm-opt": "echo wasm-opt version 108" });
  await pc.run("scripts/install");
  assert.match(await pc.installs(), /^micromamba create .* binaryen=\d+\n$/);
  await assert.rejects(pc.run("scripts/check-wasm-opt", { TRUNK_PROFILE: "release" }), /needs version \d+ of wasm-opt/);
});

test("another esbuild is replaced, and until it is a release is left as it was built", async (t) => {
  const pc = await computer(t, { esbuild: "echo 0.1.0" });
  await pc.run("scripts/install");
  assert.match(await pc.installs(), /^micromamba create .* esbuild=[\d.]+\n$/);
  const { stderr } = await pc.run("scripts/minify", { TRUNK_PROFILE: "release", TRUNK_STAGING_DIR: "/nowhere" });
  assert.match(stderr, /the site is not minified/);
});

test("scripts that were checked out with core.autocrlf run", async (t) => {
  const pc = await computer(t);
  await pc.run(`git -c core.autocrlf=true checkout-index --prefix="${pc.home}/clone/" scripts/package`);
  await assert.rejects(pc.run(`"${pc.home}/clone/scripts/package"`), /Usage: scripts\/package OUTDIR/);
});

test("the tests are not set up without a Chinese font", { skip: process.platform !== "linux" }, async (t) => {
  const pc = await computer(t, { "fc-list": "", "apt-get": "exit 1" });
  await assert.rejects(pc.run("scripts/install test"), /need a Chinese font.*fonts-noto-cjk/);
});

test("scripts/package names a target that it cannot build, and writes nothing", async (t) => {
  const pc = await computer(t);
  await assert.rejects(pc.run(`scripts/package --target amiga "${pc.home}/out"`), {
    code: 2,
    stderr: /and x86_64-pc-windows-gnu, not for `amiga`/,
  });
  assert.deepEqual([existsSync(join(pc.home, "out")), await pc.installs()], [false, ""]);
});

test("a package is built with the pinned Rust, and anything else with the computer's own", async (t) => {
  const pc = await withNewerRust(t);
  await assert.rejects(pc.run("scripts/build"), /trunk builds with rustc 1\.999\.0/);
  const pinned = (tool) => ({ stderr: new RegExp(`${tool} builds with rustc ${RUST}\n`) });
  const RUSTC = join(pc.home, "bin/rustc");
  await assert.rejects(pc.run(`scripts/package "${pc.home}/out"`, { RUSTC }), pinned("trunk"));
  await assert.rejects(pc.run(`scripts/build-server a-b-c "${pc.home}/out"`), pinned("cargo"));
});

test("no package is built where the pinned Rust cannot be had", async (t) => {
  const pc = await withNewerRust(t, { micromamba: "exit 1" });
  await assert.rejects(pc.run(`scripts/package "${pc.home}/out"`), ({ stderr }) => {
    assert.ok(stderr.includes(`a package is built with Rust ${RUST}`), stderr);
    return !stderr.includes("builds with");
  });
});

test("scripts/test names a flag or a part that it does not have, and runs nothing", async (t) => {
  const pc = await computer(t);
  for (const unknown of ["--fast", "browser"]) {
    await assert.rejects(pc.run(`scripts/test native ${unknown}`), {
      code: 2,
      stderr: new RegExp(`no flag or part called \`${unknown}\`.\nUsage: `),
    });
  }
  assert.equal(await pc.installs(), "");
});
