// A window that takes many sizes in one step, for the tests of layout. It is a frame: that is laid out
// at each size in a few milliseconds, where the browser's own window is also painted and waited for.
import { Tab } from "./harness.mjs";

/** Runs in the page. */
function lookAtEachSize(sizes, looks) {
  const { style } = window.frameElement;
  const seen = sizes.map(([width, height]) => {
    Object.assign(style, { width: `${width}px`, height: `${height}px` });
    const board = document.getElementById("board").getBoundingClientRect().toJSON();
    if (innerWidth !== width || innerHeight !== height) throw new Error(`The window is not ${width}×${height}.`);
    return { width, height, size: `${width}×${height}`, board, faults: looks.flatMap((look) => look()) };
  });
  Object.assign(style, { width: "100%", height: "100%" });
  return seen;
}

/** Runs in the page around the frame. */
function addFrame(address) {
  const frame = Object.assign(document.createElement("iframe"), { src: address });
  frame.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
  document.body.append(frame);
  return new Promise((resolve) => frame.addEventListener("load", () => resolve(frame.focus())));
}

class ResizableTab extends Tab {
  async press(...keys) {
    for (const key of keys) await this.page.page().keyboard.press(key);
  }

  /**
   * Returns, for each size, the board's box and the faults that `looks` find there. A look is a function
   * that runs in the page and returns a list, or such a function and its arguments.
   */
  atEachSize(sizes, ...looks) {
    const source = ([look, ...args]) => `() => (${look})(...${JSON.stringify(args)})`;
    const sources = looks.map((look) => source(Array.isArray(look) ? look : [look]));
    return this.page.evaluate(`(${lookAtEachSize})(${JSON.stringify(sizes)}, [${sources}])`);
  }

  /** What `looks` find at any size, each as a line that names `screen`. */
  faultsAt = async (screen, sizes, ...looks) => listFaults(screen, await this.atEachSize(sizes, ...looks));
}

export const listFaults = (screen, seen) =>
  seen.flatMap(({ size, faults }) => faults.map((fault) => `${screen} at ${size}: ${fault}`));

/** Opens the game on a device. Between looks it has the size of the smallest phone. */
export async function openResizable({ context, url }, link = "") {
  const page = await context.newPage();
  await page.setViewportSize({ width: 320, height: 568 });
  // The game then behaves as it does in a window of its own.
  await page.addInitScript(() => (window.parent = window));
  await page.goto(`${url}blank`);
  await page.evaluate(addFrame, url + link);
  const tab = new ResizableTab(page.frames()[1]);
  await tab.ready();
  return tab;
}
