// Starts the game, or says why it cannot. It follows theme.js.
(() => {
  const root = document.documentElement;
  const build = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** Whether this is a frame with `sandbox` but no `allow-same-origin`. */
  const isSandboxed = origin === "null";
  // In a sandbox even reading it throws, and over plain http it is absent. The game plays without it.
  const workers = isSandboxed ? undefined : navigator.serviceWorker;
  /** The game starts without IndexedDB if that has not answered by then. */
  const RECOVERY_PATIENCE_MS = 2000;

  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

  /**
   * Fetches the words of the language that the page is about to show: a link's, the player's, or the
   * browser's.
   * @returns {Promise<[browserLanguage: string, language: string, words: string]>}
   */
  async function fetchWords() {
    const offered = find("meta[name=languages]").getAttribute("content")?.split(",") ?? [];
    /** @param {(string | null | undefined)[]} tags */
    const firstOffered = (tags) =>
      tags.map((tag) => tag?.toLowerCase().split("-")[0]).find((name) => name && offered.includes(name));
    const browserLanguage = firstOffered([...navigator.languages]) ?? "en";
    const language =
      firstOffered([location.hash.match(/\blang=(\w+)/)?.[1], storedSetting("language")]) ?? browserLanguage;
    const response = await fetch(new URL(`words/${language}.txt`, build));
    // Some hosts answer a missing file with the page.
    if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html"))
      throw new Error(`${response.url} is missing`);
    return [browserLanguage, language, await response.text()];
  }

  /** Compiles the wasm while the page is still being parsed. */
  async function loadGame() {
    const game = await import(new URL("page.js", build).href);
    await game.default();
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, RECOVERY_PATIENCE_MS);
      game.recover_saves().then(() => resolve(clearTimeout(timer)));
    });
    return game;
  }

  /** Holds the keys that are pressed from now on, and returns a function that presses them again. */
  function holdKeys() {
    /** @type {KeyboardEvent[]} */
    const presses = [];
    /** @param {KeyboardEvent} press */
    const hold = (press) => press.repeat || presses.push(press);
    addEventListener("keydown", hold);
    return () => {
      removeEventListener("keydown", hold);
      for (const press of presses) document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", press));
    };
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

  // Only an installed game asks the browser never to erase its data. In a tab, Firefox would ask the player.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist();

  // Sent only when `trunk serve` has replaced a cached release at the same address.
  workers?.addEventListener("message", () => location.reload());

  root.dataset.load = "started";
  const releaseKeys = holdKeys();
  const downloads = Promise.all([loadGame(), fetchWords()]);
  downloads.catch(() => {}); // It is awaited below, where a failure is told.

  // The window's own `load` would also wait for the typeface. A link's events do not bubble.
  const styled = new Promise((resolve) => {
    /** @param {Event} event */
    const hear = ({ target }) => target instanceof HTMLLinkElement && target.rel === "stylesheet" && resolve(target);
    for (const name of ["load", "error"]) document.addEventListener(name, hear, true);
  });

  addEventListener("DOMContentLoaded", async () => {
    await styled;
    if (location.protocol === "file:") return explain("from-file", find(".from-file"));
    try {
      if (find("#load-problem").offsetHeight > 0) throw new Error("style.css is missing");
      const [game, words] = await downloads;
      await loadNumerals();
      game.start_game(...words);
    } catch (error) {
      const reason = find(".not-loaded");
      if (isSandboxed) reason.replaceChildren(/** @type {HTMLTemplateElement} */ (find("#sandboxed")).content);
      explain("failed", reason);
      // A reload may get the same bad file from the HTTP cache. The service worker brings a whole build.
      workers?.addEventListener("controllerchange", () => location.reload());
      throw error;
    } finally {
      requestAnimationFrame(() => setTimeout(() => workers?.register("sw.js").catch(() => {})));
    }
    releaseKeys();
  });
})();
