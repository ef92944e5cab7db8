// Other builds of the site, made from dist/ without compiling.
import { execFileSync } from "node:child_process";
import { cp, mkdir, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { DIST } from "../../tools/server.mjs";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** dist/ as the build would stamp it with these files added or changed. */
export async function buildWith(t, files) {
  const folder = await mkdtemp(join(tmpdir(), "dial2048-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(DIST, folder, { recursive: true });
  const build = (await readdir(folder)).find((entry) => entry.startsWith("build-"));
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
