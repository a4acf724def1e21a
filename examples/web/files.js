// Saves a game as a file, and opens a file of one game or many.
import { offerArchive } from './archive-menu.js';
import { complain, html } from './dom.js';
import { Game, ParseError, readArchive } from './libmarbles/index.js';
import { Table } from './table.js';
import { causeOf } from './words.js';

/** @import { ArchiveEntry, Board } from './libmarbles/index.js' */

const MOST_FILE_MEGABYTES = 10;
/** Each move becomes a button, so a longer game would freeze the page. */
const MOST_GAME_KILOBYTES = 200;
const LACKS_RULES = 'It gives no rules, so first start a new game with the right ones.';

/** @param {Game} game */
export function save(game) {
  const file = new Blob([game.record({ whole: true })], { type: 'text/plain' });
  const href = URL.createObjectURL(file);
  html('a', { href, download: 'marbles.pgn' }).click();
  URL.revokeObjectURL(href);
}

/** @param {ArchiveEntry} entry */
const unlessTooLong = (entry) =>
  (entry instanceof Game && entry.record().length > MOST_GAME_KILOBYTES * 1e3
    ? new Error(`the game's record is over ${MOST_GAME_KILOBYTES} KB`) : entry);

/**
 * Starts a file's first game, and offers the others in a menu.
 * @param {File} file
 * @param {Board} board For games that do not give their rules.
 * @param {(table: Table, note?: string) => boolean} start Tells whether it has.
 */
export async function open(file, board, start) {
  /** @param {string} cause */
  const refuse = (cause) => complain(`Cannot open ${file.name}: ${cause}`);
  if (file.size > MOST_FILE_MEGABYTES * 1e6) return refuse(`it is over ${MOST_FILE_MEGABYTES} MB.`);
  const bytes = await file.arrayBuffer();
  const entries = [...readArchive(bytes, board)].map(unlessTooLong);
  if (!entries.length) return refuse('it holds no game.');
  if (entries.every((entry) => entry instanceof Error)) {
    const [unaided] = readArchive(bytes);
    const lacksRules = unaided instanceof ParseError && unaided.code === 'ambiguous_record' &&
      unaided.message !== entries[0].message;
    return refuse(`${causeOf(entries[0])}.${lacksRules ? ` ${LACKS_RULES}` : ''}`);
  }
  if (entries.length > 1) offerArchive(file.name, entries, start);
  else start(new Table(/** @type {Game} */ (entries[0])).holdBot());
}
