// What calls.js times. It imports this file once for each package, so that the JavaScript engine
// optimises each copy for one package's classes, as it would in a program.

/**
 * @typedef {typeof import('libmarbles')} Package
 * @typedef {{ rules: string, positions: string[] }} Sample
 * @typedef {(marbles: Package, sample: Sample) => () => number} Workload
 *   Prepares a pass, which returns the number of calls, plies or nodes that it made.
 */

const LONGEST_GAME = 300;
const NODE_BUDGET = 20000;

/** @param {Package} marbles @param {Sample} sample */
function statesOf({ Board, State }, { rules, positions }) {
  const board = new Board(rules);
  return positions.map((position) => new State(board, position));
}

/**
 * @param {Package} marbles @param {string} rules @param {number} games
 * @param {(state: import('libmarbles').State, seed: number) => number} play Returns its plies.
 */
function gamesFromStart({ Board, State }, rules, games, play) {
  const board = new Board(rules);
  return () => {
    let plies = 0;
    for (let seed = 1; seed <= games; seed++) {
      const state = new State(board);
      plies += play(state, seed);
      state.dispose();
    }
    return plies;
  };
}

/** @type {Record<string, Workload>} */
export const WORKLOADS = {
  'legalMoves(), calls'(marbles, sample) {
    const states = statesOf(marbles, sample);
    return () => states.filter((state) => state.legalMoves().at(-1)?.text).length;
  },

  'legalMoves() and play(), plies': (marbles, { rules }) =>
    gamesFromStart(marbles, rules, 5, (state, seed) => {
      let plies = 0;
      for (; plies < LONGEST_GAME && !state.isOver; plies++) {
        const moves = state.legalMoves();
        seed = (seed * 16807) % 2147483647;
        state.play(moves[seed % moves.length]);
      }
      return plies;
    }),

  'playout(), plies': (marbles, { rules }) =>
    gamesFromStart(marbles, rules, 200, (state, seed) => state.playout(seed, LONGEST_GAME).plies),

  'suggest(), nodes'(marbles, sample) {
    const positions = sample.positions.filter((_, i) => i % 100 === 50);
    const states = statesOf(marbles, { ...sample, positions });
    const bot = new marbles.Bot({ level: 5, nodes: NODE_BUDGET });
    return () => states.reduce((nodes, state) => nodes + bot.suggest(state).nodes, 0);
  },
};
