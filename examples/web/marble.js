import { svg } from './dom.js';

// Every colour after black and white has a shape too, for those who cannot tell the hues apart.
const MARKS = [
  '',
  '',
  'M0-.23l.21.37h-.42z',
  'M-.16-.16h.32v.32h-.32z',
  'M0-.25l.19.25-.19.25-.19-.25z',
  'M-.06-.22h.12v.16h.16v.12h-.16v.16h-.12v-.16h-.16v-.12h.16z',
];

/**
 * Draws a marble around the origin, to fit a cell of width 1.
 * @param {import('./libmarbles/index.js').Board} board
 * @param {number} colour
 */
export const drawMarble = (board, colour) =>
  svg('g', { class: `marble ${board.colours[colour].name}` },
    svg('circle', { class: 'ball', r: 0.41 }),
    svg('circle', { class: 'shine', cx: -0.16, cy: -0.19, r: 0.1 }),
    svg('path', { class: 'mark', d: MARKS[colour] }));
