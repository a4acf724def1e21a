import { recordBytes } from './arguments.js';
import type { Board } from './board.js';
import { context } from './context.js';
import {
  attempt, ERROR_SIZE, errorAt, IllegalMoveError, INVALID_ARGUMENT, MarblesError, ParseError,
} from './errors.js';
import { extension } from './extension.js';
import { Game, ownedGame } from './game.js';
import { Handle, Owned } from './handle.js';
import { fallbackPointer } from './records.js';
import { readArray } from './wasm.js';

/** A game of an archive, or the fault that spoilt one. */
export type ArchiveEntry = Game | ParseError | IllegalMoveError;

/** Reads an archive in chunks. Iterating gives the entries that are complete so far. */
export class ArchiveReader extends Handle {
  /** The first half of a character, with which the last string ended; or nothing. */
  #halfCharacter = '';
  #hasEnded = false;

  /** `fallback` serves games whose tags give no rules. */
  constructor(fallback?: Board) {
    const board = fallbackPointer(fallback);
    const reader = attempt((out) => extension.marbles_reader_new_in(context, board, out));
    super(new Owned(reader, extension.marbles_reader_free));
  }

  /** Takes the next chunk. Bytes and strings may be split anywhere. */
  feed(chunk: string | Uint8Array | ArrayBuffer): this {
    if (typeof chunk !== 'string') {
      const bytes = recordBytes(chunk);
      if (bytes.length && this.#halfCharacter) this.#give(recordBytes(this.#halfCharacter), '');
      return this.#give(bytes, this.#halfCharacter);
    }
    const text = this.#halfCharacter + chunk;
    const whole = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.length - 1 : text.length;
    return this.#give(recordBytes(text.slice(0, whole)), text.slice(whole));
  }

  /** Marks the archive's end, which completes its last game. */
  end(): this {
    return this.#give(recordBytes(this.#halfCharacter), '', true);
  }

  #give(bytes: Uint8Array, halfCharacter: string, isLast = false): this {
    this.requireAlive();
    if (this.#hasEnded) throw new MarblesError(INVALID_ARGUMENT, 'the archive has already ended');
    attempt((_out, _error, scratch) => extension.marbles_reader_feed(
      this.pointer, scratch.bytes(bytes), bytes.length, Number(isLast)));
    this.#halfCharacter = halfCharacter;
    this.#hasEnded = isLast;
    return this;
  }

  /** The parentheses of the game just given that are no variation, and were kept as a comment. */
  warnings(): MarblesError[] {
    return readArray(ERROR_SIZE, errorAt, (...out) =>
      extension.marbles_reader_warnings(this.pointer, ...out));
  }

  *[Symbol.iterator](): Generator<ArchiveEntry, void> {
    for (let entry; (entry = this.#next()); ) yield entry;
  }

  #next(): ArchiveEntry | null {
    try {
      const game =
        attempt((out, error) => extension.marbles_reader_next(this.pointer, out, error));
      return game ? new Game(ownedGame(game)) : null;
    } catch (error) {
      if (error instanceof ParseError || error instanceof IllegalMoveError) return error;
      throw error;
    }
  }
}

/** Reads a whole archive. A faulty game gives its error, and does not stop the rest. */
export function* readArchive(
  archive: string | Uint8Array | ArrayBuffer,
  fallback?: Board,
): Generator<ArchiveEntry, void> {
  const reader = new ArchiveReader(fallback);
  try {
    yield* reader.feed(archive).end();
  } finally {
    reader.dispose();
  }
}
