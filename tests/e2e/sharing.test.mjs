// Share, through the share sheet, the clipboard or neither.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, setUp } from "./harness.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

test("Share uses the share sheet, or else the clipboard, and always shows the link", async (t) => {
  const withSheet = await open(t, "#seed=1", { init: () => (navigator.share = async ({ url }) => (window.shared = url)) });
  const link = await withSheet.share();
  assert.equal(await withSheet.page.evaluate(() => window.shared), link);

  const tab = await open(t, "#seed=1", { permissions: ["clipboard-read", "clipboard-write"], init: () => delete Navigator.prototype.share });
  await tab.openSheet();
  await tab.page.click("#share");
  await eventually(tab.notice, "Link copied.");
  const copied = `${await tab.text("share-line")}\n${link}`;
  assert.deepEqual([await tab.page.evaluate(() => navigator.clipboard.readText()), await tab.page.isVisible("#share-link")], [copied, true]);
});
