// The theme and the type of the main page and of a room's pages. scripts/join-scripts puts this at the head of
// each one's boot.js, after NUMERALS, so it runs before the first paint. To change the theme, set `data-theme`.

/* exported loadNumerals */

/** @param {"theme" | "language"} name */
function storedSetting(name) {
  try {
    return localStorage.getItem(`dial2048:${name}`);
  } catch {
    return null; // Storage is blocked.
  }
}

/** The tiles' digits come in this script, so that no tile waits for a file or changes face. */
function loadNumerals() {
  const bytes = Uint8Array.from(atob(NUMERALS), (byte) => byte.charCodeAt(0));
  const face = new FontFace("Numerals", bytes, { weight: "800" });
  document.fonts.add(face);
  // A browser that is set to refuse web fonts draws them in the system's face.
  return face.loaded.catch(() => {});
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
