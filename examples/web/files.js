// Saves a game as a file, and opens a file of one game or many.
import { byId, complain, html } from './dom.js';
import { Game, ParseError, readArchive } from './libmarbles/index.js';
import { Table } from './table.js';
import { titleOf } from './words.js';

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

/** @param {Error & { line?: number }} fault */
const describe = ({ line, message }) => (line ? `line ${line}: ${message}` : message);

/** @param {Game | Error} entry @param {number} index */
function menuItem(entry, index) {
  const isGame = entry instanceof Game;
  const text = `${index + 1}. ${isGame ? titleOf(entry) : `Unreadable, ${describe(entry)}`}`;
  return html('option', { disabled: !isGame }, text);
}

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
  const faults = entries.filter((entry) => entry instanceof Error);
  if (!entries.length) return refuse('it holds no game.');
  if (faults.length === entries.length) {
    const [unaided] = readArchive(bytes);
    const lacksRules = unaided instanceof ParseError && unaided.code === 'ambiguous_record' &&
      unaided.message !== faults[0].message;
    return refuse(`${describe(faults[0])}.${lacksRules ? ` ${LACKS_RULES}` : ''}`);
  }

  const isArchive = entries.length > 1;
  /** @param {number} index @param {string} [note] */
  function startEntry(index, note) {
    const table = new Table(/** @type {Game} */ (entries[index]).clone()).holdBot();
    table.isBorrowed = isArchive;
    if (start(table, note) && isArchive) menu.selectedIndex = index;
  }

  const menu = /** @type {HTMLSelectElement} */ (byId('archive-games'));
  const unreadable = faults.length ? `, of which ${faults.length} cannot be read` : '';
  const summary = `${file.name} has ${entries.length} games${unreadable}.`;
  if (isArchive) {
    menu.replaceChildren();
    entries.forEach((entry, index) => menu.add(menuItem(entry, index)));
    menu.onchange = () => startEntry(menu.selectedIndex);
    byId('archive-summary').textContent = summary;
    byId('archive').hidden = false;
  }
  const first = entries.findIndex((entry) => entry instanceof Game);
  startEntry(first, isArchive ? `${summary} Choose among them under Archive.` : undefined);
}

/** Shows that the game on the board is none of the archive's. */
export function leaveArchive() {
  /** @type {HTMLSelectElement} */ (byId('archive-games')).selectedIndex = -1;
}
