// The menu of an archive's games.
import { byId, html } from './dom.js';
import { Game } from './libmarbles/index.js';
import { tableFor } from './shelf.js';
import { causeOf, titleOf } from './words.js';

/** @import { Table } from './table.js' */

const menu = /** @type {HTMLSelectElement} */ (byId('archive-games'));
/** The tables of the games that have been chosen, with whatever was tried there.
 * @type {Table[]} */
let tables = [];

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
    tables[index] ??= tableFor(/** @type {Game} */ (entries[index]), true);
    start(tables[index].holdBot(), note);
  }

  const faults = entries.filter((entry) => entry instanceof Error);
  const unreadable = faults.length ? `, of which ${faults.length} cannot be read` : '';
  const summary = `${fileName} has ${entries.length} games${unreadable}.`;
  tables = [];
  menu.replaceChildren();
  entries.forEach((entry, index) => menu.add(menuItem(entry, index)));
  menu.onchange = () => startEntry(menu.selectedIndex);
  byId('archive-summary').textContent = summary;
  byId('archive').hidden = false;
  const first = entries.findIndex((entry) => entry instanceof Game);
  startEntry(first, `${summary} Choose among them under Archive.`);
}

/** Shows which of the archive's games is on the board, if any. @param {Table} table */
export function markInArchive(table) {
  menu.selectedIndex = tables.indexOf(table);
}
