import { uint32, uint64 } from './arguments.js';
import { Board } from './board.js';
import { attempt, check } from './errors.js';
import { Owned, pointerOf } from './handle.js';
import type { Move } from './move.js';
import { playersIn, Position } from './position.js';
import { drawSvg, type SvgOptions } from './svg.js';
import { c, view, withScratch } from './wasm.js';

/** One position, without history. */
export class State extends Position {
  /** Makes a board's starting position or that of some text, or copies a state's or a game's. */
  constructor(from: Board | Position, position?: string) {
    const state = attempt((out) => from instanceof Position
      ? c.marbles_state_clone(from.statePointer, out)
      : c.marbles_state_new(pointerOf(from, Board), out));
    super(new Owned(state, c.marbles_state_free), from instanceof Position ? from.board : from);
    if (position === undefined) return;
    try {
      attempt((_, error, scratch) =>
        c.marbles_state_parse(state, scratch.text(position, 'position'), error));
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** @internal */
  get statePointer(): number {
    return this.pointer;
  }

  get isOver(): boolean {
    return c.marbles_state_is_over(this.pointer) !== 0;
  }

  get winners(): number[] {
    return playersIn(c.marbles_state_winners(this.pointer));
  }

  get places(): (number | null)[] {
    return this.scores.map((_, player) => c.marbles_state_place(this.pointer, player) || null);
  }

  clone(): State {
    return new State(this);
  }

  /** Whether both hold the same position under the same rules. */
  equals(other: State): boolean {
    return c.marbles_state_equal(this.pointer, pointerOf(other, State)) !== 0;
  }

  play(move: Move | string): void {
    check(c.marbles_state_play(this.pointer, this.legalValue(move)));
  }

  /** Plays random moves until the end or `maxPlies`. Returns their count, and the next seed. */
  playout(seed: number | bigint, maxPlies: number): { plies: number; seed: bigint } {
    return withScratch((scratch) => {
      const word = scratch.allocate(8);
      view().setBigUint64(word, uint64(seed, 'seed'), true);
      const plies = c.marbles_state_playout(this.pointer, word, uint32(maxPlies, 'maxPlies'));
      return { plies: plies >>> 0, seed: view().getBigUint64(word, true) };
    });
  }

  svg(options?: SvgOptions | string): string {
    return drawSvg(this.board, options, (_, ...rest) =>
      c.marbles_state_svg_with(this.pointer, ...rest));
  }

  override toString(): string {
    return this.position;
  }
}
