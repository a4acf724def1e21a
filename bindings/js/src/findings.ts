// What a bot finds.
import { DECISIVE_SCORE } from './commands.js';
import { attempt, check } from './errors.js';
import { extension } from './extension.js';
import { Move } from './move.js';
import type { Position } from './position.js';
import { c, int32At, readArray, uint32At } from './wasm.js';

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
  /** Whether the search has seen the game's end. */
  isDecisive: boolean;
  /** The most plies to a proven win, counting `move`; negative for a proven loss; or null. */
  pliesToWin: number | null;
}

/** What an analysis has found for one move. `depth` and `nodes` are the whole analysis's. */
export interface Line extends Suggestion {
  /** The chance of the player to move to win, from 0 to 1, or null unless there are two players. */
  chance: number | null;
}

/** @internal */
export const SUGGESTION_BYTES = 16;
/** @internal */
export const LINE_BYTES = 148;

const WIN_NOW = DECISIVE_SCORE + 100;
const CERTAIN_WIN = 1000;

function proofOf(score: number): Pick<Suggestion, 'isDecisive' | 'pliesToWin'> {
  const isDecisive = Math.abs(score) >= DECISIVE_SCORE;
  return { isDecisive, pliesToWin: isDecisive ? Math.sign(score) * WIN_NOW - score : null };
}

// A move's text needs the position before it, so the line is played out.
function movesInTurn(position: Position, values: number[]): Move[] {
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

/** @internal */
export function suggestionAt(pointer: number, bot: number, position: Position): Suggestion {
  const values = readArray(4, uint32At, (...out) => extension.marbles_bot_line(bot, ...out));
  const line = movesInTurn(position, values);
  const [depth, nodes] = [uint32At(pointer + 8), uint32At(pointer + 12)];
  const score = int32At(pointer + 4);
  return { move: line[0], score, ...proofOf(score), depth, nodes, line };
}

function lineAt(pointer: number, position: Position): Line {
  const [score, thousandths, depth, length] = [0, 4, 8, 16].map((at) => int32At(pointer + at));
  const values = Array.from({ length }, (_, i) => uint32At(pointer + 20 + 4 * i));
  const line = movesInTurn(position, values);
  return {
    move: line[0],
    score,
    chance: thousandths < 0 ? null : thousandths / CERTAIN_WIN,
    ...proofOf(score),
    depth,
    nodes: uint32At(pointer + 12),
    line,
  };
}

/** @internal */
export const linesAt = (pointer: number, count: number, position: Position): Line[] =>
  Array.from({ length: count }, (_, i) => lineAt(pointer + i * LINE_BYTES, position));
