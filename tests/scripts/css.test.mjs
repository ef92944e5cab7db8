// The linter that holds the CSS to the browsers of the manual.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import stylelint from "stylelint";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const read = (file) => readFile(join(PROJECT, file), "utf8");

async function complaints(code, file = "styles/new.css") {
  const { results } = await stylelint.lint({ code, codeFilename: join(PROJECT, file), cwd: PROJECT });
  return results[0].warnings.map(({ text }) => text).join("\n");
}

test("the linter's browsers are those that the manual names", async () => {
  const sentence = /needs at least Safari (\S+), Chrome (\S+) or Firefox (\d+)\./;
  const [, safari, chrome, firefox] = (await read("docs/playing.md")).match(sentence);
  const { browserslist } = JSON.parse(await read("package.json"));
  assert.deepEqual(browserslist, [
    `Safari >= ${safari}`,
    `iOS >= ${safari}`,
    `Chrome >= ${chrome}`,
    `Firefox >= ${firefox}`,
  ]);
});

test("CSS that one of them lacks is rejected, in a style sheet or in a page", async () => {
  for (const [declaration, complaint] of [
    ['content: "★" / ""', /content.* too new/],
    ['content: counter(moment)/""', /content.* too new/],
    ["grid-template: 3rem / subgrid", /subgrid.* not supported by Chrome/],
    ["fill: color-mix(in srgb, red 25%, transparent)", /color-mix.* not supported in Chrome/],
    ["mask: radial-gradient(#000, #0000)", /mask.* not supported in Chrome/],
    ["text-decoration: underline dotted", /text-decoration.* too new/],
  ]) {
    assert.match(await complaints(`a { ${declaration} }`), complaint);
    assert.match(await complaints(`<style>a { ${declaration} }</style>`, "examples/new/index.html"), complaint);
  }
});

test("CSS that they all have, or can do without, passes", async () => {
  assert.equal(await complaints('a:has(b)::before { content: "/ "; height: 1dvh; text-wrap: balance }'), "");
});
