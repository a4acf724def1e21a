// The stored games as a player thinks of them: each once, in its fullest version.
import { Game } from './libmarbles/index.js';
import { recordOf } from './snapshot.js';
import { load, storedGames, unlessItFails } from './storage.js';
import { Table } from './table.js';
import { includes, lineOf } from './versions.js';
import { titleOf } from './words.js';

/**
 * @typedef {{ title: string, line: string }} Summary
 * @typedef {Summary & { key: string, record: string, date: Date }} Version
 * @typedef {Pick<Version, 'record' | 'line'>} Content
 */

/** Those of the last listing, by record, since reading them all again is slow.
 * @type {Map<string, Summary>} */
let summaries = new Map();

/** @param {string} record @returns {Summary} */
const summaryOf = (record) => summaries.get(record) ?? unlessItFails(() => {
  const game = Game.parse(record);
  const summary = { title: titleOf(game), line: lineOf(game) };
  game.dispose();
  return summary;
}) ?? { title: 'A damaged game', line: `${record}` };

/** @param {Content} later @param {Content} earlier */
const covers = (later, earlier) => later.record === earlier.record ||
  (later.line.startsWith(earlier.line) &&
    Boolean(unlessItFails(() => includes(later.record, earlier.record))));

/** @param {Game} game @returns {Content} */
const contentOf = (game) => ({ record: recordOf(game), line: lineOf(game) });

/** @returns {Version[]} The newest first. */
function storedVersions() {
  const versions = storedGames().map((stored) => ({ ...summaryOf(stored.record), ...stored }));
  summaries = new Map(versions.map((version) => [version.record, version]));
  return versions;
}

/** The games that have something that the one on the board lacks. @param {Table} current */
export function earlierGames(current) {
  const shown = current.isWorthKeeping && contentOf(current.game);
  return storedVersions().filter((version, i, all) => !(shown && covers(shown, version)) &&
    // Of two that have the same, the newer stands.
    !all.some((other, j) =>
      j !== i && covers(other, version) && (j < i || !covers(version, other))));
}

/** Deletes a game with its earlier versions. @param {Version} game */
export function deleteGame(game) {
  for (const version of storedVersions())
    if (covers(game, version)) localStorage.removeItem(version.key);
}

/**
 * A table for a file's game, with any variations that were tried when it was last open.
 * @param {Game} game
 * @param {boolean} [isBorrowed] Whether it need not be kept while it is unchanged.
 */
export function tableFor(game, isBorrowed = false) {
  const opened = contentOf(game);
  const [same] = storedVersions().filter((version) => version.line === opened.line &&
    version.title === titleOf(game) && covers(version, opened));
  const stored = same && load(same.key);
  const isSeatedAlike = [...game.tags()].every(([name, value]) => stored?.game.tag(name) === value);
  if (!stored || !isSeatedAlike) return Object.assign(new Table(game), { isBorrowed }).holdBot();
  stored.visit([stored.game.root(), ...stored.game.mainline()][game.ply]);
  return stored;
}
