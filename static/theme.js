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

/**
 * The board waits for its numerals, so that no tile changes face. If they fail or are too late, it keeps the system's.
 * They are a file of their own, so that the first move need not wait for the letters.
 */
async function loadNumerals() {
  const PATIENCE_MS = 2000;
  const { href } = /** @type {HTMLLinkElement} */ (document.querySelector("[as=font]"));
  const face = new FontFace("Numerals", `url("${href}")`, { weight: "800" });
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    face
      .load()
      .catch(() => {})
      .then(() => resolve(clearTimeout(timer)));
  });
  if (face.status === "loaded") document.fonts.add(face);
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
