// Keeps every game in the browser, each under a key of its own. A tab also has a private copy of
// the game on its board, which nothing done in another tab can take away.
import { restore, snapshotOf } from './snapshot.js';
import { SEATS, Table, VARIATION_SEATS } from './table.js';
import { includes } from './versions.js';

/**
 * @typedef {import('./snapshot.js').Snapshot & {
 *   isOwn: boolean, isPaused: boolean, isTakingBack?: boolean, isWorthKeeping: boolean }} Entry
 */

/** A game's key is this, the time when it was first stored, and a random number. */
const GAME = 'marbles-game-v1 ';
/** The one key of all the games that nobody would miss. */
const SCRATCH = `${GAME}scratch`;
const CURRENT = 'marbles-current';

/** Each table's key, and the record that it last saw there.
 * @type {Map<Table, { key: string, record: string }>} */
const places = new Map();

/** Storage may be forbidden, full or damaged. @template T @param {() => T} use */
export function unlessItFails(use) {
  try {
    return use();
  } catch (error) {
    console.warn(error);
    return null;
  }
}

/** @param {string} key @param {Storage} [storage] @returns {Entry | null} */
const read = (key, storage) =>
  unlessItFails(() => JSON.parse(`${(storage ?? localStorage).getItem(key)}`));

/** The games that are worth keeping, the newest first. */
export const storedGames = () => unlessItFails(() => Object.keys(localStorage)
  .filter((key) => key.startsWith(GAME)).sort().reverse()
  .flatMap((key) => {
    const entry = read(key);
    return entry?.isWorthKeeping
      ? { key, record: entry.record, date: new Date(key.split(' ')[1]) } : [];
  })) ?? [];

/** Stores a table as the one to come back to, and tells whether it could. @param {Table} table */
export const store = (table) => unlessItFails(() => {
  const { game, isOwn, isPaused, isTakingBack, isWorthKeeping } = table;
  /** @type {Entry} */
  const entry = { ...snapshotOf(game), isOwn, isPaused, isTakingBack, isWorthKeeping };
  const place = isWorthKeeping ? places.get(table) : undefined;
  const shared = place && read(place.key);
  const isInPlace = place && shared?.record === place.record;
  // Where another tab has played on, only a change in this one makes it a second game.
  const isOnlyLooking = shared && !isInPlace && entry.record === place.record;
  const newKey = isWorthKeeping ? `${GAME}${new Date().toISOString()} ${Math.random()}` : SCRATCH;
  const key = isInPlace || isOnlyLooking ? place.key : newKey;

  sessionStorage.removeItem(`${sessionStorage.getItem(CURRENT)}`);
  for (const storage of isOnlyLooking ? [sessionStorage] : [sessionStorage, localStorage]) {
    storage.setItem(key, JSON.stringify(entry));
    storage.setItem(CURRENT, key);
  }
  if (isWorthKeeping) places.set(table, { key, record: entry.record });
  return true;
}) ?? false;

/** @param {string | null} key @param {Entry | null} entry */
const tableOf = (key, entry) => entry && unlessItFails(() => {
  const game = restore(entry);
  // In what 1.1 stored, only the entry tells that the seats are not those of the game itself.
  if (!entry.isOwn && game.tag(SEATS)) {
    game.setTag(VARIATION_SEATS, game.tag(SEATS));
    game.setTag(SEATS, null);
  }
  const table = new Table(game);
  table.isPaused = entry.isPaused;
  table.isTakingBack = entry.isTakingBack ?? false;
  table.isBorrowed = !entry.isWorthKeeping;
  if (key && entry.isWorthKeeping) places.set(table, { key, record: entry.record });
  return table;
});

/** The table under a key, or null. It may be one that an archive's menu holds too.
 * @param {string} key */
export function load(key) {
  const entry = read(key);
  const known = [...places].find(([, at]) => at.key === key && at.record === entry?.record);
  return known?.[0] ?? tableOf(key, entry);
}

/** A reloaded tab finds its own game, and a new tab the latest. */
export const loadCurrent = () => unlessItFails(() => {
  const key = sessionStorage.getItem(CURRENT);
  // Its bots wait, since they may be playing in the tab that it came from.
  if (key === null) return load(`${localStorage.getItem(CURRENT)}`)?.holdBot();
  const [own, shared] = [read(key, sessionStorage), read(key)];
  if (key === SCRATCH || !shared || shared.record === own?.record) return tableOf(key, own);
  if (!own || unlessItFails(() => includes(shared.record, own.record)))
    return tableOf(key, shared)?.holdBot();
  // The storage was full, or another tab wrote at the same moment. It needs a place of its own.
  return tableOf(null, own);
});

/** Deletes what is stored of a table. @param {Table} table */
export const forget = (table) =>
  unlessItFails(() => localStorage.removeItem(places.get(table)?.key ?? ''));

/** Whether a table is one that was stored. @param {Table} table */
export const hasPlace = (table) => places.has(table);
