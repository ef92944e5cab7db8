// A middling player for tests and pictures. It reads the board from the page and presses the arrow
// keys, so its games count as unassisted. The same tiles always bring the same game.

/**
 * Runs in the page, and so holds all that it needs.
 * @param {{ moves?: number, until?: string, turnsDial?: boolean }} plan It stops after so many moves, when the
 *   selector `until` finds something, or when play stops.
 */
export function playWell({ moves = Infinity, until = ":not(*)", turnsDial = false }) {
  /** @param {string} key */
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const read = () => [...document.querySelectorAll("#cells td")].map((cell) => Number(cell.textContent) || 0);
  const side = Math.sqrt(read().length);
  const steps = [...Array(side).keys()];
  const rows = steps.map((row) => steps.map((column) => row * side + column));
  const columns = steps.map((column) => steps.map((row) => row * side + column));
  const rowsAndColumns = [...rows, ...columns];
  /** @param {number[][]} lines */
  const reversed = (lines) => lines.map((line) => [...line].reverse());
  const ways = { ArrowLeft: rows, ArrowUp: columns, ArrowRight: reversed(rows), ArrowDown: reversed(columns) };

  /** @param {number[]} board @param {number[][]} lines */
  function slide(board, lines) {
    const after = board.map(() => 0);
    for (const line of lines) {
      const tiles = line.map((cell) => board[cell]).filter(Boolean);
      for (let at = 0; at < tiles.length; at++) {
        if (tiles[at] === tiles[at + 1]) tiles.splice(at, 2, 2 * tiles[at]);
        after[line[at]] = tiles[at];
      }
    }
    return after.some((tile, cell) => tile !== board[cell]) ? after : undefined;
  }

  /** Room is good, and so are lines that only rise or only fall. @param {number[]} board */
  function worth(board) {
    const ranks = board.map((tile) => 31 - Math.clz32(tile || 1));
    const heights = ranks.map((rank) => rank * rank * rank);
    let worth = 50 * board.filter((tile) => !tile).length;
    for (const line of rowsAndColumns) {
      let [up, down] = [0, 0];
      for (let at = 1; at < side; at++) {
        const climb = heights[line[at]] - heights[line[at - 1]];
        if (climb > 0) up += climb;
        else down -= climb;
      }
      worth -= Math.min(up, down);
    }
    return worth;
  }

  /** @param {number[]} board @param {number} depth @returns {{ key?: string, value: number }} */
  function choose(board, depth) {
    /** @type {{ key?: string, value: number }} */
    let best = { value: -1e6 };
    for (const [key, lines] of Object.entries(ways)) {
      const after = slide(board, lines);
      if (!after) continue;
      const empty = [...after.keys()].filter((cell) => !after[cell]);
      /** @param {number} cell @param {number} tile */
      const withTile = (cell, tile) => after.map((old, at) => (at === cell ? tile : old));
      const futures = depth > 0 ? empty.flatMap((cell) => [withTile(cell, 2), withTile(cell, 4)]) : [];
      const values = depth > 0 ? futures.map((future) => choose(future, depth - 1).value) : [worth(after)];
      const value = values.reduce((sum, value) => sum + value) / values.length;
      if (!best.key || value > best.value) best = { key, value };
    }
    return best;
  }

  const dial = /** @type {HTMLInputElement} */ (document.getElementById("difficulty"));
  for (let played = 0; played < moves && !document.querySelector(until); played++) {
    if (!document.querySelector("[data-state=playing], [data-opened]:not([data-state])")) return;
    const board = read();
    const room = board.filter((tile) => !tile).length;
    const [key, end] = room > 4 ? ["+", dial.max] : ["-", dial.min];
    if (turnsDial && room !== 4) for (let notch = 0; notch < 4 && dial.value !== end; notch++) press(key);
    press(choose(board, room < 4 ? 2 : 1).key ?? "");
  }
}
