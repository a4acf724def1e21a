import { optionsText, uint64 } from './arguments.js';
import { attempt, check } from './errors.js';
import { Game } from './game.js';
import { Handle, Owned, pointerOf } from './handle.js';
import { Move } from './move.js';
import { State } from './state.js';
import { c, int32At, readArray, uint32At, withScratch } from './wasm.js';

export interface BotOptions {
  /** From 1 to 5. The default is 3. */
  level?: number;
  /** The default is 0. */
  seed?: number | bigint;
  /** The most positions to look at. */
  nodes?: number;
  /** The most time to take. Moves then depend on the machine. */
  milliseconds?: number;
  /** The most MiB for its table. */
  memory?: number;
}

export interface Suggestion {
  move: Move;
  /** For the player to move. An ejection is worth about 1,000, and a row gained about 100. */
  score: number;
  /** The plies that were searched in full. */
  depth: number;
  /** The positions that were looked at. */
  nodes: number;
  /** The moves that it expects, starting with `move`. */
  line: Move[];
}

/** An opponent for any board. It remembers nothing between suggestions. */
export class Bot extends Handle {
  constructor(options: BotOptions = {}) {
    if (typeof options !== 'object') throw new TypeError('options must be an object');
    const { seed = 0, ...rest } = options;
    const bot = attempt((out, error, scratch) => c.marbles_bot_new(
      scratch.text(optionsText(rest), 'options'), uint64(seed, 'seed'), out, error));
    super(new Owned(bot, c.marbles_bot_free));
  }

  /** Searches, and blocks until it is done. Given a game, it avoids the recent positions. */
  suggest(position: State | Game): Suggestion {
    return withScratch((scratch) => {
      const found = scratch.allocate(16);
      check(position instanceof Game
        ? c.marbles_bot_suggest_in_game(this.pointer, position.pointer, found)
        : c.marbles_bot_suggest(this.pointer, pointerOf(position, State), found));
      const line = this.#line(position);
      const [score, depth, nodes] = [int32At(found + 4), uint32At(found + 8), uint32At(found + 12)];
      return { move: line[0], score, depth, nodes, line };
    });
  }

  // A move's text needs the position before it, so the line is played out.
  #line(position: State | Game): Move[] {
    const values = readArray(4, uint32At, (...out) => c.marbles_bot_line(this.pointer, ...out));
    const state = attempt((out) => c.marbles_state_clone(position.statePointer, out));
    try {
      return values.map((value) => {
        const move = Move.in(state, position.rules, value);
        check(c.marbles_state_play(state, value));
        return move;
      });
    } finally {
      c.marbles_state_free(state);
    }
  }
}
