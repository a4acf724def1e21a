// Shows a position, what has just moved, and what would move next.
import { svg } from './dom.js';
import {
  circle, drawArrow, drawCross, drawGoal, drawHoles, drawMarble, drawStub, drawWood, line,
  translate, turnedTo,
} from './figures.js';
import { followKeys } from './keyboard.js';

/** @import { Board, Game, Motion } from './libmarbles/index.js' */
/** @import { Plan, Selection } from './selection.js' */

const STEP_MILLISECONDS = 240;

const layer = () => svg('g', { 'aria-hidden': 'true' });

export class BoardView {
  #board;
  #buttons;
  #goals = layer();
  #trails = layer();
  #marbles = layer();
  #plans = layer();
  /** @type {Selection | null} */
  #selection = null;
  /** @type {Map<number, Plan>} */
  #targets = new Map();

  /**
   * @param {Element} root
   * @param {Board} unturned
   * @param {number} side The player whose home is at the bottom.
   * @param {(cell: number) => void} choose Called when a cell is clicked or keyed.
   */
  constructor(root, unturned, side, choose) {
    const board = turnedTo(unturned, side);
    this.#board = board;
    this.side = side;
    // It lies outside a cell's own ring, which tells of the selection.
    const focusRing = circle({ x: 0, y: 0 }, 'focus-ring', 0.6);
    this.#buttons = board.cells.map((cell, index) => {
      const button = circle(cell, 'cell', 0.47);
      button.setAttribute('role', 'button');
      button.dataset.name = cell.name;
      button.onclick = () => choose(index);
      // A click takes no focus, so that the arrows still step through the game.
      button.onmousedown = (event) => event.preventDefault();
      button.addEventListener('focus', () => (focusRing.style.transform = translate(cell)));
      button.onpointerenter = button.onfocus = () => this.#preview(this.#targets.get(index));
      button.onpointerleave = button.onblur = () => this.#preview();
      return button;
    });
    followKeys(board, this.#buttons, choose);

    const x = Math.max(...board.cells.map((cell) => Math.abs(cell.x))) + 0.8;
    const y = Math.max(...board.cells.map((cell) => Math.abs(cell.y))) + 0.8;
    root.setAttribute('viewBox', `${-x} ${-y} ${2 * x} ${2 * y}`);
    const holes = layer();
    holes.append(...drawHoles(board));
    root.replaceChildren(...drawWood(board), this.#goals, holes, this.#trails, this.#marbles,
      this.#plans, focusRing, ...this.#buttons);
  }

  /** Marks where some players' marbles must go, if anywhere.
   * @param {number[]} players @param {string} description For screen readers. */
  showGoals(players, description) {
    const { colours } = this.#board;
    const own = [...colours.keys()].filter((colour) => players.includes(colours[colour].owner));
    this.#goals.replaceChildren(...own.flatMap((colour) => drawGoal(this.#board, colour)));
    this.#buttons.forEach((button, cell) => {
      const isGoal = own.some((colour) => colours[colour].goal.includes(cell));
      button.ariaDescription = isGoal ? description : null;
    });
  }

  /**
   * Puts the marbles where the game has them, with a trail behind those that moved last.
   * @param {Game} game
   * @param {Omit<Plan, 'move'>} last
   * @param {boolean} slide Whether they slide there. The promise then waits for that.
   */
  async showPosition(game, last, slide) {
    const board = this.#board;
    const marbles = game.cells.map((colour, cell) =>
      (colour === null ? null : drawMarble(board, colour, board.cells[cell])));
    this.#marbles.replaceChildren(...marbles.filter((marble) => marble !== null));
    const routes = last.motions.map((motion) => this.#route(last, motion));
    this.#trails.replaceChildren(...routes.map((route) =>
      svg('path', { class: 'trail', d: line(route) })));
    if (!slide || matchMedia('(prefers-reduced-motion: reduce)').matches) return;

    await Promise.allSettled(last.motions.map(({ colour, from, to }, i) => {
      const marble = marbles[to ?? -1] ?? drawMarble(board, colour, board.cells[from], 'ejected');
      this.#marbles.append(marble); // Over those that it hops.
      const frames = routes[i].map((point, stop) => ({
        transform: translate(point),
        opacity: to === null && stop ? 0 : 1,
        easing: 'ease-in-out',
      }));
      return marble.animate(frames, STEP_MILLISECONDS * (last.path.length - 1)).finished;
    }));
  }

  /** Marks a selection and its targets, for the eye and for screen readers.
   * @param {Game} game @param {Selection} selection @param {number} [blamed] A cell to point at. */
  showSelection(game, selection, blamed) {
    const { cells, colours } = this.#board;
    this.#selection = selection;
    this.#targets = selection.targets();
    game.cells.forEach((colour, cell) => {
      const button = this.#buttons[cell];
      const selected = button.classList.toggle('selected', selection.cells.includes(cell));
      const target = button.classList.toggle('target', this.#targets.has(cell));
      button.classList.toggle('blamed', cell === blamed);
      const content = colour === null ? 'vacant' : colours[colour].name;
      const name = `${cells[cell].name}, ${content}${target ? ', move here' : ''}`;
      button.setAttribute('aria-label', name);
      button.setAttribute('aria-pressed', `${selected}`);
    });
    this.#preview();
  }

  /**
   * Shows one move in full: the one pointed at, or else the hint. Otherwise it shows an arrow to
   * each target. A click on any arrowhead makes that arrow's move.
   * @param {Plan | null} [plan]
   */
  #preview(plan = this.#selection?.hint) {
    const board = this.#board;
    const chosen = this.#selection?.cells ?? [];
    const plans = plan ? [plan] : [...new Set(this.#targets.values())];
    const arrows = plans.flatMap((shown) => shown.motions.flatMap((motion) => {
      if (motion.to === null) return drawCross(board.cells[motion.from]);
      const route = this.#route(shown, motion);
      if (this.#targets.get(motion.to) === shown) return drawArrow(route);
      if (chosen.includes(motion.to)) return [];
      return plan ? drawArrow(route) : drawStub(route);
    }));
    // In the middle of a chain, the marble is seen where it has got to.
    const held = plan ?? this.#targets.get(chosen[chosen.length - 1]);
    const ghosts = (held?.motions ?? []).flatMap(({ colour, to }) =>
      (to === null ? [] : drawMarble(board, colour, board.cells[to], 'ghost')));
    this.#plans.replaceChildren(...ghosts, ...arrows);
    // Over all the outlines, so that arrows which share a way do not cut each other.
    this.#plans.append(...this.#plans.querySelectorAll('.arrow, .cross'));
  }

  /** The points that one marble of a move passes through.
   * @param {Omit<Plan, 'move'>} plan @param {Motion} motion */
  #route({ path }, { from, to }) {
    const { cells } = this.#board;
    const first = path.map((cell) => cells[cell]);
    if (from === path[0]) return first;
    const { x, y } = cells[from];
    const beyond = { x: x + first[1].x - first[0].x, y: y + first[1].y - first[0].y };
    return [cells[from], to === null ? beyond : cells[to]];
  }
}
