// The menu of an archive's games.
import { byId, html } from './dom.js';
import { Game } from './libmarbles/index.js';
import { Table } from './table.js';
import { causeOf, titleOf } from './words.js';

const menu = /** @type {HTMLSelectElement} */ (byId('archive-games'));
/** The tables of the games that have been chosen, with whatever was tried there.
 * @type {Map<Game, Table>} */
const tables = new Map();
/** @type {(Game | Error)[]} */
let offered = [];

/** @param {Game | Error} entry @param {number} index */
function menuItem(entry, index) {
  const isGame = entry instanceof Game;
  const text = `${index + 1}. ${isGame ? titleOf(entry) : `Unreadable, ${causeOf(entry)}`}`;
  return html('option', { disabled: !isGame }, text);
}

/**
 * Fills the menu, and starts its first game.
 * @param {string} fileName
 * @param {(Game | Error)[]} entries At least one is a game.
 * @param {(table: Table, note?: string) => void} start
 */
export function offerArchive(fileName, entries, start) {
  /** @param {number} index @param {string} [note] */
  function startEntry(index, note) {
    const game = /** @type {Game} */ (entries[index]);
    const table = tables.get(game) ?? Object.assign(new Table(game), { isBorrowed: true });
    tables.set(game, table);
    start(table.holdBot(), note);
  }

  const faults = entries.filter((entry) => entry instanceof Error);
  const unreadable = faults.length ? `, of which ${faults.length} cannot be read` : '';
  const summary = `${fileName} has ${entries.length} games${unreadable}.`;
  offered = entries;
  tables.clear();
  menu.replaceChildren();
  entries.forEach((entry, index) => menu.add(menuItem(entry, index)));
  menu.onchange = () => startEntry(menu.selectedIndex);
  byId('archive-summary').textContent = summary;
  byId('archive').hidden = false;
  const first = entries.findIndex((entry) => entry instanceof Game);
  startEntry(first, `${summary} Choose among them under Archive.`);
}

/** Shows which of the archive's games is on the board, if any. @param {Game} game */
export function markInArchive(game) {
  menu.selectedIndex = offered.indexOf(game);
}
