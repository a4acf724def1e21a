// Selects marbles that move together, in any order, and then where they go.
import { Refusal, refusalOf, refusalToStart } from './refusal.js';

/** @import { Game, Move } from './libmarbles/index.js' */
/** @import { Plan, Selection } from './selection.js' */

/** The reasons that speak against the marbles themselves, wherever they might go. */
const NO_COLUMN = ['no_marble', 'not_your_marble', 'not_in_line', 'too_many_marbles'];
/** What two of them mean for a cell between the marbles that were clicked.
 * @type {Record<string, string | undefined>} */
const GAPS = {
  no_marble: 'A line may have no gap.',
  not_your_marble: 'A line may have no gap, and a marble between is not yours.',
};

/** @implements {Selection} */
export class ColumnSelection {
  /** The marbles that were clicked, and any between them, in order. @type {number[]} */
  cells = [];
  /** @type {Plan | null} */
  hint = null;
  /** The marble that the last click could not add. @type {number | null} */
  #refused = null;
  #game;
  /** The marbles of each legal move. */
  #columns;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#columns = game.legalMoves().map((move) => this.#marblesOf(move));
  }

  get prompt() {
    const { cells } = this;
    if (!cells.length) return 'Choose the marbles to move.';
    const canGrow = this.#columnsWith(cells).some(({ length }) => length > cells.length);
    const these = cells.length > 1 ? `These ${cells.length} marbles` : 'This marble';
    if (this.#plans().length)
      return `${these} will move. Choose an arrowhead${canGrow ? ', or add a marble' : ''}.`;
    return `${these} cannot move${canGrow ? ' alone. Add another of yours' : ''}.`;
  }

  /** A cell that two moves would both fill stands for neither, unless one is the hint. */
  targets() {
    const arrivals = this.#arrivals(this.#plans());
    const unshared = arrivals.filter(([cell]) => arrivals.filter(([c]) => c === cell).length === 1);
    return new Map([...unshared, ...this.#arrivals(this.hint ? [this.hint] : [])]);
  }

  /** @param {number} cell */
  choose(cell) {
    const plan = this.targets().get(cell);
    if (plan) return plan;
    const insists = cell === this.#refused;
    this.#refused = null;
    // That drops an end. A marble between others stays, so that it may be clicked last.
    if (this.cells.includes(cell)) this.#select(this.cells.filter((other) => other !== cell));
    else if (!this.#maySelect(cell)) throw this.#refusalToGo(cell);
    else if (insists) this.#select([cell]);
    else this.#add(cell);
    return null;
  }

  /** @param {Move} move */
  suggest(move) {
    this.#select(this.#marblesOf(move));
    this.hint = { move, ...this.#game.describe(move) };
  }

  /** @param {number[]} clicked */
  #select(clicked) {
    this.cells = this.#span(clicked);
    this.hint = null;
  }

  /** @param {number} cell */
  #add(cell) {
    const clicked = [...this.cells, cell];
    const refusal = this.#refusalToJoin(clicked, cell);
    if (!refusal) return this.#select(clicked);
    this.#refused = cell;
    const reason = (!clicked.includes(refusal.cell) && GAPS[refusal.code]) || refusal.message;
    throw new Refusal(`${reason} Choose that marble again to start from it.`, cell);
  }

  /** Marbles may be selected together even where they have no move, as on the way to a longer
   * column. @param {number[]} clicked @param {number} cell */
  #refusalToJoin(clicked, cell) {
    if (clicked.length === 1 || this.#columnsWith(clicked).length) return null;
    const span = this.#span(clicked);
    if (!clicked.every((marble) => span.includes(marble)))
      return new Refusal('That marble is not in line with the chosen ones.', cell);
    const ends = [span[0], span[span.length - 1]];
    return this.#game.board.cells[ends[0]].neighbours
      .map((next) => (next === null ? null : refusalOf(this.#game, [...ends, next])))
      .find((refusal) => refusal && NO_COLUMN.includes(refusal.code));
  }

  /** @param {number} cell */
  #refusalToGo(cell) {
    if (!this.cells.length) {
      const { board: { players }, turn } = this.#game;
      const owner = this.#ownerOn(cell);
      return owner !== null && players[owner].team === players[turn].team
        ? new Refusal("That is your partner's marble, and no move of yours takes it along.", cell)
        : refusalToStart(this.#game, cell);
    }
    if (this.#arrivals(this.#plans()).some(([arrival]) => arrival === cell))
      return new Refusal('Two moves lead there. Choose the arrowhead of the one you mean.', cell);
    const [near, far] = [this.cells[0], this.cells[this.cells.length - 1]]
      .sort((a, b) => this.#distance(a, cell) - this.#distance(b, cell));
    // Text for a distant cell could name other marbles than the chosen ones.
    const refusal = this.#game.board.cells[near].neighbours.includes(cell) &&
      refusalOf(this.#game, this.#isBetween(far, near, cell) ? [far, cell] : [near, far, cell]);
    const chosen = this.cells.length > 1 ? 'marbles' : 'marble';
    return refusal || new Refusal(`The chosen ${chosen} cannot get there in one move.`, cell);
  }

  /** A player's own marble, or a partner's that may join it. @param {number} cell */
  #maySelect(cell) {
    return this.#ownerOn(cell) === this.#game.turn || this.#columnsWith([cell]).length > 0;
  }

  /** @param {number} cell */
  #ownerOn(cell) {
    const colour = this.#game.marbleAt(cell);
    return colour === null ? null : this.#game.board.colours[colour].owner;
  }

  /** @returns {Plan[]} */
  #plans() {
    const game = this.#game;
    return game.legalMoves(this.cells).map((move) => ({ move, ...game.describe(move) }));
  }

  /** Each cell outside the selection that a plan takes a marble to. @param {Plan[]} plans */
  #arrivals(plans) {
    return plans.flatMap((plan) => plan.motions.flatMap(({ to }) =>
      (to === null || this.cells.includes(to) ? [] : [/** @type {const} */ ([to, plan])])));
  }

  /** @param {Move} move */
  #marblesOf(move) {
    const { motions } = this.#game.describe(move);
    return motions.filter(({ displaced }) => !displaced).map(({ from }) => from);
  }

  /** @param {number[]} cells */
  #columnsWith(cells) {
    return this.#columns.filter((column) => cells.every((cell) => column.includes(cell)));
  }

  /** The straight line from the first of some cells to the last. @param {number[]} cells */
  #span(cells) {
    if (!cells.length) return [];
    const [first, last] = [Math.min(...cells), Math.max(...cells)];
    return [...this.#game.board.cells.keys()].filter((cell) => this.#isBetween(first, cell, last));
  }

  /** @param {number} a @param {number} middle @param {number} b */
  #isBetween(a, middle, b) {
    return this.#distance(a, middle) + this.#distance(middle, b) < this.#distance(a, b) + 0.001;
  }

  /** @param {number} a @param {number} b */
  #distance(a, b) {
    const { cells } = this.#game.board;
    return Math.hypot(cells[a].x - cells[b].x, cells[a].y - cells[b].y);
  }
}
