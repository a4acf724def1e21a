import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

// A memory of 64 MiB holds only a few of these bots.
setFlagsFromString('--wasm-max-mem-pages=1024');
const { Board, Bot, Game, State } = await import('libmarbles');
const hugeBot = () => new Bot({ memory: 16 });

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

test('exhausted memory is an error, and disposal mends it', () => {
  const bots = [];
  assert.throws(() => {
    for (;;) bots.push(hugeBot());
  }, { code: 'out_of_memory' });
  for (const bot of bots) bot.dispose();
  assert.doesNotThrow(() => hugeBot().dispose());
});

test('forgotten handles are freed', async () => {
  for (let i = 0; i < 10; i++) {
    assert.doesNotThrow(() => void hugeBot());
    for (let turn = 0; turn < 3; turn++) {
      collect();
      await setImmediate();
    }
  }
});
