// Every board is made in one context, so that games with the same rules share it.
import { attempt } from './errors.js';
import { c } from './wasm.js';

/** @internal */
export const context = attempt((out) => c.marbles_context_new(0, 0, 0, out));
