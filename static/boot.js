// Runs before the first paint: applies the theme, then starts the game or says why it cannot.
(() => {
  const root = document.documentElement;
  const build = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  /** Resolves the chosen theme, which the game keeps in `data-theme`, against the system's. */
  function applyTheme() {
    const theme = root.dataset.theme ?? "system";
    const isDark = theme === "dark" || (theme === "system" && systemIsDark.matches);
    root.toggleAttribute("data-dark", isDark);
    const browserBar = document.querySelector("meta[name=theme-color]");
    browserBar?.setAttribute("content", isDark ? "#17151c" : "#faf6ef");
  }

  /** What can wait until the board has been drawn. */
  function loadTheRest() {
    const href = new URL("sheet.css", build).href;
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
    // Absent over plain http, and refused under `trunk serve`. The game plays without it.
    navigator.serviceWorker?.register("sw.js").catch(() => {});
  }

  try {
    root.dataset.theme = localStorage.getItem("dial2048:theme") ?? "system";
  } catch {
    // Storage is blocked. The game says so itself.
  }
  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
  new MutationObserver(applyTheme).observe(root, { attributeFilter: ["data-theme"] });

  if (location.protocol === "file:") {
    root.dataset.load = "from-file";
    return;
  }
  root.dataset.load = "started";

  // Sent only when `trunk serve` has replaced a cached release at the same address.
  navigator.serviceWorker?.addEventListener("message", () => location.reload());

  addEventListener("DOMContentLoaded", async () => {
    try {
      const page = await import(new URL("page.js", build).href);
      await page.default();
    } catch (error) {
      root.dataset.load = "failed";
      throw error;
    }
    requestAnimationFrame(() => setTimeout(loadTheRest));
  });
})();
