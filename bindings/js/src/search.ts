// The search that is under way, and the calls that it makes back into JavaScript.
import { INVALID_ARGUMENT, MarblesError } from './errors.js';
import { c, host } from './wasm.js';

const POLL_MILLISECONDS = 1;

/** @internal Each returns whether to stop. */
export interface Callbacks {
  shouldStop?: () => boolean;
  onLines?: (pointer: number, count: number) => boolean;
}

let searchingBot = 0;

/** @internal */
export const isSearching = (bot: number) => bot === searchingBot;

/** @internal Runs a call that searches with `bot`, and then throws what a callback has thrown. */
export function search<T>(bot: number, { shouldStop, onLines }: Callbacks, call: () => T): T {
  // Even with another bot, since the WebAssembly stack is sized for one search.
  if (searchingBot)
    throw new MarblesError(INVALID_ARGUMENT, "a search cannot start in another search's callback");

  let isStopped = false;
  let failure: { thrown: unknown } | undefined;
  let nextPoll = 0;

  // An exception that passed through WebAssembly would leave its stack and the bot half changed.
  function ask(callback: () => boolean): boolean {
    try {
      isStopped ||= callback();
    } catch (thrown) {
      [isStopped, failure] = [true, { thrown }];
    }
    if (isStopped) c.marbles_bot_cancel(bot, 1);
    return isStopped;
  }

  searchingBot = bot;
  host.onLines = onLines && ((pointer, count) => ask(() => onLines(pointer, count)));
  host.onClock = shouldStop && ((now) => {
    if (now < nextPoll) return;
    nextPoll = now + POLL_MILLISECONDS;
    ask(shouldStop);
  });
  try {
    host.onClock?.(performance.now());
    const result = call();
    if (failure) throw failure.thrown;
    return result;
  } finally {
    searchingBot = 0;
    host.onLines = host.onClock = undefined;
    c.marbles_bot_cancel(bot, 0);
  }
}
