// The bot, on a thread of its own. Games come in as snapshots, and moves go back as text.
import { Bot } from './libmarbles/index.js';
import { restore } from './snapshot.js';

/** @import { AnalysisOptions, Game, Line } from './libmarbles/index.js' */

/** @param {Line} line */
const verdictOf = ({ line, score, chance, isDecisive }) =>
  ({ moves: line.map((move) => move.text), score, chance, isDecisive });

/** @param {unknown} answer */
const report = (answer) => postMessage({ answer, isFinal: false });

/** @param {Bot} bot @param {Game} game @param {AnalysisOptions} options */
const analyse = (bot, game, options) =>
  bot.analyse(game, { ...options, onProgress: (lines) => report(lines.map(verdictOf)) })
    .map(verdictOf);

/** Reports on each move of the main line from a ply on.
 * @param {Bot} bot @param {Game} game @param {{ from: number, nodes: number }} options */
function review(bot, game, { from, nodes }) {
  game.enter(game.root());
  const moves = game.history();
  for (let ply = from; ply < moves.length; ply++) {
    game.seek(ply);
    const move = moves[ply];
    let lines = bot.analyse(game, { nodes });
    // Scores from different depths do not compare, so any other move is searched beside the best.
    if (!lines[0].move.equals(move))
      lines = bot.analyse(game, { nodes, moves: [lines[0].move, move] });
    const played = lines.find((line) => line.move.equals(move)) ?? lines[0];
    report({ played: verdictOf(played), best: verdictOf(lines[0]) });
  }
}

addEventListener('message', ({ data }) => {
  const game = restore(data.snapshot);
  const bot = new Bot(data.bot);
  let answer;
  if (data.review) review(bot, game, data.review);
  else answer = data.analysis ? analyse(bot, game, data.analysis) : bot.suggest(game).move.text;
  postMessage({ answer, isFinal: true });
  game.dispose();
});
