// Starts the wasm of a room's page, and wires its choice of theme. It follows static/theme.js.
(() => {
  const root = document.documentElement;
  const wasm = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=preload]"));
  const numerals = loadNumerals();

  /** Browsers offer this only over HTTPS, or on the server's own computer. They drop it for a hidden page. */
  function stayAwake() {
    if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
  }

  addEventListener("DOMContentLoaded", async () => {
    const themes = /** @type {HTMLSelectElement} */ (document.getElementById("theme"));
    themes.value = root.dataset.theme ?? "system";
    themes.addEventListener("change", () => {
      root.dataset.theme = themes.value;
      try {
        localStorage.setItem("dial2048:theme", themes.value);
      } catch {
        // Storage is blocked, so the choice lasts until the page is closed.
      }
    });
    try {
      await Promise.all([wasm_bindgen({ module_or_path: wasm.href }), copies.ready, numerals]);
      wasm_bindgen.start();
    } catch (error) {
      document.getElementById("not-loaded")?.removeAttribute("hidden");
      throw error;
    }
    stayAwake();
    document.addEventListener("visibilitychange", stayAwake);
  });
})();
