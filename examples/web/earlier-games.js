// The list of stored games: the way back from New game and Open.
import { button, byId, complain, html } from './dom.js';
import { load, remove, storedGames } from './storage.js';

/** @import { Table } from './table.js' */

/** @param {Table} current @param {(table: Table) => void} start */
export function listEarlierGames(current, start) {
  const games = storedGames(current);
  byId('earlier').hidden = !games.length;
  byId('earlier-games').replaceChildren(...games.map(({ key, title, date }) => {
    const open = button(title, () => {
      const table = load(key);
      if (table) start(table.holdBot());
      else complain('That game has been deleted or damaged.');
    });
    const when = date.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    open.append(html('small', {}, when));
    return html('li', {}, open, button('Delete', () => {
      if (confirm(`Delete this game for good?\n${title}`)) remove(key);
      listEarlierGames(current, start);
    }));
  }));
}
