// Puts questions to the bot, each in a worker, so that the page never waits.
import { snapshotOf } from './snapshot.js';

/** @import { BotOptions, Game } from './libmarbles/index.js' */
/** @import { Verdict } from './verdicts.js' */

/** The positions to look at for each move of a review. */
const REVIEW_NODES = 100_000;

/** @type {Worker[]} */
const idle = [];

/**
 * Resolves to the worker's answer, or never if the question is dropped.
 * @template Answer
 * @param {Game} game
 * @param {object} question
 * @param {AbortSignal} signal Drops the question.
 * @param {(answer: Answer) => void} [onProgress]
 * @returns {Promise<Answer>}
 */
const ask = (game, question, signal, onProgress) => new Promise((resolve, reject) => {
  const worker = idle.pop() ??
    new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  // A search reads no messages, so only ending its worker stops it.
  function end() {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  }
  signal.addEventListener('abort', end);
  worker.onmessage = ({ data: { answer, isFinal } }) => {
    if (!isFinal) return onProgress?.(answer);
    signal.removeEventListener('abort', end);
    idle.push(worker);
    resolve(answer);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    end();
    reject(new Error(event.message ?? 'the worker did not start'));
  };
  worker.postMessage({ snapshot: snapshotOf(game), ...question });
});

/** The text of a bot's move.
 * @param {Game} game @param {BotOptions | undefined} bot @param {AbortSignal} signal
 * @returns {Promise<string>} */
export const suggest = (game, bot, signal) =>
  ask(game, { bot: { ...bot, seed: Math.floor(Math.random() * 2 ** 32) } }, signal);

/** @param {Game} game @param {AbortSignal} signal @param {(verdicts: Verdict[]) => void} show */
export const analyse = (game, signal, show) =>
  ask(game, { analysis: { lines: 3, milliseconds: 3000 } }, signal, show).then(show);

/**
 * Judges each move of the main line from a ply on, and resolves after the last.
 * @param {Game} game @param {number} from @param {AbortSignal} signal
 * @param {(found: { played: Verdict, best: Verdict }) => void} report
 */
export const judgeMoves = (game, from, signal, report) =>
  ask(game, { review: { from, nodes: REVIEW_NODES } }, signal, report);
