// Draws any board from its geometry, and animates moves from their descriptions.
import { svg } from './dom.js';
import { followKeys } from './keyboard.js';
import { drawMarble } from './marble.js';

/** @import { Board, Game, MoveDescription } from './libmarbles/index.js' */
/** @import { Selection } from './selection.js' */
/** @typedef {{ x: number, y: number }} Point */

const STEP_MILLISECONDS = 240;

/** @param {Point[]} points */
const line = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
/** @param {Point} point */
const translate = ({ x, y }) => `translate(${x}px, ${y}px)`;
/** @param {Point} point @param {string} kind @param {number} r */
const circle = ({ x, y }, kind, r) => svg('circle', { class: kind, cx: x, cy: y, r });

/** Thick lines between neighbours merge into the board's shape. @param {Board} board */
function drawSurface({ cells, colours }) {
  const d = cells.flatMap((cell) =>
    cell.neighbours.map((next) => (next === null ? '' : line([cell, cells[next]])))).join('');
  return svg('g', { 'aria-hidden': 'true' },
    svg('path', { class: 'rim', d }),
    svg('path', { class: 'wood', d }),
    ...cells.map((cell) => circle(cell, 'hole', 0.3)),
    ...colours.flatMap(({ name, goal }) => goal.map((i) => circle(cells[i], `goal ${name}`, 0.32))),
    ...cells.map(({ x, y, name }) => svg('text', { class: 'name', x, y }, name)));
}

/** A line through some points, with a head on the last. @param {Point[]} points */
function drawArrow(points) {
  const [before, tip] = points.slice(-2);
  const angle = Math.atan2(before.y - tip.y, before.x - tip.x);
  const [left, right] = [angle - 0.6, angle + 0.6].map((side) =>
    ({ x: tip.x + 0.22 * Math.cos(side), y: tip.y + 0.22 * Math.sin(side) }));
  const d = line(points) + line([left, tip, right]);
  return ['arrow halo', 'arrow'].map((kind) => svg('path', { class: kind, d }));
}

export class BoardView {
  #board;
  #buttons;
  #trails = svg('g', {});
  #marbles = svg('g', {});
  #arrows = svg('g', {});
  /** @type {Map<number, SVGElement>} */
  #marbleOn = new Map();

  /**
   * @param {Element} root
   * @param {Board} board
   * @param {(cell: number) => void} choose Called when a cell is clicked or keyed.
   */
  constructor(root, board, choose) {
    this.#board = board;
    this.#buttons = board.cells.map((cell, index) => {
      const button = circle(cell, 'cell', 0.47);
      button.setAttribute('role', 'button');
      button.dataset.name = cell.name;
      button.addEventListener('click', () => choose(index));
      return button;
    });
    followKeys(board, this.#buttons, choose);

    const x = Math.max(...board.cells.map((cell) => Math.abs(cell.x))) + 0.8;
    const y = Math.max(...board.cells.map((cell) => Math.abs(cell.y))) + 0.8;
    root.setAttribute('viewBox', `${-x} ${-y} ${2 * x} ${2 * y}`);
    root.replaceChildren(
      drawSurface(board), this.#trails, this.#marbles, this.#arrows, ...this.#buttons);
  }

  /** Puts the marbles where the game has them. @param {Game} game */
  showPosition(game) {
    this.#marbleOn.clear();
    game.cells.forEach((colour, cell) => {
      if (colour === null) return;
      const marble = drawMarble(this.#board, colour);
      marble.style.transform = translate(this.#board.cells[cell]);
      this.#marbleOn.set(cell, marble);
    });
    this.#marbles.replaceChildren(...this.#marbleOn.values());
    this.#trails.replaceChildren();
  }

  /** Marks a selection and its targets, for the eye and for screen readers.
   * @param {Game} game @param {Selection} selection */
  showSelection(game, selection) {
    const { cells, colours } = this.#board;
    const targets = selection.targets();
    game.cells.forEach((colour, cell) => {
      const button = this.#buttons[cell];
      const selected = button.classList.toggle('selected', selection.cells.includes(cell));
      const target = button.classList.toggle('target', targets.has(cell));
      const content = colour === null ? 'vacant' : colours[colour].name;
      const name = `${cells[cell].name}, ${content}${target ? ', move here' : ''}`;
      button.setAttribute('aria-label', name);
      button.setAttribute('aria-pressed', `${selected}`);
    });
    // Where several marbles move, a marked cell alone would not say which way they go.
    const steps = selection.cells.length < 2 ? [] : [...targets].flatMap(([cell, move]) =>
      game.describe(move).motions.filter(({ to }) => to === cell).map(({ from }) => [from, cell]));
    this.#arrows.replaceChildren(...steps.flatMap((step) => drawArrow(step.map((i) => cells[i]))));
  }

  /** @param {MoveDescription} move */
  showHint(move) {
    const routes = this.#routes(move).filter((_, i) => !move.motions[i].displaced);
    this.#arrows.replaceChildren(...routes.flatMap(drawArrow));
  }

  /** Slides the marbles of the position on show, and leaves a trail. @param {MoveDescription} move
   * @param {Game} after */
  async animate(move, after) {
    const routes = this.#routes(move);
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const duration = still ? 0 : STEP_MILLISECONDS * Math.max(move.path.length - 1, 0);
    const animations = move.motions.map(({ from, to }, i) => {
      const marble = /** @type {SVGElement} */ (this.#marbleOn.get(from));
      this.#marbles.append(marble); // Over those that it hops.
      return marble.animate(routes[i].map((point, stop) => ({
        transform: translate(point),
        opacity: to === null && stop ? 0 : 1,
        easing: 'ease-in-out',
      })), { duration, fill: 'forwards' });
    });
    const shown = this.#marbles.firstChild;
    await Promise.allSettled(animations.map((animation) => animation.finished));
    if (shown && !shown.isConnected) return; // Another position has been shown meanwhile.
    this.showPosition(after);
    this.#trails.append(...routes.map((route) => svg('path', { class: 'trail', d: line(route) })));
  }

  /** The points that each marble of a move passes through. @param {MoveDescription} move */
  #routes({ motions, path }) {
    const { cells } = this.#board;
    const first = path.map((cell) => cells[cell]);
    return motions.map(({ from, to }, i) => {
      if (i === 0) return first;
      const { x, y } = cells[from];
      const beyond = { x: x + first[1].x - first[0].x, y: y + first[1].y - first[0].y };
      return [cells[from], to === null ? beyond : cells[to]];
    });
  }
}
