// The library's bots, which do the searching for `Bot`s.
//
// Each has a large table, and a finaliser cannot run in the middle of a loop. So no `Bot` owns one:
// only the few that were used last are kept, and any other is made again when it is needed.
import { attempt, MarblesError } from './errors.js';
import { extension } from './extension.js';
import { isSearching } from './search.js';

// With the default tables, that is 100 MiB at most.
const MOST_SEARCHERS = 6;
const MOST_KEPT_TABLES = 4;

/** @internal Bots that remember nothing share by their options. One that does has a symbol. */
export type SearcherKey = string | symbol;

/** The one that was used last comes last. */
const searchers = new Map<SearcherKey, number>();

/** @internal Leaves one that is in the middle of a search. */
export function freeSearcher(key: SearcherKey): void {
  const pointer = searchers.get(key);
  if (!pointer || isSearching(pointer)) return;
  searchers.delete(key);
  extension.marbles_bot_free(pointer);
}

const idleKeys = () =>
  [...searchers].filter(([, pointer]) => !isSearching(pointer)).map(([key]) => key);

const keepsTable = (key: SearcherKey) => typeof key === 'symbol';

function freeOldest(isOfKind: (key: SearcherKey) => boolean): void {
  const oldest = idleKeys().find(isOfKind);
  if (oldest !== undefined) freeSearcher(oldest);
}

function newSearcher(options: string): number {
  for (;;) {
    try {
      return attempt((out, error, scratch) =>
        extension.marbles_bot_new(scratch.text(options, 'options'), 0n, out, error));
    } catch (error) {
      const lacksMemory = error instanceof MarblesError && error.code === 'out_of_memory';
      if (!lacksMemory || !idleKeys().length) throw error;
      freeOldest(() => true);
    }
  }
}

/** @internal The pointer lasts until the next call, or while it searches. */
export function searcherFor(key: SearcherKey, options: string): number {
  let pointer = searchers.get(key);
  if (!pointer) {
    if (searchers.size >= MOST_SEARCHERS) freeOldest((other) => !keepsTable(other));
    pointer = newSearcher(options);
    // A kept table gives way only to another, and not to one whose options are refused.
    if (keepsTable(key) && [...searchers.keys()].filter(keepsTable).length >= MOST_KEPT_TABLES)
      freeOldest(keepsTable);
  }
  searchers.delete(key);
  searchers.set(key, pointer);
  return pointer;
}
