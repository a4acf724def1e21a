// Turns clicks into moves. What may be selected, and where it may go, is the library's word.
import { ChainSelection } from './chain-selection.js';
import { ColumnSelection } from './column-selection.js';

/** @import { Game, Motion, Move } from './libmarbles/index.js' */

/**
 * What would happen on a click. A chain that may not stop yet has no `move`.
 * @typedef {{ move: Move | null, motions: Motion[], path: number[] }} Plan
 */

/**
 * @typedef {object} Selection
 * @property {number[]} cells Those that are chosen.
 * @property {Plan | null} hint The move that was suggested, until the selection changes.
 * @property {string} prompt What the player can do next.
 * @property {() => Map<number, Plan>} targets The cells that the selection may go to.
 * @property {(cell: number) => Plan | null} choose Gives the move that a cell completes, or else
 *   changes the selection, or else throws a `Refusal` and leaves it as it is.
 * @property {(move: Move) => void} suggest Selects a move's marbles, and makes it the `hint`.
 */

/** An empty selection, of the kind that a position's moves need.
 * @param {Game} game @returns {Selection} */
export function selectionFor(game) {
  const hasHops = game.cells.some((_, cell) => game.nextHops([cell]).cells.length);
  return hasHops ? new ChainSelection(game) : new ColumnSelection(game);
}
