// Starts the game, or says why it cannot. A first visit plays the opening (crates/opening) until the app has
// arrived, and any other visit waits for the app. scripts/join-scripts puts theme.js and OPENING_WORDS before this.
(() => {
  const root = document.documentElement;
  const build = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** Whether this is a frame with `sandbox` but no `allow-same-origin`. */
  const isSandboxed = origin === "null";
  // In a sandbox even reading it throws, and over plain http it is absent. The game plays without it.
  const workers = isSandboxed ? undefined : navigator.serviceWorker;
  /** Whether the service worker has the whole build, so that the app is only a moment away. */
  const isCached = Boolean(workers?.controller);
  /** The game starts without IndexedDB if that has not answered by then. */
  const RECOVERY_PATIENCE_MS = 2000;
  /** By then a visit does without the opening, or the opening says that its game is not being saved. */
  const DOWNLOAD_PATIENCE_MS = 10_000;
  /** The pauses between tries to fetch the app. The last is repeated. */
  const RETRY_MS = [2000, 4000, 8000, 15_000];
  /** In sessionStorage: the log of an opening that was left before the app came, so that a reload loses no game. */
  const LEFT_LOG = "dial2048:opening";

  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  /** @param {string} file */
  const inBuild = (file) => new URL(file, build).href;
  /** @param {number} ms */
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const keepForOffline = () => workers?.register("sw.js").catch(() => {});

  /** @param {(string | null | undefined)[]} tags */
  const firstOffered = (tags) =>
    tags.map((tag) => tag?.toLowerCase().split("-")[0]).find((name) => name && Object.hasOwn(OPENING_WORDS, name));
  const browserLanguage = firstOffered([...navigator.languages]) ?? "en";
  const language =
    firstOffered([location.hash.match(/\blang=(\w+)/)?.[1], storedSetting("language")]) ?? browserLanguage;

  /** A false alarm only costs the opening. The app reads the link, in the query too if its `#` went astray. */
  const linksToGame = () => /replay|contest|rules|size|seed|board|puzzle|device/i.test(location.search + location.hash);

  /**
   * What `promise` gives, or `undefined` if it fails or takes too long.
   * @template T
   * @param {number} ms
   * @param {Promise<T>} promise
   * @returns {Promise<T | undefined>}
   */
  function within(ms, promise) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      promise.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
    });
  }

  /** Settles once the next frame is painted. A page that is out of sight has no frames. */
  const nextFrame = () => within(200, new Promise(requestAnimationFrame)).then(() => pause(0));

  /**
   * @template T
   * @param {() => T} useStorage
   */
  function unlessBlocked(useStorage) {
    try {
      return useStorage();
    } catch {
      return undefined;
    }
  }

  const leftLog = unlessBlocked(() => sessionStorage[LEFT_LOG]);
  /** @param {(key: string) => boolean} isWanted */
  const hasKey = (isWanted) => unlessBlocked(() => Object.keys(localStorage).some(isWanted));
  const hasPlayedHere = () => hasKey((key) => /^dial2048:v\d/.test(key));
  /** A migration leaves an empty code of version 4 behind, for any tab of an earlier release. */
  const hasEarlierSaves = () =>
    hasKey(
      (key) => /^dial2048:(v2:|game:|tally:|settings|damaged:)/.test(key) && !localStorage[key].startsWith("aqeq"),
    );

  /** @param {string} file */
  async function fetchText(file) {
    const response = await fetch(inBuild(file));
    // Some hosts answer a missing file with the page.
    if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html"))
      throw new Error(`${response.url} is missing`);
    return response.text();
  }

  /** Fetches a wasm and its script side by side. @param {string} name */
  async function loadModule(name, tries = 0) {
    const [module, wasm] = await Promise.all([
      // The browser remembers a module that has failed, so each try has an address of its own.
      import(inBuild(tries > 0 ? `${name}.js?${tries}` : `${name}.js`)),
      fetch(inBuild(`${name}_bg.wasm`)),
    ]);
    await module.default({ module_or_path: wasm });
    return module;
  }

  /** @type {Record<string, ((question: Uint8Array) => Uint8Array) | undefined>} */
  const servers = {};
  let moduleTries = 0;
  /** For src/web/modules.rs. */
  const modules = {
    /** @param {string} name */
    async load(name) {
      servers[name] ??= (await within(DOWNLOAD_PATIENCE_MS, loadModule(name, moduleTries)))?.serve;
      if (!servers[name]) moduleTries++;
      return Boolean(servers[name]);
    },
    /** @type {(name: string, question: Uint8Array) => Uint8Array | undefined} */
    ask: (name, question) => servers[name]?.(question),
  };
  Object.assign(window, { modules });

  /**
   * Fetches all of the app, and returns the function that starts it.
   * @returns {Promise<(openingLog?: string, sceneBegan?: number) => void>}
   */
  async function loadApp(tries = 0) {
    const [app, words, styles] = await Promise.all([
      loadModule("page", tries),
      fetchText(`words/${language}.txt`),
      fetchText("app.css").then((text) => new CSSStyleSheet().replace(text)),
    ]);
    await within(RECOVERY_PATIENCE_MS, new Promise((resolve) => app.recover_saves(resolve)));
    // A game that started without them would look as if all were lost.
    if (hasEarlierSaves() && !(await modules.load("earlier")) && !hasKey((key) => key.startsWith("dial2048:v4")))
      throw new Error("earlier_bg.wasm is missing");
    return (openingLog = leftLog, sceneBegan = undefined) => {
      document.adoptedStyleSheets = [styles];
      app.start_game(browserLanguage, language, words, openingLog, sceneBegan);
      unlessBlocked(() => delete sessionStorage[LEFT_LOG]);
    };
  }

  /** Tries until it works, while the player plays on. @param {() => void} sayAppIsLate */
  async function loadAppBehindOpening(sayAppIsLate) {
    const timer = setTimeout(sayAppIsLate, DOWNLOAD_PATIENCE_MS);
    for (let tries = 0; ; await pause(RETRY_MS[Math.min(tries++, RETRY_MS.length - 1)])) {
      try {
        return await loadApp(tries).finally(() => clearTimeout(timer));
      } catch (error) {
        console.error(error);
        sayAppIsLate();
        // The HTTP cache may keep a bad file. The service worker brings a whole build.
        keepForOffline();
      }
    }
  }

  /** Settles when the page has been parsed and styled. The window's own `load` would also wait for the typeface. */
  async function pageIsReady() {
    const styled = new Promise((resolve) => {
      /** @param {Event} event */
      const hear = ({ target }) => target instanceof HTMLLinkElement && target.rel === "stylesheet" && resolve(target);
      // A link's events do not bubble.
      for (const name of ["load", "error"]) document.addEventListener(name, hear, true);
    });
    await Promise.all([styled, new Promise((resolve) => addEventListener("DOMContentLoaded", resolve))]);
  }

  /**
   * Takes all else off the page, since the styles that would hide it may be what is missing.
   * @param {"from-file" | "failed"} load
   * @param {HTMLElement} reason
   */
  function explain(load, reason) {
    root.dataset.load = load;
    reason.hidden = false;
    find("#load-problem").replaceChildren(find("#load-problem h1"), reason);
    document.body.replaceChildren(find("#load-problem"));
  }

  function sayGameIsComing() {
    find("#status").dataset.coming = "";
    find("#line").textContent = OPENING_WORDS[language].match(/^link-is-coming = (.*)/m)?.[1] ?? "";
  }

  async function start() {
    const hasLink = location.hash.length > 1 || linksToGame();
    const app = isCached || hasLink || leftLog || hasPlayedHere() ? loadApp() : undefined;
    app?.catch(() => {}); // It is awaited below, where a failure is told.
    // index.html preloads the opening for everybody, and a browser warns of a preload that nothing takes.
    if (app) fetch(inBuild("opening_bg.wasm")).catch(() => {});
    const downloading = app ? undefined : within(DOWNLOAD_PATIENCE_MS, loadModule("opening"));
    const numerals = loadNumerals();

    await pageIsReady();
    if (location.protocol === "file:") return explain("from-file", find(".from-file"));
    if (find("#load-problem").offsetHeight > 0) throw new Error("style.css is missing");
    if (linksToGame()) sayGameIsComing();
    const [opening] = await Promise.all([downloading, numerals]);
    if (!opening) return (await (app ?? loadApp()))();

    opening.play(OPENING_WORDS[language]);
    addEventListener("pagehide", () => {
      const log = opening.log();
      if (log?.includes("move-")) unlessBlocked(() => (sessionStorage[LEFT_LOG] = log));
    });
    await nextFrame();
    const startApp = await loadAppBehindOpening(opening.say_app_is_late);
    const [log, sceneBegan, pressed] = opening.hand_over();
    // A link that has been pasted meanwhile brings another game than the one that the press was for.
    const waiting = pressed && !linksToGame() ? find(`#${pressed}`) : undefined;
    startApp(log, sceneBegan);
    waiting?.click();
  }

  // Only an installed game asks the browser never to erase its data. In a tab, Firefox would ask the player.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist();
  if (!isSandboxed) navigator.storage?.persisted().then((isKept) => root.toggleAttribute("data-persisted", isKept));

  // Sent only when `trunk serve` has replaced a cached release at the same address.
  workers?.addEventListener("message", () => location.reload());

  root.dataset.load = "started";
  root.toggleAttribute("data-cached", isCached);
  start()
    .catch((error) => {
      const reason = find(".not-loaded");
      if (isSandboxed) reason.replaceChildren(/** @type {HTMLTemplateElement} */ (find("#sandboxed")).content);
      explain("failed", reason);
      // A reload may get the same bad file from the HTTP cache. The service worker brings a whole build.
      workers?.addEventListener("controllerchange", () => location.reload());
      throw error;
    })
    .finally(() => nextFrame().then(keepForOffline));
})();
