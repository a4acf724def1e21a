// Why a click does nothing.
import { IllegalMoveError } from './libmarbles/index.js';

/** @import { Game } from './libmarbles/index.js' */

export class Refusal extends Error {
  /** @param {string} sentence @param {number} cell To point at. @param {string} [code] */
  constructor(sentence, cell, code = '') {
    super(sentence);
    this.cell = cell;
    this.code = code;
  }
}

/** @param {Game} game @param {string | number[]} move */
function errorOf(game, move) {
  try {
    game.parseMove(move);
    return null;
  } catch (error) {
    if (error instanceof IllegalMoveError) return error;
    throw error;
  }
}

/**
 * The library's reason against a move, or null if it is legal.
 * @param {Game} game
 * @param {number[]} cells Those that the move's text would name.
 */
export function refusalOf(game, cells) {
  // Given cells, the library answers with a sentence for a player. Given text, it names the cell.
  const error = errorOf(game, cells);
  if (!error) return null;
  const text = cells.map((cell) => game.board.cells[cell].name).join(' ');
  const words = errorOf(game, text)?.message.split(/\W+/) ?? [];
  const [named] = words.flatMap((word) => game.board.findCell(word) ?? []);
  return new Refusal(error.message, named ?? cells[0], error.code);
}

/** The reason why no move starts from a cell. @param {Game} game @param {number} cell */
export function refusalToStart(game, cell) {
  const neighbour = game.board.cells[cell].neighbours.find((next) => next !== null) ?? cell;
  return refusalOf(game, [cell, neighbour]);
}
