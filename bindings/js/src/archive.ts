import { recordBytes } from './arguments.js';
import type { Board } from './board.js';
import { attempt, IllegalMoveError, ParseError } from './errors.js';
import { fallbackPointer, Game, ownedGame } from './game.js';
import { Handle, Owned } from './handle.js';
import { c } from './wasm.js';

/** A game of an archive, or the fault that spoilt one. */
export type ArchiveEntry = Game | ParseError | IllegalMoveError;

/** Reads an archive in chunks. Iterating gives the entries that are complete so far. */
export class ArchiveReader extends Handle {
  /** `fallback` serves games whose tags give no rules. */
  constructor(fallback?: Board) {
    const reader = attempt((out) => c.marbles_reader_new(fallbackPointer(fallback), out));
    super(new Owned(reader, c.marbles_reader_free));
  }

  /** Takes the next chunk. Bytes may be split anywhere. */
  feed(chunk: string | Uint8Array | ArrayBuffer): this {
    const bytes = recordBytes(chunk);
    attempt((_out, _error, scratch) =>
      c.marbles_reader_feed(this.pointer, scratch.bytes(bytes), bytes.length, 0));
    return this;
  }

  /** Marks the archive's end, which completes its last game. */
  end(): this {
    attempt(() => c.marbles_reader_feed(this.pointer, 0, 0, 1));
    return this;
  }

  *[Symbol.iterator](): Generator<ArchiveEntry, void> {
    for (let entry; (entry = this.#next()); ) yield entry;
  }

  #next(): ArchiveEntry | null {
    try {
      const game = attempt((out, error) => c.marbles_reader_next(this.pointer, out, error));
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
