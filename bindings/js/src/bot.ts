import { object, optionalFunction, optionsText, refuseUnknown, uint64 } from './arguments.js';
import { attempt, check, INVALID_ARGUMENT, MarblesError } from './errors.js';
import { extension } from './extension.js';
import {
  LINE_BYTES, linesAt, SUGGESTION_BYTES, suggestionAt, type Line, type Suggestion,
} from './findings.js';
import { Game } from './game.js';
import { Handle } from './handle.js';
import type { Move } from './move.js';
import { refuseNestedSearch, search, type Callbacks } from './search.js';
import { freeSearcher, searcherFor, type SearcherKey } from './searchers.js';
import { State } from './state.js';
import { c, withScratch } from './wasm.js';

export interface BotOptions {
  /** From 1 to 5. The default is 3. */
  level?: number;
  /** From 1 to 20, in place of a level. */
  strength?: number;
  /** The default is 0. */
  seed?: number | bigint;
  /** The most positions to look at. */
  nodes?: number;
  /** The most time to take. Moves then depend on the machine. */
  milliseconds?: number;
  /** The most MiB for its table. */
  memory?: number;
  /** With `keep`, a search builds on earlier ones. The four made or used last keep a table. */
  table?: 'fresh' | 'keep';
}

export interface SearchOptions {
  /** Is asked about every millisecond. Once it says so, the search gives what it has so far. */
  shouldStop?: () => boolean;
}

/** A search ends at the first of its limits. With none, it takes the bot's own budget. */
export interface Limits {
  /** The most plies to search. */
  depth?: number;
  /** The most positions to look at. */
  nodes?: number;
  /** The most time to take. */
  milliseconds?: number;
}

export interface SuggestionOptions extends SearchOptions, Limits {
  /** The milliseconds that the mover has for the rest of the game. */
  clock?: number;
  /** The milliseconds that each move adds to the clock. */
  increment?: number;
}

export interface AnalysisOptions extends SearchOptions, Limits {
  /** How many of the best moves to give. The default is 1, or all of `moves`. */
  lines?: number;
  /** The moves to choose among. The default is all. */
  moves?: readonly (Move | string)[];
  /** Whether to overlook no win or loss within the depth that it reaches. */
  exact?: boolean;
  /** Gets the lines after each depth, and may return `'stop'` to make them the result. */
  onProgress?: (lines: Line[]) => unknown;
}

/**
 * An opponent and an analyst for any board. Without `table: 'keep'`, it remembers nothing. It needs
 * no disposing of.
 */
export class Bot extends Handle {
  readonly #options: string;
  readonly #seed: bigint;
  readonly #key: SearcherKey;
  #isSearching = false;

