// The manual's links, and the source's references to the manual, lead somewhere.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const read = (file) => readFileSync(join(PROJECT, file), "utf8");
const git = (...words) => execFileSync("git", words, { cwd: PROJECT, encoding: "utf8" }).trim().split("\n");

/** As GitHub makes them from the headings. */
const anchorsOf = (file) =>
  [...read(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split("#");
  const file = path ? join(dirname(page), path) : page;
  return existsSync(join(PROJECT, file)) && (!anchor || anchorsOf(file).includes(anchor));
}

test("each link and picture in the manual leads to a file and a heading that exist", () => {
  const links = git("ls-files", "*.md").flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"]+)/g)].map(([, link]) => [page, link]),
  );
  assert.ok(links.length > 100);
  assert.deepEqual(
    links.filter(([page, link]) => !leadsSomewhere(page, link)),
    [],
  );
});

test("each page of the manual that the source names exists", () => {
  const named = git("grep", "--only-matching", "docs/[a-z-]*\\.md", "--", ":!*.md");
  assert.deepEqual(
    named.filter((line) => !existsSync(join(PROJECT, line.split(":")[1]))),
    [],
  );
});
