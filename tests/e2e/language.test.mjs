// Languages: which is shown, and which is fetched.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DIST, serve } from "../../tools/server.mjs";
import { eventually, setUp } from "./harness.mjs";
import { isCached } from "./service-worker.mjs";

const device = setUp();
const open = async (t, link, options) => (await device(t, options)).open(link);

test("Chinese comes from the browser, and can be switched, along with a notice on show", async (t) => {
  const tab = await open(t, "", { locale: "zh-CN" });
  await tab.follow("#size=0");
  assert.match(await tab.notice(), /^\p{Script=Han}/u);
  await tab.choose("language", "en");
  assert.match(await tab.notice(), /^Bad link/);
  await tab.reload();
  assert.deepEqual([await tab.page.getAttribute("html", "lang"), await tab.text("undo-text")], ["en", "Undo"]);
});

async function watchWords(t, options) {
  const phone = await device(t, options);
  const fetched = [];
  phone.context.on("request", (request) => fetched.push(...(request.url().match(/(?<=\/words\/)\w+/) ?? [])));
  return { phone, fetched };
}

for (const [locale, link, language, undo] of [
  ["en-GB", "", "en", "Undo"],
  ["zh-TW", "", "zh", "撤销"],
  ["fr-FR", "", "en", "Undo"],
  ["en-US", "#lang=zh", "zh", "撤销"],
  ["zh-CN", "#seed=1&lang=en", "en", "Undo"],
]) {
  test(`a browser in ${locale} that opens "${link}" fetches only ${language}, also at its next visit`, async (t) => {
    const { phone, fetched } = await watchWords(t, { locale });
    const tab = await phone.open(link);
    assert.equal(await tab.text("undo-text"), undo);
    await tab.reload();
    assert.deepEqual([fetched, await tab.text("undo-text")], [[language, language], undo]);
  });
}

test("a language that was never shown can be chosen offline", async (t) => {
  const server = await serve({ mounts: { "/": DIST } });
  t.after(() => server.close());
  const tab = await open(t, "", { serviceWorkers: "allow", url: `${server.origin}/` });
  await isCached(tab);
  server.close();
  await tab.choose("language", "zh");
  await eventually(() => tab.text("undo-text"), "撤销");
  await tab.reload();
  assert.equal(await tab.attribute("root", "lang"), "zh-CN");
});

for (const [fault, answer] of Object.entries({
  "cannot be fetched": (route) => route.abort(),
  "is answered with a page": (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
}))
  test(`a language that ${fault} says so, and the page stays as it was`, async (t) => {
    const tab = await open(t, "");
    await tab.page.route("**/words/*", answer);
    await tab.choose("language", "zh");
    await eventually(tab.notice, /could not be loaded/);
    assert.equal(await tab.text("undo-text"), "Undo");
  });

test("a browser whose language is en-US@posix opens every page that shows a date", async (t) => {
  const init = () =>
    Object.defineProperties(navigator, { language: { value: "en-US@posix" }, languages: { value: ["en-US@posix"] } });
  const tab = await open(t, "#size=3&seed=1", { init });
  await tab.play(Infinity);
  assert.match((await tab.games())[0], /[A-Z][a-z]{2} \d+, \d{4}/);
  await tab.openSheet("games");
  assert.deepEqual([await tab.text("streak"), await tab.notice()], ["Streak: 0", ""]);
});
