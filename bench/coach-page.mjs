// The part of the coach benchmark that runs in the browser. Playwright sends each function there
// as text, so none of them can use anything else in this file.

/**
 * @typedef {object} Match
 * @property {number} rules
 * @property {number} level
 * @property {number[]} weights
 * @property {number} goal
 */

/**
 * Rates up, right, down and left on a 4×4 board, given the rank in each cell (0 is empty, 1 is
 * the 2). Higher is better, and the rating of a blocked move is ignored.
 * @typedef {{ rate(ranks: number[], match: Match): Promise<number[]> }} Player
 */

/**
 * Presses Hint in our page, and gives the budget of the question that it would post to the worker.
 * @returns {Promise<number>}
 */
export function overhearBudget() {
  return new Promise((resolve) => {
    Worker.prototype.postMessage = (/** @type {Uint32Array} */ [, budget]) => resolve(budget);
    document.getElementById("hint")?.click();
  });
}

/**
 * Our worker, spoken to as the page does.
 * @param {{ workerUrl: string, budget: number }} options
 * @returns {Promise<Player>}
 */
export async function startOurs({ workerUrl, budget }) {
  const worker = new globalThis.Worker(workerUrl);
  /** @returns {Promise<Uint32Array>} */
  const reply = () =>
    new Promise((resolve, reject) => {
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = (event) => reject(new Error(`${workerUrl}: ${event.message ?? "no load"}`));
    });
  await reply();
  let id = 0;
  return {
    async rate(ranks, { rules, level }) {
      worker.postMessage(Uint32Array.of(id++, budget, rules, level, -1, 4, ...ranks));
      return [...(await reply()).slice(1, 5)];
    },
  };
}

/**
 * ziap/2048-ai. Its page gives each direction an instance in a worker. Here the four instances
 * take turns, which is the same work without the cost of messages.
 * @param {string} wasmUrl
 * @returns {Promise<Player>}
 */
export async function startPeer(wasmUrl) {
  /** @typedef {{ init(): void, evaluate(board: bigint, direction: number): number }} Engine */
  const { WebAssembly, fetch } = globalThis;
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`${wasmUrl}: ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  /** @type {Engine[]} */
  const engines = [];
  while (engines.length < 4) {
    const engine = /** @type {Engine} */ ((await WebAssembly.instantiate(module)).exports);
    engine.init();
    engines.push(engine);
  }
  return {
    async rate(ranks) {
      const board = BigInt(`0x${ranks.map((rank) => rank.toString(16)).join("")}`);
      return engines.map((engine, direction) => engine.evaluate(board, direction));
    },
  };
}

/**
 * Referees one game, until the goal tile is made or no move is left.
 * @param {{ player: Player, match: Match, seed: number }} game
 */
export async function playGame({ player, match, seed }) {
  // SplitMix64.
  let state = BigInt(seed);
  /** @param {number} bound */
  function randomBelow(bound) {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let mixed = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return Number((mixed ^ (mixed >> 31n)) % BigInt(bound));
  }

  /** @param {number[]} ranks */
  function withNewTile(ranks) {
    const empty = [...ranks.keys()].filter((cell) => ranks[cell] === 0);
    const chosen = empty[randomBelow(empty.length)];
    let roll = randomBelow(match.weights.reduce((sum, weight) => sum + weight));
    const newRank = 1 + match.weights.findIndex((weight) => (roll -= weight) < 0);
    return ranks.map((rank, cell) => (cell === chosen ? newRank : rank));
  }

  // For each direction: a corner on the edge moved towards, then the strides to the next line and
  // away from that edge.
  const DIRECTIONS = [
    [0, 1, 4],
    [3, 4, -1],
    [12, 1, -4],
    [0, 4, 1],
  ];

  /**
   * @param {number[]} ranks
   * @param {number[]} direction
   */
  function slide(ranks, [corner, across, inwards]) {
    const slid = ranks.map(() => 0);
    for (let line = 0; line < 4; line++) {
      const cells = [0, 1, 2, 3].map((depth) => corner + line * across + depth * inwards);
      const tiles = cells.map((cell) => ranks[cell]).filter((rank) => rank > 0);
      for (let from = 0, to = 0; from < tiles.length; to++) {
        const merges = tiles[from] === tiles[from + 1];
        slid[cells[to]] = tiles[from] + Number(merges);
        from += merges ? 2 : 1;
      }
    }
    return slid;
  }

  let ranks = withNewTile(withNewTile(Array(16).fill(0)));
  for (let moves = 0; ; moves++) {
    if (2 ** Math.max(...ranks) >= match.goal) return { won: true, moves };
    const slides = DIRECTIONS.map((direction) => slide(ranks, direction));
    const legal = [...slides.keys()].filter((index) => slides[index].join() !== ranks.join());
    if (legal.length === 0) return { won: false, moves };
    const ratings = await player.rate(ranks, match);
    const best = legal.reduce((a, b) => (ratings[b] > ratings[a] ? b : a));
    ranks = withNewTile(slides[best]);
  }
}
