import { BOARD_MISMATCH, MarblesError } from './errors.js';
import { keyOfRules, moveText } from './move-texts.js';
import {
  c, int32At, orNull, readArray, readInt32s, uint32At, view, withFilled, type Fill,
} from './wasm.js';

// In the order of the bits of marbles_kind.
const KINDS = ['pass', 'step', 'side-step', 'push', 'ejection', 'hop', 'swap'] as const;
export type MoveKind = (typeof KINDS)[number];

/** What a move does to one marble. */
export interface Motion {
  colour: number;
  from: number;
  /** Null if it is ejected. It then travels in the same direction as the rest. */
  to: number | null;
  /** Whether it is pushed, ejected or swapped, and not one that was selected. */
  displaced: boolean;
}

export interface MoveDescription {
  kind: MoveKind;
  /** The selected marbles, from the rear of a column, and then the displaced ones. */
  motions: Motion[];
  /** The cells that the first of those touches: those that were named, or a shortest way. */
  path: number[];
}

const kindOf = (state: number, move: number) => KINDS[Math.log2(c.marbles_move_kind(state, move))];

const NO_HOPS: readonly number[] = Object.freeze([]);

/**
 * A move that some position gave. To store one or send it to a worker, use its text. It remembers
 * any hops that were named for it, but its text has only its ends, by which it compares.
 */
export class Move {
  readonly text: string;
  readonly #value: number;
  readonly #rules: string;
  readonly #hops: readonly number[];

  /** @internal */
  constructor(value: number, rules: string, text: string, hops = NO_HOPS) {
    this.#hops = hops;
    this.#value = value;
    this.#rules = rules;
    this.text = text;
  }

  /** @internal */
  static in(state: number, rules: string, value: number, cells = NO_HOPS): Move {
    const hasHops = cells.length > 2 && ['hop', 'swap'].includes(kindOf(state, value));
    const text = moveText(state, keyOfRules(rules), value);
    return new Move(value, rules, text, hasHops ? [...cells] : NO_HOPS);
  }

  /** @internal */
  get hops(): readonly number[] {
    return this.#hops;
  }

  /** @internal The moves whose numbers a call lists. */
  static listedBy(state: number, rules: string, list: Fill): Move[] {
    const key = keyOfRules(rules);
    return withFilled(4, list, (buffer, length) => {
      const moves = new Array<Move>(length);
      for (let i = 0; i < length; i++) {
        const value = uint32At(buffer + 4 * i);
        moves[i] = new Move(value, rules, moveText(state, key, value));
      }
      return moves;
    });
  }

  /** @internal The same number may well be some other move under other rules. */
  valueUnder(rules: string): number {
    if (rules !== this.#rules) throw new MarblesError(BOARD_MISMATCH);
    return this.#value;
  }

  equals(other: Move): boolean {
    return other instanceof Move && other.#value === this.#value && other.#rules === this.#rules;
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }
}

const motionAt = (pointer: number): Motion => ({
  colour: int32At(pointer),
  from: int32At(pointer + 4),
  to: orNull(int32At(pointer + 8)),
  displaced: view().getUint8(pointer + 12) !== 0,
});

/** @internal */
export const describeMove = (
  state: number, move: number, hops: readonly number[],
): MoveDescription => ({
  kind: kindOf(state, move),
  motions: readArray(16, motionAt, (...out) => c.marbles_move_motions(state, move, ...out)),
  path: hops.length ? [...hops] : readInt32s((...out) => c.marbles_move_path(state, move, ...out)),
});
