// Share, through the share sheet, the clipboard or neither.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

test("Share uses the share sheet, or else the clipboard, and always shows the link", async (t) => {
  const withSheet = await open(t, "#seed=1", {
    init: () => (navigator.share = async ({ url }) => (window.shared = url)),
  });
  const link = await withSheet.share();
  assert.equal(await withSheet.page.evaluate(() => window.shared), link);

  const tab = await open(t, "#seed=1", {
    permissions: ["clipboard-read", "clipboard-write"],
    init: () => delete Navigator.prototype.share,
  });
  await tab.openSheet();
  await tab.page.click("#share");
  await eventually(tab.notice, "Link copied.");
  const copied = `${await tab.text("share-line")}\n${await tab.page.inputValue("#share-link")}`;
  assert.deepEqual(
    [await tab.page.evaluate(() => navigator.clipboard.readText()), await tab.page.isVisible("#share-link")],
    [copied, true],
  );
});

/** Runs in the page: a share sheet and a clipboard that each answer with the error of this name, or accept. */
function standIn([sheet, clipboard]) {
  window.calls = [];
  const answer = (name, error) => async (what) => {
    window.calls.push([name, what]);
    if (error) throw new DOMException("No.", error);
  };
  navigator.share = answer("sheet", sheet);
  navigator.clipboard.writeText = answer("clipboard", clipboard);
}

async function shareWith(t, errors, options = PHONE) {
  const tab = await open(t, "#seed=1", options);
  await tab.page.evaluate(standIn, errors);
  await tab.play(20);
  await tab.openSheet();
  await tab.click("#share");
  return tab;
}

const calls = (tab) => tab.page.evaluate(() => window.calls);

test("a phone shares a line and the link, and Copy copies both", async (t) => {
  const tab = await shareWith(t, []);
  const [text, url] = [await tab.text("share-line"), await tab.page.inputValue("#share-link")];
  assert.equal(
    text,
    `2048 Dial · Variable 4×4\n${await tab.text("score")} · ${Math.max(...(await tab.cells()))} on Normal · unfinished\n🟨`,
  );
  await tab.click("#copy");
  assert.deepEqual(await calls(tab), [
    ["sheet", { text, url }],
    ["clipboard", `${text}\n${url}`],
  ]);
});

test("a share sheet that refuses gives way to the clipboard, and one that is cancelled does not", async (t) => {
  await eventually((await shareWith(t, ["NotAllowedError"])).notice, "Link copied.");
  const cancelled = await shareWith(t, ["AbortError"]);
  assert.deepEqual([(await calls(cancelled)).length, await cancelled.notice()], [1, ""]);
});

test("when the share sheet and the clipboard refuse, it says to copy the link, which is selected", async (t) => {
  for (const options of [PHONE, {}]) {
    const tab = await shareWith(t, ["NotAllowedError", "NotAllowedError"], options);
    await eventually(tab.notice, /copy it yourself/);
    assert.ok(
      await tab.page.$eval(
        "#share-link",
        (field) => field.matches(":focus") && field.selectionEnd - field.selectionStart === field.value.length,
      ),
    );
  }
});
