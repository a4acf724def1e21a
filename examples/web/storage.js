// Keeps every game in the browser, each under a key of its own.
import { restore, snapshotOf } from './snapshot.js';
import { Table } from './table.js';
import { titleOf } from './words.js';

/**
 * @typedef {import('./snapshot.js').Snapshot & {
 *   title: string, isOwn: boolean, isPaused: boolean, isWorthKeeping: boolean }} Entry
 */

/** A game's key is this, the time when it was first stored, and a random number. */
const GAME = 'marbles-game-v1 ';
const CURRENT = 'marbles-current';

/** Where each table is stored, and as what. @type {WeakMap<Table, {key: string, text: string}>} */
const places = new WeakMap();

/** A table's key, unless another tab has changed what is there. @param {Table} table */
function keyOf(table) {
  const place = places.get(table);
  return place && localStorage.getItem(place.key) === place.text ? place.key : null;
}

/** Storage may be forbidden, full or damaged. @template T @param {() => T} use */
function unlessItFails(use) {
  try {
    return use();
  } catch (error) {
    console.warn(error);
    return null;
  }
}

/** Stores a table as the one to come back to, and tells whether it could. @param {Table} table */
export const store = (table) => unlessItFails(() => {
  const { game, isOwn, isPaused, isWorthKeeping } = table;
  /** @type {Entry} */
  const entry = { ...snapshotOf(game), title: titleOf(game), isOwn, isPaused, isWorthKeeping };
  const text = JSON.stringify(entry);
  // A file that is opened twice is stored once.
  const key = keyOf(table) ??
    Object.keys(localStorage).find((other) => localStorage.getItem(other) === text) ??
    `${GAME}${new Date().toISOString()} ${Math.random()}`;
  localStorage.setItem(key, text);
  places.set(table, { key, text });
  // A reloaded tab finds its own game, and a new tab the latest.
  for (const storage of [sessionStorage, localStorage]) storage.setItem(CURRENT, key);
  return true;
}) ?? false;

/** The table under a key, or null. @param {string} key */
export const load = (key) => unlessItFails(() => {
  const text = localStorage.getItem(key);
  if (text === null) return null;
  /** @type {Entry} */
  const entry = JSON.parse(text);
  const table = new Table(restore(entry));
  table.isOwn = entry.isOwn;
  table.isPaused = entry.isPaused;
  table.isBorrowed = !entry.isWorthKeeping;
  places.set(table, { key, text });
  return table;
});

export const loadCurrent = () => unlessItFails(() =>
  load(sessionStorage.getItem(CURRENT) ?? localStorage.getItem(CURRENT) ?? ''));

/** @param {string} key */
export const remove = (key) => localStorage.removeItem(key);

/** Clears away a table that is being left, if nobody would miss it. @param {Table} table */
export const leave = (table) => unlessItFails(() => {
  const key = keyOf(table);
  if (key && !table.isWorthKeeping) remove(key);
});

/** The games that are worth keeping, the newest first. @param {Table} except */
export const storedGames = (except) => unlessItFails(() => Object.keys(localStorage)
  .filter((key) => key.startsWith(GAME) && key !== places.get(except)?.key)
  .sort().reverse()
  .flatMap((key) => {
    /** @type {Entry | null} */
    const entry = unlessItFails(() => JSON.parse(`${localStorage.getItem(key)}`));
    const date = new Date(key.split(' ')[1]);
    return entry?.isWorthKeeping ? { key, title: entry.title, date } : [];
  })) ?? [];
