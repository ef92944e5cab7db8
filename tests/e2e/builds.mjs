// Other builds of the site, made from dist/ without compiling, and uploads that are not whole.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { DIST } from "../../tools/server.mjs";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const buildIn = (folder) => readdirSync(folder).find((entry) => entry.startsWith("build-"));

/** dist/ as the build would stamp it with these files added or changed. */
export async function buildWith(t, files) {
  const folder = await mkdtemp(join(tmpdir(), "dial2048-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(DIST, folder, { recursive: true });
  const build = buildIn(folder);
  await rename(join(folder, build), join(folder, "this-build"));
  const page = (await readFile(join(folder, "index.html"), "utf8")).replaceAll(build, "this-build");
  for (const [file, content] of Object.entries({
    "index.html": page,
    "sw.js": await readFile(inProject("static/sw.js")),
    ...files,
  })) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), content);
  }
  execFileSync("sh", [inProject("scripts/stamp-build")], { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}

const TYPES = { js: "text/javascript", css: "text/css", html: "text/html" };
const FAULTS = {
  missing: () => ({ status: 404 }),
  "cut short": (folder, path) => {
    const whole = readFileSync(join(folder, path));
    return { type: TYPES[path.split(".").pop()], body: whole.subarray(0, whole.length / 2) };
  },
  "answered with the page": (folder) => ({ type: TYPES.html, body: readFileSync(join(folder, "index.html")) }),
};

/** A site's `answer` that spoils one file of `folder`. If it is a build's, browsers may keep the bad copy for a year. */
export const spoil = (folder, file, fault) => (path) => {
  if (!path.endsWith(file)) return undefined;
  const { status, type = "application/octet-stream", body } = FAULTS[fault](folder, path);
  const caching = path.startsWith("/build-") ? "max-age=31536000, immutable" : "no-cache";
  return { status, headers: { "Content-Type": type, "Cache-Control": caching }, body };
};
