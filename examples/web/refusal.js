// Why a click does nothing.
import { describeRules, IllegalMoveError } from './libmarbles/index.js';

/** @import { Game } from './libmarbles/index.js' */

/** When a swap is allowed under a game's rules. @param {Game} game */
function swapRuleOf({ board }) {
  const value = board.options().find(({ key }) => key === 'swap')?.value;
  return describeRules(board.game, 'swap', value)?.sentence;
}

export class Refusal extends Error {
  /** @param {string} sentence @param {number} cell To point at. @param {string} [code] */
  constructor(sentence, cell, code = '') {
    super(sentence);
    this.cell = cell;
    this.code = code;
  }
}

/**
 * The library's reason against a move, or null if it is legal.
 * @param {Game} game
 * @param {number[]} cells Those that the move's text would name.
 */
export function refusalOf(game, cells) {
  try {
    game.parseMove(cells);
    return null;
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    const rule = error.code === 'swap_not_allowed' ? ` ${swapRuleOf(game)}` : '';
    return new Refusal(error.sentence + rule, error.cell ?? cells[0], error.code);
  }
}

/** The reason why no move starts from a cell. @param {Game} game @param {number} cell */
export function refusalToStart(game, cell) {
  const neighbour = game.board.cells[cell].neighbours.find((next) => next !== null) ?? cell;
  return refusalOf(game, [cell, neighbour]);
}
