// Asks the worker for moves, one question at a time.

/** @type {Worker | null} */
let worker = null;
let busy = false;

/** Drops the open question, if any. A search cannot be interrupted, so its worker is ended. */
export function stopThinking() {
  if (!busy || !worker) return;
  worker.onmessage = null;
  worker.terminate();
  worker = null;
  busy = false;
}

/**
 * Resolves to the text of a move, or never if the question is dropped.
 * @param {import('./libmarbles/index.js').Game} game
 * @param {number} level
 * @returns {Promise<string>}
 */
export function think(game, level) {
  stopThinking();
  busy = true;
  const asked = (worker ??= new Worker(new URL('worker.js', import.meta.url), { type: 'module' }));
  asked.postMessage({ record: game.record(), level, seed: Math.floor(Math.random() * 2 ** 32) });
  return new Promise((resolve, reject) => {
    asked.onmessage = ({ data }) => {
      busy = false;
      resolve(data);
    };
    asked.onerror = (event) => reject(new Error(`the bot failed: ${event.message ?? 'no worker'}`));
  });
}
