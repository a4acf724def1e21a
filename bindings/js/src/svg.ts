import { object, onOrOff, optionsText, refuseUnknown } from './arguments.js';
import type { Board } from './board.js';
import { readCheckedText } from './errors.js';
import type { Move } from './move.js';
import type { Scratch } from './wasm.js';

/** A cell's number or name. */
export type CellRef = number | string;

/** How to draw a picture. A colour is green, red, blue, yellow, or `#` and hexadecimal digits. */
export interface SvgOptions {
  /** Text to show under the board. It is escaped. */
  caption?: string;
  /** A legal move, shown by arrows before it is made. */
  move?: Move | string;
  /** Each goes through two or more cells. */
  arrows?: readonly (readonly CellRef[] | { cells: readonly CellRef[]; colour?: string })[];
  /** Cells to ring. */
  marked?: readonly (CellRef | { cell: CellRef; colour?: string })[];
  /** The number or colour of the player whose home is turned to the bottom. */
  side?: number | string;
  /** The width in pixels. */
  size?: number;
  coordinates?: boolean;
}

function figure(board: Board, cells: readonly CellRef[], colour = 'green'): string {
  const names = cells.map((cell) => (typeof cell === 'number' && board.cells[cell]?.name) || cell);
  // Otherwise one figure could pass for several.
  if (![...names, colour].every((word) => /^#?\w+$/.test(`${word}`)))
    throw new TypeError(`${[...names, colour].join(' ')} must be cells and a colour`);
  return `${names.join('-')}:${colour}`;
}

/** @internal Makes a call that takes options, a caption, and then the usual buffer. */
export function drawSvg(
  board: Board,
  given: SvgOptions | string = {},
  call: (scratch: Scratch, ...rest: [number, number, number, number, number, number]) => number,
): string {
  const { caption, move, arrows = [], marked = [], side, size, coordinates = true, ...unknown } =
    typeof given === 'string' ? { caption: given } : object(given, 'options');
  refuseUnknown(unknown);
  if (![arrows, marked].every(Array.isArray))
    throw new TypeError('arrows and marked must be arrays');
  if (arrows.some((arrow) => typeof arrow !== 'object'))
    throw new TypeError("an arrow must be an array of cells, such as ['a1', 'b2']");
  const options = optionsText({
    size,
    move: typeof move === 'object' && move?.hops?.length ? move.hops.join('-') : move?.toString(),
    arrows: arrows.map((arrow) =>
      'cells' in arrow ? figure(board, arrow.cells, arrow.colour) : figure(board, arrow)).join(' '),
    marked: marked.map((mark) =>
      typeof mark === 'object' ? figure(board, [mark.cell], mark.colour) : figure(board, [mark]))
      .join(' '),
    side: (typeof side === 'number' && board.players[side]?.name) || side,
    coordinates: onOrOff(coordinates, 'coordinates'),
  });
  return readCheckedText((scratch, ...out) => call(
    scratch, scratch.text(options, 'options'), scratch.optionalText(caption, 'caption'), ...out));
}
