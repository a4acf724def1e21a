// The pieces of a picture, drawn from a board's geometry. Neighbouring cells are 1 apart.
import { svg } from './dom.js';

/** @import { Board, Cell } from './libmarbles/index.js' */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ cells: (Cell & { row: number })[], colours: Board['colours'] }} TurnedBoard */

const RIM = 0.41;
const SIXTH = Math.PI / 3;

// Every colour after black and white has a shape too, for those who cannot tell the hues apart.
/** @type {Record<string, string | undefined>} */
const MARKS = {
  red: 'M0-.23l.21.37h-.42z',
  green: 'M-.16-.16h.32v.32h-.32z',
  yellow: 'M0-.25l.19.25-.19.25-.19-.25z',
  purple: 'M-.06-.22h.12v.16h.16v.12h-.16v.16h-.12v-.16h-.16v-.12h.16z',
  blue: 'M-.25-.08h.5v.16h-.5z',
  orange: 'M-.19-.22h.38l-.14.22.14.22h-.38l.14-.22z',
};

/** @param {Point[]} points */
export const line = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
/** @param {Point} point */
export const translate = ({ x, y }) => `translate(${x}px, ${y}px)`;
/** @param {Point} point @param {string} kind @param {number} r */
export const circle = ({ x, y }, kind, r) => svg('circle', { class: kind, cx: x, cy: y, r });

/** A board's cells, with a player's home as low as it can be.
 * @param {Board} board @param {number} player @returns {TurnedBoard} */
export function turnedTo({ cells, colours, players }, player) {
  const [x, y] = /** @type {const} */ (['x', 'y']).map((axis) =>
    colours[player].home.reduce((sum, cell) => sum + cells[cell][axis], 0));
  // A layout such as a daisy leans to no side, so its players sit evenly around it.
  const wanted = Math.hypot(x, y) < 0.01 ? -6 * SIXTH * player / players.length : Math.atan2(x, y);
  // Rows stay level. Halfway between two turns, as at a corner of a hexagon, the smaller is taken.
  const angle = Math.round(wanted / SIXTH * 0.999) * SIXTH;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = cells.map((cell) => {
    const down = cell.x * sin + cell.y * cos;
    const row = Math.round(down / Math.sin(SIXTH));
    return { ...cell, x: cell.x * cos - cell.y * sin, y: down, row };
  });
  return { cells: turned, colours };
}

/** Lines between neighbours, which merge into an area when they are thick.
 * @param {TurnedBoard} board @param {readonly number[]} area */
const mesh = ({ cells }, area) => area.flatMap((cell) => cells[cell].neighbours.map((next) =>
  (next !== null && area.includes(next) ? line([cells[cell], cells[next]]) : ''))).join('');

/** @param {TurnedBoard} board */
export function drawWood(board) {
  const d = mesh(board, [...board.cells.keys()]);
  return ['rim', 'wood'].map((kind) => svg('path', { class: kind, d }));
}

/** @param {TurnedBoard} board */
export const drawHoles = ({ cells, colours }) => [
  ...cells.map((cell) => circle(cell, 'hole', 0.3)),
  ...colours.flatMap(({ name, goal }) => goal.map((i) => circle(cells[i], `goal ${name}`, 0.32))),
  ...cells.map(({ x, y, name }) => svg('text', { class: 'name', x, y }, name)),
];

/** Shades a colour's goal, and writes the word beside its tip.
 * @param {TurnedBoard} board @param {number} colour */
export function drawGoal(board, colour) {
  const { name, goal } = board.colours[colour];
  if (!goal.length) return [];
  const radius = (/** @type {Point} */ { x, y }) => Math.hypot(x, y);
  const [tip] = goal.map((cell) => board.cells[cell]).sort((a, b) => radius(b) - radius(a));
  const aside = (tip.x * tip.y < 0 ? -1.7 : 1.7) / radius(tip); // Towards the picture's middle.
  return [
    svg('path', { class: `goal-area ${name}`, d: mesh(board, goal) }),
    svg('text', { class: 'goal-word', x: tip.x - aside * tip.y, y: tip.y + aside * tip.x }, 'Goal'),
  ];
}

/** @param {Pick<Board, 'colours'>} board @param {number} colour
 * @param {Point} at @param {string} [kind] */
export function drawMarble(board, colour, at, kind = 'marble') {
  const { name } = board.colours[colour];
  const marble = svg('g', { class: `${kind} ${name}` },
    svg('circle', { class: 'ball', r: RIM }),
    svg('circle', { class: 'shine', cx: -0.16, cy: -0.19, r: 0.1 }),
    svg('path', { class: 'mark', d: MARKS[name] ?? '' }));
  marble.style.transform = translate(at);
  return marble;
}

/** The point at some distance on the way to another.
 * @param {Point[]} points @param {number} distance */
function along([from, to], distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** A line from a marble's rim through some points, with a head on the last.
 * @param {Point[]} points */
export function drawArrow(points) {
  const [before, tip] = points.slice(-2);
  const angle = Math.atan2(before.y - tip.y, before.x - tip.x);
  const [left, right] = [angle - 0.6, angle + 0.6].map((side) =>
    ({ x: tip.x + 0.22 * Math.cos(side), y: tip.y + 0.22 * Math.sin(side) }));
  const shaft = line([along(points, RIM), ...points.slice(1)]);
  return outlined('arrow', shaft + line([left, tip, right]));
}

/** The start of an arrow, for a marble that would go along with others. @param {Point[]} points */
export const drawStub = (points) =>
  outlined('arrow', line([along(points, RIM), along(points, 0.75)]));

/** Crosses out a marble that would leave the board. @param {Point} point */
export const drawCross = ({ x, y }) =>
  outlined('cross', `M${x - 0.25} ${y - 0.25}l.5.5m0-.5l-.5.5`);

/** The outline makes a line visible on any marble. @param {string} kind @param {string} d */
const outlined = (kind, d) => ['halo', kind].map((name) => svg('path', { class: name, d }));
