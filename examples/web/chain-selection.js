// Selects one marble, and takes it to its last hole at once or hop by hop.
import { Refusal, refusalOf, refusalToStart } from './refusal.js';

/** @import { Game, Move } from './libmarbles/index.js' */
/** @import { Plan, Selection } from './selection.js' */

/** @implements {Selection} */
export class ChainSelection {
  /** The marble's hole, and each that it has landed in. @type {number[]} */
  cells = [];
  /** @type {Plan | null} */
  hint = null;
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  get prompt() {
    const { cells, move } = this.#game.nextHops(this.cells);
    if (!this.cells.length) return 'Choose a marble to take towards the shaded goal.';
    if (this.cells.length > 1)
      return `Hop on${move ? ', or choose the same hole again to stop' : ': it cannot stop here'}.`;
    return cells.length ? 'Choose its last hole, or go hop by hop.' : 'That marble cannot move.';
  }

  targets() {
    /** @type {Map<number, Plan>} */
    const targets = new Map();
    const reached = new Set(this.cells);
    const paths = [this.cells];
    // Breadth first, so that each hole is shown with a shortest way to it.
    for (const path of paths) {
      const { cells, move } = this.#game.nextHops(path);
      const isNextHop = path.length === this.cells.length + 1;
      if (move || isNextHop) targets.set(path[path.length - 1], this.#plan(path, move));
      for (const cell of cells.filter((next) => !reached.has(next))) {
        reached.add(cell);
        paths.push([...path, cell]);
      }
    }
    return targets;
  }

  /** @param {number} cell */
  choose(cell) {
    const game = this.#game;
    const plan = this.targets().get(cell);
    const colour = game.cells[cell];
    if (plan && !this.#pausesOn(cell)) return plan;
    if (plan) this.cells = plan.path;
    else if (cell === this.cells.at(-1)) this.cells = this.cells.slice(0, -1);
    else if (this.cells.includes(cell)) this.cells.length = this.cells.indexOf(cell) + 1;
    else if (colour !== null && game.board.colours[colour].owner === game.turn) this.cells = [cell];
    else {
      const refusal = this.cells.length
        ? refusalOf(game, [...this.cells, cell]) : refusalToStart(game, cell);
      throw refusal ?? new Refusal('The marble cannot go there from here.', cell);
    }
    this.hint = null;
    return null;
  }

  /** @param {Move} move */
  suggest(move) {
    this.hint = { move, ...this.#game.describe(move) };
    this.cells = this.hint.path.slice(0, 1);
  }

  /** Whether a hole is one hop away, and the player may mean to go on. @param {number} cell */
  #pausesOn(cell) {
    const game = this.#game;
    return cell !== this.hint?.path.at(-1) && game.nextHops(this.cells).cells.includes(cell) &&
      game.nextHops([...this.cells, cell]).cells.length > 0;
  }

  /** @param {number[]} path @param {Move | null} move @returns {Plan} */
  #plan(path, move) {
    if (move) return { move, motions: this.#game.describe(move).motions, path };
    const [from, to] = [path[0], path[path.length - 1]];
    const colour = this.#game.cells[from] ?? 0;
    return { move, motions: [{ colour, from, to, displaced: false }], path };
  }
}
