// Turns chosen cells into moves. What may be selected, and where it may go, is the library's word.

/** @import { Game, Move } from './libmarbles/index.js' */

export class Selection {
  /** @type {number[]} */
  cells = [];
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** The selection's moves, each under the farthest cell that it takes a marble to. */
  targets() {
    return new Map(this.#game.legalMoves(this.cells).flatMap((move) => {
      const ends = this.#moved(move).flatMap(({ to }) => to ?? []);
      const [farthest] = ends.sort((a, b) => this.#remoteness(b) - this.#remoteness(a));
      return ends.length ? [/** @type {const} */ ([farthest, move])] : [];
    }));
  }

  /**
   * Returns the move that a cell completes, or else changes the selection, or else throws the
   * library's reason against going there.
   * @param {number} cell
   */
  choose(cell) {
    const game = this.#game;
    const move = this.targets().get(cell);
    if (move) return move;
    const colour = game.cells[cell];
    const group = this.#smallestGroup([...this.cells, cell]);
    if (this.cells.includes(cell)) this.cells = [];
    else if (group) this.cells = group;
    else if (colour !== null && game.board.colours[colour].owner === game.turn) this.cells = [cell];
    else {
      const meant = game.parseMove(this.#attempt(cell));
      const marbles = this.#marbles(meant);
      if (marbles.length === this.cells.length && marbles.every((i) => this.cells.includes(i)))
        return meant;
      this.cells = marbles; // It is legal with other marbles, so offer those.
    }
    return null;
  }

  /** @param {Move} move */
  #moved(move) {
    return this.#game.describe(move).motions.filter(({ displaced }) => !displaced);
  }

  /** @param {Move} move */
  #marbles(move) {
    return this.#moved(move).map(({ from }) => from).sort((a, b) => a - b);
  }

  /** The fewest marbles that include these and can move together. @param {number[]} cells */
  #smallestGroup(cells) {
    return this.#game.legalMoves()
      .map((move) => this.#marbles(move))
      .filter((group) => cells.every((cell) => group.includes(cell)))
      .sort((a, b) => a.length - b.length)
      .at(0);
  }

  /** @param {number} a @param {number} b */
  #distance(a, b) {
    const { cells } = this.#game.board;
    return Math.hypot(cells[a].x - cells[b].x, cells[a].y - cells[b].y);
  }

  /** @param {number} cell */
  #remoteness(cell) {
    return this.cells.reduce((sum, selected) => sum + this.#distance(selected, cell), 0);
  }

  /** Text for taking the selection to a cell, for the library to judge. @param {number} cell */
  #attempt(cell) {
    const { cells } = this.#game.board;
    const order = [...this.cells].sort((a, b) => this.#distance(a, cell) - this.#distance(b, cell));
    const [near, far] = [order[0], order[order.length - 1]];
    let named = [cell, cells[cell].neighbours.find((next) => next !== null) ?? cell];
    if (order.length) {
      const bend = this.#distance(far, near) + this.#distance(near, cell);
      named = bend - this.#distance(far, cell) < 0.001 ? [far, cell] : [near, far, cell];
    }
    return named.map((index) => cells[index].name).join(' ');
  }
}
