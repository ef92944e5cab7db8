// Ways to watch the service worker from a tab.
import { eventually } from "./harness.mjs";

export const isCached = (tab) =>
  eventually(() => tab.page.evaluate(() => navigator.serviceWorker.controller?.state), "activated");
export const buildOf = (tab) => tab.page.$eval("script[src]", (script) => script.src.match(/build-\w+/)[0]);

/** Looks for a new service worker, as a visit does, and waits for it to take over or fail. */
export function checkForUpdate(tab) {
  return tab.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
  });
}
