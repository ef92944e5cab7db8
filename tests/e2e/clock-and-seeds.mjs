// Gives a test the same date and the same random numbers at every run.

/** It is in the past, so a real server, which has the real date, meets no result from the future. */
const START = "2026-04-15T12:00Z";

/** For each test, when it began and how many tabs it has opened on all of its devices. */
const runs = new WeakMap();

/** Runs in the page. It leaves timers alone, and gives way to Playwright's `clock`, which can skip time. */
function shiftDate(offset) {
  if (Date.isFake) return;
  const RealDate = Date;
  window.Date = class extends RealDate {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [RealDate.now() + offset]));
    }
    static now() {
      return RealDate.now() + offset;
    }
  };
}

/** Runs in the page. Each load of each tab has numbers of its own, so no two games share an id. */
function seedRandomValues(tab) {
  // Unlike storage, which tests fill, block and compare, the window's name is not the game's.
  const load = (Number(window.name) || 0) + 1;
  window.name = String(load);
  let count = (tab << 24) + (load << 16);
  const scramble = (word) => Math.imul(word ^ (word >>> 15), 0x9e3779b1);
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (const at of bytes.keys()) bytes[at] = scramble(scramble(scramble(count++))) >>> 24;
    return array;
  };
}

/** Seeds each page that `context` opens, and sets its clock so that the test `t` began at `time`. */
export function giveClockAndSeeds(t, context, time = START) {
  if (!runs.has(t)) runs.set(t, { began: Date.now(), tabs: 0 });
  const run = runs.get(t);
  const install = context.clock.install.bind(context.clock);
  context.clock.install = (options) => install({ time: new Date(time), ...options });
  const newPage = context.newPage.bind(context);
  context.newPage = async () => {
    const tab = ++run.tabs;
    const page = await newPage();
    await page.addInitScript(shiftDate, Date.parse(time) - run.began);
    await page.addInitScript(seedRandomValues, tab);
    return page;
  };
}
