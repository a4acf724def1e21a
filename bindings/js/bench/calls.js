// Usage: node bindings/js/bench/calls.js
// The cost of listing moves, playing and searching. Build the package first.
import { Board, Bot, Game, State } from 'libmarbles';

const RULES = ['abalone:layout=belgian-daisy', 'chinese-checkers'];
const POSITIONS = 2000;
const LONGEST_SAMPLE_GAME = 200;
const LONGEST_GAME = 300;
const NODE_BUDGET = 20000;
const ROUNDS = 15;
const SECONDS_A_TIMING = 0.1;

/** Distinct positions from games of the level 1 bot against itself. @param {Board} board */
function playedStates(board) {
  /** @type {Set<string>} */
  const positions = new Set();
  for (let seed = 1; positions.size < POSITIONS; seed++) {
    const game = new Game(board);
    const bot = new Bot({ level: 1, seed });
    for (; !game.isOver && game.ply < LONGEST_SAMPLE_GAME; game.play(bot.suggest(game).move))
      positions.add(game.position);
    bot.dispose();
  }
  return [...positions].slice(0, POSITIONS).map((position) => new State(board, position));
}

/**
 * @param {Board} board @param {number} games
 * @param {(state: State, seed: number) => number} play Returns its plies.
 */
function playFromStart(board, games, play) {
  let plies = 0;
  for (let seed = 1; seed <= games; seed++) {
    const state = new State(board);
    plies += play(state, seed);
    state.dispose();
  }
  return plies;
}

/** @param {State} state @param {number} seed */
function playListedMoves(state, seed) {
  let plies = 0;
  for (; plies < LONGEST_GAME && !state.isOver; plies++) {
    const moves = state.legalMoves();
    seed = (seed * 16807) % 2147483647;
    state.play(moves[seed % moves.length]);
  }
  return plies;
}

/** Each returns the number of calls, plies or nodes that it made. @param {Board} board */
function workloads(board) {
  const states = playedStates(board);
  const searched = states.filter((_, i) => i % 100 === 50);
  const bot = new Bot({ level: 5, nodes: NODE_BUDGET });
  return {
    'legalMoves(), calls': () => states.filter((state) => state.legalMoves().at(-1)?.text).length,
    'legalMoves() and play(), plies': () => playFromStart(board, 5, playListedMoves),
    'playout(), plies': () =>
      playFromStart(board, 200, (state, seed) => state.playout(seed, LONGEST_GAME).plies),
    'suggest(), nodes': () => searched.reduce((sum, state) => sum + bot.suggest(state).nodes, 0),
  };
}

/** The CPU time of all threads, so that it includes the collector's. */
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** @param {() => number} pass */
function rateOf(pass) {
  const started = cpuSeconds();
  let work = 0;
  while (cpuSeconds() - started < SECONDS_A_TIMING) work += pass();
  return work / (cpuSeconds() - started);
}

for (const rules of RULES) {
  console.log(`\n${rules}, a second`);
  for (const [name, pass] of Object.entries(workloads(new Board(rules)))) {
    const rates = Array.from({ length: ROUNDS }, () => rateOf(pass)).sort((a, b) => a - b);
    console.log(name.padEnd(31), Math.round(rates[ROUNDS >> 1]).toLocaleString('en').padStart(12));
  }
}
