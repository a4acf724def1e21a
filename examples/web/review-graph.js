// The graph of how a game's chances went.
import { byId, svg } from './dom.js';
import { circle, line } from './figures.js';

const [WIDTH, HEIGHT] = [300, 80];
/** Keeps the dots inside the picture. */
const MARGIN = 4;

/**
 * @param {{ ply: number, share: number, isMistake: boolean }[]} points At least one.
 * @param {number} length The game's, in plies.
 * @param {number | null} cursor The ply to mark.
 * @param {string[]} colours Of the share, and of the rest.
 * @param {(ply: number) => void} visit
 */
export function drawGraph(points, length, cursor, colours, visit) {
  const graph = byId('graph');
  const xOf = (/** @type {number} */ ply) => MARGIN + (WIDTH - 2 * MARGIN) * ply / length;
  const curve = points.map(({ ply, share }) =>
    ({ x: xOf(ply), y: HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * share }));
  const areaTo = (/** @type {number} */ y) => `${line(curve)}V${y}H${curve[0].x}z`;
  graph.setAttribute('viewBox', `0 0 ${WIDTH} ${HEIGHT}`);
  graph.replaceChildren(
    svg('path', { class: `area ${colours[0]}`, d: areaTo(HEIGHT) }),
    svg('path', { class: `area ${colours[1] ?? ''}`, d: areaTo(0) }),
    svg('path', { class: 'even', d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    svg('path', { class: 'cursor', d: cursor === null ? '' : `M${xOf(cursor)} 0V${HEIGHT}` }),
    ...curve.flatMap((at, i) => (points[i].isMistake ? circle(at, 'mistake', MARGIN - 1) : [])));
  // A click would be lost if the picture were redrawn before its end.
  graph.onpointerdown = ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    const x = (clientX - left) / width * WIDTH;
    const isNear = (/** @type {{ ply: number }} */ { ply }) => Math.abs(xOf(ply) - x) < MARGIN;
    const ply = Math.round((x - MARGIN) / (WIDTH - 2 * MARGIN) * length);
    visit(points.find((point) => point.isMistake && isNear(point))?.ply ??
      Math.max(0, Math.min(ply, length)));
  };
}
