import { object, onOrOff, optionsText, refuseUnknown } from './arguments.js';
import type { Board } from './board.js';
import { readCheckedText } from './errors.js';
import type { Move } from './move.js';
import type { Scratch } from './wasm.js';

/** A cell's number or name. */
export type CellRef = number | string;

/** An arrow goes through two or more cells. */
export type Arrow = readonly CellRef[] | { cells: readonly CellRef[]; colour?: string };

/** A cell to ring. */
export type MarkedCell = CellRef | { cell: CellRef; colour?: string };

/** How to draw a picture. A colour is green, red, blue, yellow, or `#` and hexadecimal digits. */
export interface SvgOptions {
  /** Text to show under the board. It is escaped. */
  caption?: string;
  /** A legal move, shown by arrows before it is made. */
  move?: Move | string;
  arrows?: readonly Arrow[];
  marked?: readonly MarkedCell[];
  /** The number or colour of the player whose home is turned to the bottom. */
  side?: number | string;
  /** The width in pixels. */
  size?: number;
  coordinates?: boolean;
}

/** @internal An arrow or a ring. */
export interface Figure {
  names: string[];
  colour: string;
}

function figure(board: Board, cells: readonly CellRef[], colour = 'green'): Figure {
  const names = cells.map((cell) =>
    `${(typeof cell === 'number' && board.cells[cell]?.name) || cell}`);
  // Otherwise one figure could pass for several.
  if (![...names, colour].every((word) => /^#?\w+$/.test(word)))
    throw new TypeError(`${[...names, colour].join(' ')} must be cells and a colour`);
  return { names, colour };
}

/** @internal */
export function arrowsIn(board: Board, arrows: readonly Arrow[]): Figure[] {
  if (!Array.isArray(arrows)) throw new TypeError('arrows must be an array');
  if (arrows.some((arrow) => typeof arrow !== 'object'))
    throw new TypeError("an arrow must be an array of cells, such as ['a1', 'b2']");
  return arrows.map((arrow) =>
    'cells' in arrow ? figure(board, arrow.cells, arrow.colour) : figure(board, arrow));
}

/** @internal */
export function ringsIn(board: Board, marked: readonly MarkedCell[]): Figure[] {
  if (!Array.isArray(marked)) throw new TypeError('marked must be an array');
  return marked.map((mark) =>
    typeof mark === 'object' ? figure(board, [mark.cell], mark.colour) : figure(board, [mark]));
}

const spell = (figures: Figure[]) =>
  figures.map(({ names, colour }) => `${names.join('-')}:${colour}`).join(' ');

/** @internal Makes a call that takes options, a caption, and then the usual buffer. */
export function drawSvg(
  board: Board,
  given: SvgOptions | string = {},
  call: (scratch: Scratch, ...rest: [number, number, number, number, number, number]) => number,
): string {
  const { caption, move, arrows = [], marked = [], side, size, coordinates = true, ...unknown } =
    typeof given === 'string' ? { caption: given } : object(given, 'options');
  refuseUnknown(unknown);
  const options = optionsText({
    size,
    move: typeof move === 'object' && move?.hops?.length ? move.hops.join('-') : move?.toString(),
    arrows: spell(arrowsIn(board, arrows)),
    marked: spell(ringsIn(board, marked)),
    side: (typeof side === 'number' && board.players[side]?.name) || side,
    coordinates: onOrOff(coordinates, 'coordinates'),
  });
  return readCheckedText((scratch, ...out) => call(
    scratch, scratch.text(options, 'options'), scratch.optionalText(caption, 'caption'), ...out));
}
