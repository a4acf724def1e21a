// Gives `Game` its records. A subclass would not serve the games that the rules alone have made.
import { object, onOrOff, optionsText, recordBytes, refuseUnknown } from './arguments.js';
import { Board } from './board.js';
import { context } from './context.js';
import { attempt, readCheckedText } from './errors.js';
import { extension } from './extension.js';
import { Game, ownedGame } from './game.js';
import { pointerOf } from './handle.js';
import { readText, withScratch } from './wasm.js';

/** How to write a record. */
export interface RecordOptions {
  /** Whether to write the main line to its end, wherever the cursor is. By default not. */
  whole?: boolean;
  /** Whether to write comments, marks, clocks and variations. By default so. */
  annotations?: boolean;
}

declare module './game.js' {
  interface Game {
    /** The tags that the record has because they follow from the game. */
    derivedTags(): Map<string, string>;
    /** The game's record. Records joined together make an archive. */
    record(options?: RecordOptions): string;
  }

  // eslint-disable-next-line @typescript-eslint/no-namespace -- Nothing else adds a static member.
  namespace Game {
    /** Reads a record of exactly one game. `fallback` serves one whose tags give no rules. */
    function parse(record: string | Uint8Array | ArrayBuffer, fallback?: Board): Game;
  }
}

const DERIVED_TAGS = ['Variant', 'Result', 'Notation', 'SetUp', 'Position', 'Rules'];

/** @internal */
export const fallbackPointer = (board?: Board) =>
  board === undefined ? 0 : pointerOf(board, Board);

Game.parse = function parse(record, fallback) {
  const bytes = recordBytes(record);
  const board = fallbackPointer(fallback);
  return new Game(ownedGame(attempt((out, error, scratch) => extension.marbles_game_parse_in(
    context, board, scratch.bytes(bytes), bytes.length, out, error))));
};

Game.prototype.derivedTags = function derivedTags() {
  const valueOf = (name: string) => withScratch((scratch) => readText((...out) =>
    extension.marbles_game_format_tag(this.pointer, scratch.text(name, 'name'), ...out)));
  return new Map(DERIVED_TAGS.filter((name) => this.tag(name) === null)
    .map((name) => [name, valueOf(name)] as const).filter(([, value]) => value));
};

Game.prototype.record = function record(options = {}) {
  const { whole = false, annotations = true, ...unknown } = object(options, 'options');
  refuseUnknown(unknown);
  const text = optionsText({
    whole: onOrOff(whole, 'whole'), annotations: onOrOff(annotations, 'annotations'),
  });
  return readCheckedText((scratch, ...out) =>
    extension.marbles_game_format_with(this.pointer, scratch.text(text, 'options'), ...out));
};
