// Bots share the library's memory, and need no disposing of.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Board, Bot, Game, State } from 'libmarbles';

const abalone = new Board('abalone');
const start = new State(abalone);

test('10,000 forgotten bots stay under 200 MB', () => {
  let game = new Game(abalone);
  for (let i = 0; i < 10000; i++) {
    const unusual = i % 500 < 20 && { nodes: 100 + i, table: i % 1000 < 500 ? 'keep' : 'fresh' };
    const bot = new Bot({ level: 1 + (i % 5), seed: i, nodes: 100, ...unusual });
    game.play(bot.suggest(game).move);
    if (game.isOver || game.ply === 300) game = new Game(abalone);
  }
  assert.ok(process.resourceUsage().maxRSS * 1024 < 200e6, `${process.resourceUsage().maxRSS} KiB`);
});

test('bots with the same options keep their own seeds, and outlive one another', () => {
  const bots = Array.from({ length: 20 }, (_, seed) => new Bot({ level: 1, seed }));
  const moves = bots.map((bot) => bot.suggest(start).move.text);
  assert.ok(new Set(moves).size > 3);
  bots[0].dispose();
  assert.throws(() => bots[0].suggest(start), /disposed/);
  assert.deepEqual(bots.slice(1).map((bot) => bot.suggest(start).move.text), moves.slice(1));
});

test('four bots keep their own tables, whatever other bots come and go', () => {
  const nodesOf = (bot) => bot.analyse(start, { depth: 4 })[0].nodes;
  const keepers = Array.from({ length: 4 }, () => new Bot({ table: 'keep' }));
  const first = keepers.map(nodesOf);
  assert.equal(new Set(first).size, 1);
  for (let nodes = 1; nodes < 20; nodes++) new Bot({ nodes }).suggest(start);
  assert.throws(() => new Bot({ table: 'keep', level: 9 }), /level/);
  assert.ok(keepers.every((bot) => nodesOf(bot) < first[0]));
});

test('a callback may make and dispose of other bots', () => {
  const bot = new Bot();
  const onProgress = () => {
    for (let nodes = 1; nodes < 10; nodes++) new Bot({ nodes });
    new Bot().dispose();
  };
  assert.deepEqual(bot.analyse(start, { depth: 3, onProgress }), bot.analyse(start, { depth: 3 }));
});
