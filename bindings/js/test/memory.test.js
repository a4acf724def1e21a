import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

// A memory of 64 MiB is soon full.
setFlagsFromString('--wasm-max-mem-pages=1024');

let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memory ??= this.exports.memory;
  }
};
const { Board, Bot, Game, readArchive, State } = await import('libmarbles');
const hugeBot = () => new Bot({ memory: 16 });

const recordUnder = (limit) => `[Rules "abalone:max-plies=${limit}"]\n*\n\n`;
const listOf = (length, item) => Array.from({ length }, (_, i) => item(i));

// First, while the memory is still small.
test('the memory grows in few steps', () => {
  const board = new Board('abalone');
  const sizes = new Set();
  const games = listOf(10000, () => (sizes.add(memory.buffer.byteLength), new Game(board)));
  assert.ok(sizes.size > 2 && sizes.size < 15, `${sizes.size} sizes`);
  for (const game of games) game.dispose();
});

// With a board each, 1,700 games would fill the memory.
test('restored games share their boards, under any number of rules', () => {
  const records = listOf(2000, (i) => recordUnder(1 + (i % 100)));
  const games = [
    ...records.map((record) => Game.parse(record)),
    ...records.flatMap((record) => [...readArchive(record)]),
    ...readArchive(records.join('')),
  ];
  assert.equal(games.length, 6000);
  assert.equal(new Set(games.slice(0, 200).map((game) => game.board.cells)).size, 1);
  for (const game of games) game.dispose();
});

test("a game's board needs no disposal, even where every game has other rules", () => {
  let players = 0;
  for (const game of readArchive(listOf(2000, (i) => recordUnder(1 + i)).join(''))) {
    players += game.board.players.length;
    game.dispose();
  }
  assert.equal(players, 4000);
});

test("a game's board outlives the game, and its disposal spares the other games", () => {
  const [first, second] = readArchive(recordUnder(5).repeat(2));
  const { board } = second;
  first.board.dispose();
  assert.equal(first.board.findCell('e5'), 30);
  first.dispose();
  second.dispose();
  for (let limit = 100; limit < 200; limit++) new Board('abalone', { 'max-plies': limit });
  assert.equal(new Game(board).rules, 'abalone:max-plies=5');
});

test('handles work after the memory has grown', () => {
  const game = new Game(new Board('abalone'));
  game.play('a1b2');
  const record = game.record();
  const bot = hugeBot();
  assert.equal(game.record(), record);
  bot.dispose();
});

test('handles may be disposed of twice and in any order, but not used afterwards', () => {
  const board = new Board('abalone');
  const state = new State(board);
  board.dispose();
  board.dispose();
  assert.equal(state.clone().legalMoves().length, 44);
  assert.throws(() => new State(board), /disposed/);
  state[Symbol.dispose]();
  assert.throws(() => state.turn, /disposed/);
});

function hugeGame() {
  const game = new Game(new Board('abalone'));
  game.root().comment = 'x'.repeat(2 ** 22);
  return game;
}

test('exhausted memory is an error, and disposal mends it', () => {
  const games = [];
  assert.throws(() => {
    for (;;) games.push(hugeGame());
  }, /memory/);
  assert.throws(hugeBot, { code: 'out_of_memory' });
  for (const game of games) game.dispose();
  assert.doesNotThrow(() => hugeGame().dispose());
});

test('forgotten handles are freed', async () => {
  for (let i = 0; i < 40; i++) {
    assert.doesNotThrow(() => void hugeGame());
    for (let turn = 0; turn < 3; turn++) {
      collect();
      await setImmediate();
    }
  }
});

test('idle bots give way to one that would not fit beside them', () => {
  const state = new State(new Board('abalone'));
  const bots = listOf(5, (i) => new Bot({ level: 2, nodes: 1000 + i, memory: 16 }));
  assert.equal(new Set(bots.map((bot) => bot.suggest(state).move.text)).size, 1);
});
