// The bot, on a thread of its own. Games come in as records, and moves go back as text.

// Not a static import: a message that arrived while the library loads would find no listener.
const library = import('./libmarbles/index.js');

addEventListener('message', async ({ data: { record, level, seed } }) => {
  try {
    const { Bot, Game } = await library;
    const game = Game.parse(record);
    const bot = new Bot({ level, seed });
    postMessage(bot.suggest(game).move.text);
    // A bot's table is large, so it is not left for the collector.
    bot.dispose();
    game.dispose();
  } catch (error) {
    reportError(error); // Unlike a rejected promise, this reaches the page.
  }
});
