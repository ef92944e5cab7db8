// The Daily, on a clock that the test sets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, setUp } from "./harness.mjs";
import { isCached } from "./service-worker.mjs";

const device = setUp();

/** A device in `timezoneId` whose clock starts at `time`. */
async function deviceAt(t, time, timezoneId = "UTC", options = {}) {
  const phone = await device(t, { timezoneId, ...options });
  await phone.context.clock.install({ time: new Date(time) });
  return { ...phone, clock: phone.context.clock };
}

const dailyState = (tab) => tab.attribute("daily", "data-daily");
const comeBack = (tab) => tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const titleOf = (date) => `Daily ${new Date(date).toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" })}`;
const playDaily = (tab) => tab.click("#daily").then(() => tab.play(Infinity));

async function progress(tab) {
  await tab.openSheet("games");
  const [streak, done] = [
    await tab.text("streak"),
    await tab.page.$$eval("#day-rows [data-daily=done]", (days) =>
      days.map((day) => new Date(`${day.ariaLabel.match(/\w+ \d+, \d{4}$/)} UTC`).toISOString().slice(0, 10)),
    ),
  ];
  await tab.closeSheet();
  return { streak, done };
}

test("a week of Dailies is a streak of 7, also after export and import, until a day is missed", async (t) => {
  const phone = await deviceAt(t, "2027-03-01T09:00Z");
  const tab = await phone.open();
  const week = [1, 2, 3, 4, 5, 6, 7].map((day) => `2027-03-0${day}`);
  for (const [index, date] of week.entries()) {
    await phone.clock.setSystemTime(new Date(`${date}T09:00Z`));
    await tab.reload();
    assert.equal(await dailyState(tab), "unplayed");
    await playDaily(tab);
    assert.deepEqual([await tab.text("mode"), await dailyState(tab)], [titleOf(date), "done"]);
    assert.match(await tab.text("next-daily"), new RegExp(`^Streak ${index + 1} · next Daily in 1[45] h`));
  }
  assert.deepEqual(await progress(tab), { streak: "Streak: 7", done: week });
  await tab.openSheet("games");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click("#export")]);

  const laptop = await deviceAt(t, "2027-03-08T23:00Z");
  const other = await laptop.open();
  await other.openSheet("games");
  await other.page.setInputFiles("#import", await download.path());
  await eventually(other.notice, /Backup imported/);
  await other.closeSheet();
  assert.deepEqual(await progress(other), { streak: "Streak: 7", done: week });
  await laptop.clock.fastForward("02:00:00");
  assert.deepEqual(await progress(other), { streak: "Streak: 0", done: week });
});

test("a page that is left open turns over at midnight, and keeps its result", async (t) => {
  const phone = await deviceAt(t, "2027-01-31T23:30Z");
  const tab = await phone.open();
  await playDaily(tab);
  const result = await tab.snapshot();
  await phone.clock.fastForward("31:00");
  await eventually(() => dailyState(tab), "unplayed");
  assert.deepEqual(
    [await tab.snapshot(), await tab.text("next-daily")],
    [result, "Streak 1 · today’s Daily is still to play"],
  );
  await tab.click("#daily");
  assert.deepEqual([await tab.text("mode"), await tab.number("moves-left")], ["Daily Feb 1, 2027", 500]);
});

test("a Daily that is finished after midnight counts for the day on which it began", async (t) => {
  const phone = await deviceAt(t, "2027-01-10T23:30Z");
  const tab = await phone.open("#contest=today");
  await tab.play(10);
  assert.equal(await dailyState(tab), "begun");
  await phone.clock.fastForward("31:00");
  await eventually(() => dailyState(tab), "unplayed");
  await tab.play(Infinity);
  assert.deepEqual([await tab.text("badge"), await progress(tab)], ["", { streak: "Streak: 1", done: ["2027-01-10"] }]);
});

test("the Daily is the local date's in ASCII digits, and one date has the same tiles everywhere", async (t) => {
  const places = [
    ["Pacific/Kiritimati", "th-TH", "2027-02-01"],
    ["Asia/Kathmandu", "ne-NP", "2027-01-31"],
    ["Africa/Cairo", "ar-EG", "2027-01-31"],
    ["Pacific/Pago_Pago", "fa-IR", "2027-01-30"],
  ];
  const games = [];
  for (const [zone, locale, date] of places) {
    const tab = await (await deviceAt(t, "2027-01-31T10:30Z", zone, { locale })).open();
    await tab.click("#daily");
    await tab.play(20);
    assert.equal(await tab.text("mode"), titleOf(date), zone);
    games.push(String(await tab.cells()));
  }
  assert.deepEqual([games[1], new Set(games).size], [games[2], 3]);
});