  constructor(options: BotOptions = {}) {
    if (typeof options !== 'object') throw new TypeError('options must be an object');
    const { seed = 0, ...rest } = options;
    super();
    this.#options = optionsText(rest);
    this.#seed = uint64(seed, 'seed');
    this.#key = /keep/i.test(this.#options) ? Symbol() : this.#options;
    searcherFor(this.#key, this.#options); // which checks the options
  }

  /** Returns what `call` does, and the library's bot that it was given. */
  #search<T>(callbacks: Callbacks, call: (bot: number) => T): [T, number] {
    this.requireAlive();
    refuseNestedSearch();
    const bot = searcherFor(this.#key, this.#options);
    extension.marbles_bot_reseed(bot, this.#seed);
    this.#isSearching = true;
    try {
      return [search(bot, callbacks, () => call(bot)), bot];
    } finally {
      this.#isSearching = false;
    }
  }

  /** Searches, and blocks until it is done. Given a game, it avoids the recent positions. */
  suggest(position: State | Game, options: SuggestionOptions = {}): Suggestion {
    requirePosition(position);
    // `positions.map(bot.suggest, bot)` passes an index.
    if (typeof options === 'number') options = {};
    const { depth, nodes, milliseconds, clock, increment, shouldStop, ...unknown } =
      object(options, 'options');
    refuseUnknown(unknown);
    optionalFunction(shouldStop, 'shouldStop');
    const limits = optionsText({ depth, nodes, milliseconds, clock, increment });
    if (limits) {
      const [best] = this.#analyse(position, `play=on,${limits}`, { shouldStop });
      delete (best as Partial<Line>).chance;
      return best;
    }
    if (!shouldStop) return this.#suggest(position);
    return withCopy(position.clone(), (copy) => this.#suggest(copy, shouldStop));
  }

  #suggest(position: State | Game, shouldStop?: () => boolean): Suggestion {
    const call = position instanceof Game
      ? extension.marbles_bot_suggest_in_game : extension.marbles_bot_suggest;
    return withScratch((scratch) => {
      const found = scratch.allocate(SUGGESTION_BYTES);
      const [status, bot] = this.#search({ shouldStop }, (it) => call(it, position.pointer, found));
      check(status);
      return suggestionAt(found, bot, position);
    });
  }

  /** Scores the best moves, the best first, as level 5 would. It blocks until it is done. */
  analyse(position: State | Game, options: AnalysisOptions = {}): Line[] {
    requirePosition(position);
    const { lines, moves, depth, nodes, milliseconds, exact, onProgress, shouldStop, ...unknown } =
      object(options, 'options');
    refuseUnknown(unknown);
    optionalFunction(onProgress, 'onProgress');
    optionalFunction(shouldStop, 'shouldStop');
    if (exact !== undefined && typeof exact !== 'boolean')
      throw new TypeError('exact must be true or false');
    const limits = optionsText({ depth, nodes, milliseconds, exact: exact ? 'on' : undefined });
    return this.#analyse(position, limits, { lines, moves, onProgress, shouldStop });
  }

  #analyse(position: State | Game, limits: string, options: AnalysisOptions): Line[] {
    const { lines, moves, onProgress, shouldStop } = options;
    return withCopy(position instanceof Game ? position.clone() : new Game(position), (game) =>
      withScratch((scratch) => {
        const values = moves === undefined ? [] : legalValues(game, moves);
        const capacity = lineCapacity(game, lines === undefined ? values.length || 1 : lines);
        const found = scratch.allocate(capacity * LINE_BYTES);
        const onLines = onProgress && ((pointer: number, count: number) =>
          onProgress(linesAt(pointer, count, game)) === 'stop');
        const [count] = this.#search({ shouldStop, onLines }, (bot) => attempt((out, error) =>
          extension.marbles_bot_analyse(
            bot, game.pointer, scratch.text(limits, 'options'), scratch.int32s(values),
            values.length, found, capacity, out, c.progress_pointer(), 0, error)));
        return linesAt(found, count, game);
      }));
  }

  override dispose(): void {
    if (this.#isSearching)
      throw new MarblesError(INVALID_ARGUMENT, 'a bot cannot be disposed of while it searches');
    if (!this.isDisposed) freeSearcher(this.#key);
    super.dispose();
  }
}

function requirePosition(position: State | Game): void {
  if (!(position instanceof State || position instanceof Game))
    throw new TypeError('expected a State or a Game');
}

/** A search that calls back works on a copy, since a callback may change or free the original. */
function withCopy<P extends State | Game, T>(copy: P, use: (copy: P) => T): T {
  try {
    return use(copy);
  } finally {
    copy.dispose();
  }
}

function legalValues(game: Game, moves: readonly (Move | string)[]): number[] {
  if (!Array.isArray(moves)) throw new TypeError('moves must be an array');
  if (!moves.length) throw new RangeError('moves must not be empty; leave it out for all');
  return Array.from(moves, (move) => game.legalValue(move));
}

function lineCapacity(game: Game, lines: number): number {
  if (!Number.isInteger(lines) && lines !== Infinity)
    throw new TypeError('lines must be an integer or Infinity');
  if (lines < 1) throw new RangeError('lines must be at least 1');
  return Math.min(lines, game.countMoves() || 1);
}
