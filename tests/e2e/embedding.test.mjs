// The game in a frame of somebody's blog.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, serve } from "../../tools/server.mjs";
import { assertCopies, clipboardOf } from "./clipboard.mjs";
import { PHONE, Tab, eventually, setUp } from "./harness.mjs";

const device = setUp();

async function visitBlog(phone) {
  const page = await phone.context.newPage();
  await page.route("**/blog", (route) => route.fulfill({ contentType: "text/html", body: blogWith(phone.url) }));
  return openBlog(page, `${phone.url}blog`);
}

function blogWith(gameUrl, attributes = "") {
  return `<meta name="viewport" content="width=device-width"><body style="margin: 0; height: 3000px">
    <iframe src="${gameUrl}#seed=1" ${attributes} width="390" height="700" style="border: 0"></iframe>`;
}

async function openBlog(page, url) {
  await page.goto(url);
  const [blog, game] = [new Tab(page), new Tab(page.frames()[1])];
  await game.ready();
  return { blog, game };
}

const html = (body) => ({ headers: { "Content-Type": "text/html" }, body });

/** The game in a frame of another origin's page, as on itch.io. `index` replaces the game's page. */
async function visitPortal(t, phone, { attributes, index }) {
  const answer = (path) => (index && path === "/index.html" ? html(index) : undefined);
  const upload = await serve({ mounts: { "/": DIST }, answer });
  const portal = await serve({ mounts: {}, answer: () => html(blogWith(`${upload.origin}/`, attributes)) });
  t.after(() => [upload, portal].forEach((server) => server.close()));
  return openBlog(await phone.context.newPage(), portal.origin);
}

/** The `sandbox` that docs/hosting.md gives. */
const [SANDBOX] = (await readFile(new URL("../../docs/hosting.md", import.meta.url), "utf8")).match(/sandbox=".+?"/);

test("a second visit resumes the embedded game", async (t) => {
  const phone = await device(t, PHONE);
  const first = await visitBlog(phone);
  await first.game.play(9);
  const before = await first.game.snapshot();
  await first.blog.page.goto(`${phone.url}blank`);
  const { game } = await visitBlog(phone);
  assert.deepEqual([await game.snapshot(), (await game.games()).length], [before, 1]);
});

test("only the board takes swipes, and one beside it scrolls the blog", async (t) => {
  const { blog, game } = await visitBlog(await device(t, PHONE));
  const scrolled = () => blog.page.evaluate(() => scrollY);
  await blog.swipe(await game.centre("#board"), [0, -100]);
  assert.deepEqual([await game.number("moves"), await scrolled()], [1, 0]);
  await blog.swipe(await game.centre("#difficulty"), [0, 60]);
  await blog.swipe(await game.centre("#odds"), [0, -100]);
  await eventually(async () => (await scrolled()) > 0, true);
  assert.deepEqual([await game.number("moves"), await game.level()], [1, 20]);
});

test("the embedded game adds nothing to the blog's history", async (t) => {
  const { blog, game } = await visitBlog(await device(t, PHONE));
  const entries = () => blog.page.evaluate(() => history.length);
  const before = await entries();
  await game.games();
  assert.equal(await entries(), before);
});

test("in a frame that may not use the clipboard, Share, Copy and Copy backup all copy", async (t) => {
  const phone = await device(t);
  const { game } = await visitPortal(t, phone, { attributes: SANDBOX });
  assert.equal(await game.page.evaluate(() => document.featurePolicy.allowsFeature("clipboard-write")), false);
  await assertCopies(game, await clipboardOf(phone, new URL(phone.url).origin));
});

test("with the manual's sandbox, a frame exports a backup", async (t) => {
  const { blog, game } = await visitPortal(t, await device(t), { attributes: SANDBOX });
  await game.openSheet("games");
  const [download] = await Promise.all([blog.page.waitForEvent("download"), game.click("#export")]);
  assert.match(await readFile(await download.path(), "utf8"), /^2048 Dial backup/);
});

test("shared links lead to the address that the host names, and open there", async (t) => {
  const phone = await device(t);
  const page = await readFile(join(DIST, "index.html"), "utf8");
  const index = page.replace(/<meta[^>]*link-address[^>]*>/, `<meta id="link-address" content="${phone.url}">`);
  const { game } = await visitPortal(t, phone, { index });
  await game.play(5);
  const [address, fragment] = (await game.share()).split("#");
  assert.equal(address, phone.url);
  assert.deepEqual(await (await phone.open(`#${fragment}`)).snapshot(), await game.snapshot());
});
