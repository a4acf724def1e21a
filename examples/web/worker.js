// The bot, on a thread of its own. Games come in as snapshots, and moves go back as text.
import { Bot } from './libmarbles/index.js';
import { restore } from './snapshot.js';

/** @param {import('./libmarbles/index.js').Line[]} lines */
const verdictsOf = (lines) => lines.map(({ line, score, chance, isDecisive }) =>
  ({ moves: line.map((move) => move.text), score, chance, isDecisive }));

addEventListener('message', ({ data }) => {
  const game = restore(data.snapshot);
  const bot = new Bot(data.bot);
  const answer = data.analysis
    ? verdictsOf(bot.analyse(game, {
      ...data.analysis,
      onProgress: (lines) => postMessage({ answer: verdictsOf(lines), isFinal: false }),
    }))
    : bot.suggest(game).move.text;
  postMessage({ answer, isFinal: true });
  // A bot's table is large, so it is not left for the collector.
  bot.dispose();
  game.dispose();
});
