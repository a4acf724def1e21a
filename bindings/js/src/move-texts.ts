// The texts of recent moves, since fetching one from the library costs far more than listing it. A
// text depends on the rules and the move's number, and not on the position. The table has a fixed
// size and holds only numbers and strings, so it keeps no board alive.
import { c, readText } from './wasm.js';

const SLOT_BITS = 15;
const MOST_RULES = 256;

// A Map is slower, and would need a bound of its own. An empty slot holds 0, which is no move.
const values = new Uint32Array(2 ** SLOT_BITS);
const texts = new Array<string>(2 ** SLOT_BITS).fill('');
const rulesKeys = new Map<string, number>();

/** @internal The number that stands for some rules in `moveText`, until the next call. */
export function keyOfRules(rules: string): number {
  const key = rulesKeys.get(rules);
  if (key !== undefined) return key;
  if (rulesKeys.size === MOST_RULES) {
    rulesKeys.clear();
    values.fill(0);
  }
  rulesKeys.set(rules, rulesKeys.size);
  return rulesKeys.size - 1;
}

const fetchText = (state: number, value: number) =>
  readText((...out) => c.marbles_move_format(state, value, ...out));

/** @internal The text of a move that is legal in a state. */
export function moveText(state: number, rulesKey: number, value: number): string {
  // Fibonacci hashing. Each key sends a number to a different slot, so slots needn't store the key.
  const slot = (Math.imul(value, 0x9e3779b1) >>> (32 - SLOT_BITS)) ^ rulesKey;
  if (values[slot] !== value) {
    texts[slot] = fetchText(state, value);
    values[slot] = value;
  }
  return texts[slot];
}
