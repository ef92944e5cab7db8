// What the service worker keeps, what it renews, and what it leaves alone.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { DIST } from "../../tools/server.mjs";
import { buildWith } from "./builds.mjs";
import { eventually, setUp } from "./harness.mjs";
import { buildOf, firstVisit } from "./service-worker.mjs";

const device = setUp();
const visit = (t, site, path) => firstVisit(t, device, site, path);

const fetchText = (tab, file) =>
  tab.page.evaluate(
    (file) =>
      fetch(file).then(
        (answer) => answer.text(),
        () => "unreachable",
      ),
    file,
  );
const fetchFromBuild = async (tab, file) => fetchText(tab, `${await buildOf(tab)}/${file}`);
const keptText = (tab, file) => tab.page.evaluate(async (file) => (await caches.match(file))?.text(), file);

test("an edit of only the page, or of a header, reaches a returning visitor by the next visit", async (t) => {
  const folder = await buildWith(t, {});
  const site = { mounts: { "/": folder }, headers: { "Cache-Control": "max-age=600" } };
  const { tab } = await visit(t, site);

  site.headers["Referrer-Policy"] = "no-referrer";
  await tab.reload();
  await eventually(
    () => tab.page.evaluate(async () => (await caches.match("./")).headers.get("Referrer-Policy")),
    "no-referrer",
  );
  assert.equal((await tab.page.reload()).headers()["referrer-policy"], "no-referrer");

  const page = await readFile(join(folder, "index.html"), "utf8");
  await writeFile(
    join(folder, "index.html"),
    page.replace("<title>", '<meta name="author" content="A school"><title>'),
  );
  await tab.reload();
  await eventually(() => keptText(tab, "./"), /A school/);
  await tab.reload();
  assert.equal(await tab.page.getAttribute("meta[name=author]", "content"), "A school");
});

test("offline, a sub-path opens without its last slash, and has its fonts and a language that was never shown", async (t) => {
  const { server, phone } = await visit(t, { mounts: { "/game/": DIST } }, "/game");
  server.close();
  const tab = await phone.open();
  assert.equal(tab.page.url(), `${server.origin}/game/`);
  assert.match(await fetchFromBuild(tab, "words/zh.txt"), /language-tag = zh/);
  const faces = () => [...document.fonts].map(({ family, status }) => `${family} ${status}`);
  await eventually(() => tab.page.evaluate(faces), ["Figtree loaded", "Numerals loaded"]);
});

test("only the site's own files are answered, not a server's routes beside them", async (t) => {
  const { server, tab } = await visit(t, { mounts: { "/": DIST } });
  const isAnswered = async (file) => {
    const answer = tab.page.waitForResponse(`${server.origin}/${file}`);
    await fetchText(tab, file);
    return (await answer).fromServiceWorker();
  };
  assert.equal(await isAnswered("manifest.webmanifest"), true);
  for (const route of ["api/standings?day=1", "standings", "healthz"])
    assert.equal(await isAnswered(route), false, route);
});
