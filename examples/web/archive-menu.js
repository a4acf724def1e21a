// The menu of an archive's games.
import { byId, html } from './dom.js';
import { Game } from './libmarbles/index.js';
import { Table } from './table.js';
import { causeOf, titleOf } from './words.js';

const menu = /** @type {HTMLSelectElement} */ (byId('archive-games'));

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
 * @param {(table: Table, note?: string) => boolean} start Tells whether it has.
 */
export function offerArchive(fileName, entries, start) {
  /** @param {number} index @param {string} [note] */
  function startEntry(index, note) {
    const table = new Table(/** @type {Game} */ (entries[index]).clone()).holdBot();
    table.isBorrowed = true;
    if (start(table, note)) menu.selectedIndex = index;
  }

  const faults = entries.filter((entry) => entry instanceof Error);
  const unreadable = faults.length ? `, of which ${faults.length} cannot be read` : '';
  const summary = `${fileName} has ${entries.length} games${unreadable}.`;
  menu.replaceChildren();
  entries.forEach((entry, index) => menu.add(menuItem(entry, index)));
  menu.onchange = () => startEntry(menu.selectedIndex);
  byId('archive-summary').textContent = summary;
  byId('archive').hidden = false;
  const first = entries.findIndex((entry) => entry instanceof Game);
  startEntry(first, `${summary} Choose among them under Archive.`);
}

/** Shows that the game on the board is none of the archive's. */
export function leaveArchive() {
  menu.selectedIndex = -1;
}
