// The list of stored games: the way back from New game and Open.
import { button, byId, complain, html, say } from './dom.js';
import { deleteGame, earlierGames } from './shelf.js';
import { load, store } from './storage.js';

/** @import { Table } from './table.js' */

/** The record of the game that was deleted last. A tab that has it on its board puts it back. */
let deleted = '';
let hasAskedToKeep = false;

/** @param {Table} current @param {(table: Table) => void} start */
export function listEarlierGames(current, start) {
  const games = earlierGames(current);
  byId('earlier').hidden = !games.length;
  byId('earlier-games').replaceChildren(...games.map((game) => {
    const { key, title, date } = game;
    const open = button(title, () => {
      const table = load(key);
      if (table) start(table.holdBot());
      else complain('That game has been deleted or damaged.');
    });
    const when = date.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    open.append(html('small', {}, when));
    return html('li', {}, open, button('Delete', () => {
      if (!confirm(`Delete this game for good?\n${title}`)) return;
      deleted = game.record;
      deleteGame(game);
      store(current); // It may have been one of that game's earlier versions.
      listEarlierGames(current, start);
    }));
  }));
}

addEventListener('storage', ({ oldValue, newValue }) => {
  if (deleted && oldValue === null && newValue?.includes(JSON.stringify(deleted)))
    say('That game stays, since another tab has it open.');
});

/** Asks the browser not to clear the games, and tells its answer. Firefox asks the user in turn. */
export async function askToKeep() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  byId('keeping').textContent = 'The browser may clear your games, as Safari does after a week ' +
    'without a visit. Save those that matter.';
  // A page that is served over plain HTTP cannot ask.
  if (await navigator.storage?.persist().catch(console.warn))
    byId('keeping').textContent = "The browser keeps your games until you clear this site's data.";
}
