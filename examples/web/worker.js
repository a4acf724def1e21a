// The bot, on a thread of its own. Games come in as records, and moves go back as text.
import { Bot, Game } from './libmarbles/index.js';

addEventListener('message', ({ data: { record, level, seed } }) => {
  const game = Game.parse(record);
  const bot = new Bot({ level, seed });
  postMessage(bot.suggest(game).move.text);
  // A bot's table is large, so it is not left for the collector.
  bot.dispose();
  game.dispose();
});
