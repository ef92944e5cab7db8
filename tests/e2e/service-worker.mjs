// Ways to watch the service worker from a tab.
import { serve } from "../../tools/server.mjs";
import { eventually } from "./harness.mjs";

export const isCached = (tab) =>
  eventually(() => tab.page.evaluate(() => navigator.serviceWorker.controller?.state), "activated");
export const buildOf = (tab) => tab.page.$eval("script[src]", (script) => script.src.match(/build-\w+/)[0]);

/** Serves `site` until the test ends. */
export async function host(t, site) {
  const server = await serve(site);
  t.after(() => server.close());
  return server;
}

/** A first visit to `site`, up to the moment when it is kept. */
export async function firstVisit(t, device, site, path = "/") {
  const server = await host(t, site);
  const phone = await device(t, { serviceWorkers: "allow", url: server.origin + path });
  const tab = await phone.open("#seed=1");
  await isCached(tab);
  return { server, phone, tab };
}

/** Looks for a new service worker, as a visit does, and waits until it is `activated` or `redundant`. */
export function checkForUpdate(tab) {
  return tab.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
    return installing?.state;
  });
}
