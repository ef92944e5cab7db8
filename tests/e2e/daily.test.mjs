// The Daily, on a clock that the test sets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, setUp } from "./harness.mjs";
import { isCached } from "./service-worker.mjs";

const device = setUp();

/** A device in `timezoneId` whose clock starts at `time`, and can be moved on. */
async function deviceAt(t, time, timezoneId) {
  const phone = await device(t, { time, timezoneId });
  await phone.context.clock.install();
  return { ...phone, clock: phone.context.clock };
}

const dailyState = (tab) => tab.attribute("daily", "data-daily");
const playDaily = (tab) => tab.click("#daily").then(() => tab.play(Infinity));

test("the Daily is the local date's in ASCII digits, and one date has the same tiles everywhere", async (t) => {
  const places = [
    ["Pacific/Kiritimati", "th-TH", "Feb 1"],
    ["Asia/Kathmandu", "ne-NP", "Jan 31"],
    ["Africa/Cairo", "ar-EG", "Jan 31"],
    ["Pacific/Pago_Pago", "fa-IR", "Jan 30"],
  ];
  const games = [];
  for (const [zone, locale, date] of places) {
    const tab = await (await device(t, { time: "2027-01-31T10:30Z", timezoneId: zone, locale })).open("#contest=today");
    await tab.play(20);
    assert.equal(await tab.heading(), `Daily ${date}`, zone);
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
    // A result that has just come has something else to say.
    await tab.reload();
    assert.match(await tab.text("result-line"), new RegExp(`^Next in ${hours} h [23]\\d min`));
    await phone.clock.fastForward(`${hours}:20:00`);
    assert.equal(await dailyState(tab), "done");
    await phone.clock.fastForward("11:00");
    await eventually(() => dailyState(tab), "unplayed");
    await playDaily(tab);
    assert.deepEqual([await tab.number("streak-days"), await tab.isVisible("streak-days")], [2, true]);
  });
}

test("offline and by keyboard alone, the Daily is found, finished, named and shared", async (t) => {
  const phone = await device(t, { time: "2027-05-10T12:00Z", serviceWorkers: "allow" });
  const tab = await phone.open();
  await isCached(tab);
  await phone.context.setOffline(true);
  await tab.reload();
  await tab.tabTo("daily");
  await tab.press("Enter", "+");
  await tab.play(Infinity);
  await tab.tabTo("more");
  await tab.press("Enter");
  await tab.tabTo("player");
  await tab.page.keyboard.type("Ada\n");
  await tab.press("Escape");
  await tab.tabTo("result-share");
  await tab.press("Enter");
  assert.match(await tab.text("share-line"), /^2048 Dial · Daily 2027-05-10\n[\d,]+ · streak 1\n🟨+💥$/u);
  assert.match(await tab.page.inputValue(":focus"), /#replay=\w+&id=\d+&by=Ada&contest=2027-05-10&rules=sprint$/);
});
