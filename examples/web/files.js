// Saves a game as a file, and opens a file of one game or many.
import { offerArchive } from './archive-menu.js';
import { byId, complain, html } from './dom.js';
import { Game, ParseError, readArchive } from './libmarbles/index.js';
import { tableFor } from './shelf.js';
import { recordOf } from './snapshot.js';
import { forget, hasPlace } from './storage.js';
import { causeOf, isNotUtf8 } from './words.js';

/** @import { ArchiveEntry, Board } from './libmarbles/index.js' */
/** @import { Table } from './table.js' */

const MOST_FILE_MEGABYTES = 10;
/** Each move becomes a button, so a longer game would freeze the page. */
const MOST_GAME_KILOBYTES = 200;
const LACKS_RULES = 'It gives no rules, so first start a new game with the right ones.';

const encodings = /** @type {HTMLSelectElement} */ (byId('encodings'));

/** @param {Game} game */
export function save(game) {
  const href = URL.createObjectURL(new Blob([recordOf(game)], { type: 'text/plain' }));
  html('a', { href, download: 'marbles.pgn' }).click();
  URL.revokeObjectURL(href);
}

/** @param {ArchiveEntry} entry */
const unlessTooLong = (entry) =>
  (entry instanceof Game && entry.record().length > MOST_GAME_KILOBYTES * 1e3
    ? new Error(`the game's record is over ${MOST_GAME_KILOBYTES} KB`) : entry);

/** A file's games and faults. It throws the cause if there is no game among them.
 * @param {ArrayBuffer | string} archive @param {Board} board */
function entriesOf(archive, board) {
  const entries = [...readArchive(archive, board)].map(unlessTooLong);
  if (entries.some(isNotUtf8)) byId('encoding').hidden = false;
  if (!entries.length) throw new Error('it holds no game.');
  if (!entries.every((entry) => entry instanceof Error)) return entries;
  const [unaided] = readArchive(archive);
  const lacksRules = unaided instanceof ParseError && unaided.code === 'ambiguous_record' &&
    unaided.message !== entries[0].message;
  throw new Error(`${causeOf(entries[0])}.${lacksRules ? ` ${LACKS_RULES}` : ''}`);
}

/** @param {ArrayBuffer} bytes @param {string} encoding */
function decode(bytes, encoding) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`it is not in ${encoding}. Choose another encoding.`);
  }
}

/**
 * Starts a file's first game, and offers the others in a menu. If the file is not UTF-8, it is read
 * again in each encoding that the user then chooses.
 * @param {File} file
 * @param {Board} board For games that do not give their rules.
 * @param {(table: Table, note?: string) => void} start
 */
export function open(file, board, start) {
  /** Takes back the last encoding's game, which a wrong one has garbled. */
  let dropLastReading = () => {};

  /** @param {string} [encoding] */
  async function read(encoding) {
    if (file.size > MOST_FILE_MEGABYTES * 1e6)
      throw new Error(`it is over ${MOST_FILE_MEGABYTES} MB.`);
    const bytes = await file.arrayBuffer();
    const entries = entriesOf(encoding ? decode(bytes, encoding) : bytes, board);
    if (entries.length > 1) return offerArchive(file.name, entries, start);
    dropLastReading();
    const table = tableFor(/** @type {Game} */ (entries[0]));
    const unchanged = !hasPlace(table) && recordOf(table.game);
    dropLastReading = () => void (recordOf(table.game) === unchanged && forget(table));
    start(table);
  }

  /** @param {Error} error */
  function refuse({ message }) {
    complain(`Cannot open ${file.name}: ${message}`);
    byId('encoding').scrollIntoView({ block: 'nearest' });
  }

  byId('encoding').hidden = true;
  byId('encoded-file').textContent = file.name;
  encodings.selectedIndex = 0;
  encodings.onchange = () => read(encodings.value).catch(refuse);
  read().catch(refuse);
}
