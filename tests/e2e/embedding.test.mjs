// The game in a frame of somebody's blog.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Tab, eventually, setUp } from "./harness.mjs";

const device = setUp();

async function visitBlog(phone) {
  const page = await phone.context.newPage();
  const body = `<meta name="viewport" content="width=device-width"><body style="margin: 0; height: 3000px">
    <iframe src="${phone.url}#seed=1" width="390" height="700" style="border: 0"></iframe>`;
  await page.route("**/blog", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${phone.url}blog`);
  const [blog, game] = [new Tab(page), new Tab(page.frames()[1])];
  await game.ready();
  return { blog, game };
}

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