const CLOCK_CHANGES = [
  ["a day of 23 hours", "America/New_York", "2027-03-14T00:30-05:00", 22],
  ["a day of 25 hours", "America/New_York", "2027-11-07T00:30-04:00", 24],
  ["a midnight that never comes", "America/Havana", "2027-03-13T00:30-05:00", 23],
];

for (const [name, zone, time, hours] of CLOCK_CHANGES) {
  test(`summer time costs no streak, and the wait is right, over ${name}`, async (t) => {
    const phone = await deviceAt(t, time, zone);
    const tab = await phone.open();
    await playDaily(tab);
    assert.match(await tab.text("next-daily"), new RegExp(`next Daily in ${hours} h [23]\\d min`));
    await phone.clock.fastForward(`${hours}:20:00`);
    assert.equal(await dailyState(tab), "done");
    await phone.clock.fastForward("11:00");
    await eventually(() => dailyState(tab), "unplayed");
    await playDaily(tab);
    assert.match(await tab.text("next-daily"), /^Streak 2 /);
  });
}

test("a clock that is set back gives no second first attempt, and loses no day", async (t) => {
  const phone = await deviceAt(t, "2027-05-10T12:00Z");
  const tab = await phone.open();
  const goTo = (date) => phone.clock.setSystemTime(new Date(`${date}T12:00Z`)).then(() => comeBack(tab));
  await playDaily(tab);
  const first = await tab.snapshot();
  await goTo("2027-05-11");
  await playDaily(tab);
  await goTo("2027-05-10");
  await tab.click("#daily");
  assert.deepEqual([await tab.snapshot(), await tab.text("mode")], [first, "Daily May 10, 2027"]);
  await goTo("2027-05-11");
  assert.deepEqual(await progress(tab), { streak: "Streak: 2", done: ["2027-05-10", "2027-05-11"] });
});

test("yesterday's counts, and an earlier day or one that has begun nowhere is practice", async (t) => {
  const tab = await (await deviceAt(t, "2027-05-10T12:00Z")).open("#contest=2027-05-12");
  assert.equal(await tab.text("badge"), "Practice");
  await tab.press("ArrowUp");
  await tab.click("#consent");
  await tab.play(Infinity);
  for (const [day, badge] of [
    [8, "Practice"],
    [9, ""],
  ]) {
    await tab.openSheet("games");
    await tab.click(`#day-rows button:nth-child(${day})`);
    assert.deepEqual([await tab.text("mode"), await tab.text("badge")], [`Daily May ${day}, 2027`, badge]);
    await tab.play(Infinity);
  }
  assert.deepEqual(await progress(tab), { streak: "Streak: 1", done: ["2027-05-09"] });
});

test("two tabs and a reload share the one first attempt, which gets no help", async (t) => {
  const phone = await deviceAt(t, "2027-05-10T12:00Z");
  const [first, second] = [await phone.open(), await phone.open()];
  await first.click("#daily");
  await first.play(15);
  await first.press("u", "?");
  assert.match(await first.notice(), /no undo, hints or autoplay/);
  await first.reload();
  await eventually(() => dailyState(second), "begun");
  await second.click("#daily");
  await eventually(() => second.number("moves-left"), 485);
  await second.play(Infinity);
  await eventually(() => first.snapshot(), await second.snapshot());
  assert.deepEqual([await first.text("badge"), await dailyState(first), (await first.games()).length], ["", "done", 1]);
});

test("offline and by keyboard alone, the Daily is found, finished, named and shared", async (t) => {
  const phone = await deviceAt(t, "2027-05-10T12:00Z", "UTC", { serviceWorkers: "allow" });
  const tab = await phone.open();
  await isCached(tab);
  await phone.context.setOffline(true);
  await tab.reload();
  await tab.tabTo("daily");
  await tab.press("Enter", "+");
  await tab.play(Infinity);
  await tab.tabTo("player");
  await tab.page.keyboard.type("Ada\n");
  await tab.tabTo("result-share");
  await tab.press("Enter");
  assert.match(await tab.text("share-line"), /^2048 Dial · Daily 2027-05-10\n[\d,]+ · streak 1\n🟨+💥$/u);
  assert.match(await tab.page.inputValue(":focus"), /#replay=\w+&id=\d+&by=Ada&contest=2027-05-10&rules=sprint$/);
});
