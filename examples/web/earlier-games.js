// The list of stored games: the way back from New game and Open.
import { button, byId, complain, html, say } from './dom.js';
import { Game } from './libmarbles/index.js';
import { recordOf } from './snapshot.js';
import { load, remove, storedGames, unlessItFails } from './storage.js';
import { titleOf } from './words.js';

/** @import { Table } from './table.js' */

/** The key of the game that was deleted last. A tab that has it on its board puts it back. */
let deleted = '';
let hasAskedToKeep = false;

/** @param {string} record */
const titleOfRecord = (record) => unlessItFails(() => {
  const game = Game.parse(record);
  const title = titleOf(game);
  game.dispose();
  return title;
}) ?? 'A damaged game';

/** @param {Table} current @param {(table: Table) => void} start */
export function listEarlierGames(current, start) {
  const byRecord = new Map(storedGames().map((game) => [game.record, game]));
  if (current.isWorthKeeping) byRecord.delete(recordOf(current.game));
  byId('earlier').hidden = !byRecord.size;
  byId('earlier-games').replaceChildren(...[...byRecord.values()].map(({ key, record, date }) => {
    const title = titleOfRecord(record);
    const open = button(title, () => {
      const table = load(key);
      if (table) start(table.holdBot());
      else complain('That game has been deleted or damaged.');
    });
    const when = date.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    open.append(html('small', {}, when));
    return html('li', {}, open, button('Delete', () => {
      if (!confirm(`Delete this game for good?\n${title}`)) return;
      deleted = key;
      remove(record);
      listEarlierGames(current, start);
    }));
  }));
}

addEventListener('storage', ({ key, oldValue }) => {
  if (key === deleted && oldValue === null) say('That game stays, since another tab has it open.');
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
