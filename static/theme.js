// The theme and the type of the main page and of a room's pages. scripts/join-scripts puts this at the head of
// each one's boot.js, so it runs before the first paint. To change the theme, set `data-theme`.

/* exported loadNumerals */

/** @param {"theme" | "language"} name */
function storedSetting(name) {
  try {
    return localStorage.getItem(`dial2048:${name}`);
  } catch {
    return null; // Storage is blocked.
  }
}

/** The board waits for this, so that its tiles never change face. If it fails, they have the system's. */
function loadNumerals() {
  return document.fonts.load("800 1em Numerals").catch(() => {});
}

(() => {
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  function applyTheme() {
    const { theme } = root.dataset;
    const isDark = theme === "dark" || (theme === "system" && systemIsDark.matches);
    root.toggleAttribute("data-dark", isDark);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", isDark ? "#16141b" : "#fbf9f5");
  }

  root.dataset.theme = storedSetting("theme") ?? "system";
  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
  new MutationObserver(applyTheme).observe(root, { attributeFilter: ["data-theme"] });
})();
