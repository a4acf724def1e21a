// A game as plain data, to store or to send to a worker. A record alone would not do, since it
// cannot say that the cursor is in a variation.
import { Game } from './libmarbles/index.js';

/**
 * @typedef {object} Snapshot
 * @property {string} record
 * @property {number[]} cursor Which of its `variations` to follow at each node, from the root.
 */

/** All of a game, wherever its cursor is. @param {Game} game */
export const recordOf = (game) => game.record({ whole: true });

/** @param {Game} game @returns {Snapshot} */
export function snapshotOf(game) {
  const cursor = Array.from({ length: game.ply }, (_, ply) =>
    game.node(ply).variations.findIndex((next) => next.equals(game.node(ply + 1))));
  return { record: recordOf(game), cursor };
}

/** @param {Snapshot} snapshot */
export function restore({ record, cursor }) {
  const game = Game.parse(record);
  game.enter(cursor.reduce((node, index) => node.variations[index], game.root()));
  return game;
}
