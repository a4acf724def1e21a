// The search that is under way, and the calls that it makes back into JavaScript.
import { INVALID_ARGUMENT, MarblesError } from './errors.js';
import { extension } from './extension.js';
import { c, host } from './wasm.js';

/** @internal Each returns whether to stop. */
export interface Callbacks {
  shouldStop?: () => boolean;
  onLines?: (pointer: number, count: number) => boolean;
}

let searchingBot = 0;

/** @internal */
export const isSearching = (bot: number) => bot === searchingBot;

/** @internal Even with another bot, since the WebAssembly stack is sized for one search. */
export function refuseNestedSearch(): void {
  if (searchingBot)
    throw new MarblesError(INVALID_ARGUMENT, "a search cannot start in another search's callback");
}

/** @internal Runs a call that searches with `bot`, and then throws what a callback has thrown. */
export function search<T>(bot: number, { shouldStop, onLines }: Callbacks, call: () => T): T {
  let isStopped = false;
  let failure: { thrown: unknown } | undefined;

  // An exception that passed through WebAssembly would leave its stack and the bot half changed.
  function ask(callback: () => boolean): boolean {
    try {
      isStopped ||= callback();
    } catch (thrown) {
      [isStopped, failure] = [true, { thrown }];
    }
    return isStopped;
  }

  searchingBot = bot;
  host.onLines = onLines && ((pointer, count) => ask(() => onLines(pointer, count)));
  host.shouldStop = shouldStop && (() => ask(shouldStop));
  extension.marbles_bot_set_stop_function(bot, shouldStop ? c.stop_pointer() : 0, 0);
  try {
    const result = call();
    if (failure) throw failure.thrown;
    return result;
  } finally {
    searchingBot = 0;
    host.onLines = host.shouldStop = undefined;
  }
}
