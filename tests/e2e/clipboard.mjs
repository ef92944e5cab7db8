// Checks what really reaches the clipboard.
import assert from "node:assert/strict";
import { eventually } from "./harness.mjs";

/** Returns a function that empties the clipboard and gives what it held, from a page of a secure `origin`. */
export async function clipboardOf({ context }, origin) {
  await context.grantPermissions(["clipboard-read", "clipboard-write"], { origin });
  const page = await context.newPage();
  await page.goto(`${origin}/blank`);
  return () =>
    page.evaluate(async () => {
      const text = await navigator.clipboard.readText();
      await navigator.clipboard.writeText("");
      return text;
    });
}

/** Presses each button that copies. */
export async function assertCopies(tab, takeClipboard) {
  await tab.play(5);
  await tab.openSheet();
  await tab.click("#share");
  await eventually(tab.notice, /./);
  const shared = `${await tab.text("share-line")}\n${await tab.page.inputValue("#share-link")}`;
  assert.deepEqual([await tab.notice(), await tab.focused()], ["Link copied.", "share-link"]);
  assert.equal(await takeClipboard(), shared);

  await tab.click("#copy");
  assert.equal(await takeClipboard(), shared);

  await tab.closeSheet();
  await tab.openSheet("games");
  await tab.click("#games-tab", "#sheet summary", "#copy-backup");
  assert.match(await tab.notice(), /Backup copied/);
  assert.equal(await takeClipboard(), await tab.page.inputValue("#backup-text"));
}
