// Tells when two records are the same game at different times, as after a save or in two tabs.
import { Game } from './libmarbles/index.js';
import { atEnd } from './main-line.js';
import { recordOf } from './snapshot.js';
import { SEATS, VARIATION_SEATS } from './table.js';

/** A game's start and its main line. An earlier version's is a prefix of a later one's.
 * @param {Game} game */
export const lineOf = (game) =>
  atEnd(game, (end) => [end.rules, end.root().state().position, ...end.history(), ''].join(' '));

/** Whether a record has all of another's moves, annotations and tags but its seats, and any result.
 * @param {string} later @param {string} earlier */
export function includes(later, earlier) {
  const [whole, part] = [later, earlier].map((record) => Game.parse(record));
  const [result, partsResult] = [whole, part].map((game) => atEnd(game, (end) => end.result));
  const before = recordOf(whole);
  const isAlike = lineOf(whole).startsWith(lineOf(part)) && ['*', result].includes(partsResult) &&
    [...part.tags()].every(([name, value]) =>
      [SEATS, VARIATION_SEATS].includes(name) || whole.tag(name) === value);
  if (isAlike) whole.root().merge(part);
  const isIncluded = isAlike && recordOf(whole) === before;
  for (const game of [whole, part]) game.dispose();
  return isIncluded;
}
