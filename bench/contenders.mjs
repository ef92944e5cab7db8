// The pages that can be measured, and how to tell what each is showing.

/**
 * @typedef {object} Contender
 * @property {string} url
 * @property {boolean} [keepsAsking] It always has a request open, so the network is never idle.
 * @property {() => boolean} isPlayable Runs in the page: whether tiles are drawn and keys work.
 * @property {() => boolean} isWhole Runs in the page: whether all of the game runs, and not just its opening.
 * @property {() => boolean} answersLink Runs in the page: whether it shows a link's game, or that one is coming.
 * @property {() => string} picture Runs in the page: changes exactly when the board looks different.
 * @property {() => number} score Runs in the page.
 * @property {() => Promise<unknown>} untilKept Runs in the page: settles once a first visit has stored all that it will.
 */

/** @param {string} url @returns {Contender} */
export function ours(url) {
  return {
    url,
    isPlayable: () => document.querySelector("#board[width]") !== null,
    isWhole: () => document.querySelector("#status[data-state] #board[width]") !== null,
    answersLink: () =>
      Boolean(
        document.querySelector("#line:not(:empty)")?.checkVisibility() || document.querySelector("#status[data-state]"),
      ),
    score: () => Number(document.querySelector("#score")?.textContent?.replace(/\D/g, "")),
    untilKept: () => navigator.serviceWorker.ready,
    picture: () => {
      const copy = new OffscreenCanvas(128, 128).getContext("2d", { willReadFrequently: true });
      copy?.drawImage(/** @type {HTMLCanvasElement} */ (document.querySelector("#board")), 0, 0, 128, 128);
      return String(copy?.getImageData(0, 0, 128, 128).data.reduce((hash, byte) => (hash * 31 + byte) | 0, 0));
    },
  };
}

/** The players' page of a live room. @param {string} url @returns {Contender} */
export function roomPage(url) {
  return { ...ours(url), untilKept: async () => {}, keepsAsking: true };
}

/** @param {string} url @returns {Contender} */
export function original(url) {
  const hasTiles = () => document.querySelector(".tile") !== null;
  return {
    url,
    isPlayable: hasTiles,
    isWhole: hasTiles,
    answersLink: hasTiles,
    score: () => Number(document.querySelector(".score-container")?.firstChild?.textContent),
    untilKept: () => document.fonts.ready,
    picture: () => {
      const boxes = [...document.querySelectorAll(".tile-inner")].map((tile) => tile.getBoundingClientRect());
      const visible = boxes.filter((box) => box.width > 0.5);
      const places = visible.map((box) => [box.x, box.y, box.width].map(Math.round).join());
      // A merged tile hides the two that made it until the next key, whose clearing of them shows nothing.
      return [...new Set(places)].sort().join(" ");
    },
  };
}
