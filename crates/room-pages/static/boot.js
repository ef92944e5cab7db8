// Runs before the first paint of a room's page: applies the theme, then starts the page's wasm.
(() => {
  const root = document.documentElement;
  const wasm = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=preload]"));
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  /** The main page keeps its theme here too. */
  const THEME_KEY = "dial2048:theme";

  /** @template T @param {() => T} use @returns {T | undefined} Nothing where storage is blocked. */
  function tryStorage(use) {
    try {
      return use();
    } catch {
      return undefined;
    }
  }

  /** @param {string} theme */
  function applyTheme(theme) {
    root.dataset.theme = theme;
    root.toggleAttribute("data-dark", theme === "dark" || (theme === "system" && systemIsDark.matches));
  }

  /** Browsers offer this only over HTTPS, or on the server's own computer. They drop it for a hidden page. */
  function stayAwake() {
    if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
  }

  applyTheme(tryStorage(() => localStorage.getItem(THEME_KEY)) ?? "system");
  systemIsDark.addEventListener("change", () => applyTheme(root.dataset.theme ?? "system"));

  addEventListener("DOMContentLoaded", async () => {
    const themes = /** @type {HTMLSelectElement} */ (document.getElementById("theme"));
    themes.value = root.dataset.theme ?? "system";
    themes.addEventListener("change", () => {
      applyTheme(themes.value);
      tryStorage(() => localStorage.setItem(THEME_KEY, themes.value));
    });
    try {
      await Promise.all([wasm_bindgen({ module_or_path: wasm.href }), copies.ready]);
      wasm_bindgen.start();
    } catch (error) {
      document.getElementById("not-loaded")?.removeAttribute("hidden");
      throw error;
    }
    stayAwake();
    document.addEventListener("visibilitychange", stayAwake);
  });
})();
