import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Board, Bot, Game, IllegalMoveError, ParseError, State } from 'libmarbles';
import { texts } from './support.js';

const abalone = new Board('abalone');
const start = new State(abalone);
const oneFromWinning = new State(abalone, 'wbb2/6/7/8/9/8/7/6/4w b 5,0');
const bot = new Bot({ level: 1, memory: 1 });

test('the best moves come in order, with legal lines', () => {
  for (const rules of ['abalone', 'abalone:board=91', 'chinese-checkers:players=3']) {
    const game = new Game(new Board(rules));
    const found = bot.analyse(game, { lines: 3, depth: 3 });
    assert.deepEqual(found, bot.analyse(new State(game), { lines: 3, depth: 3 }));
    assert.equal(new Set(found.map(({ move }) => move.text)).size, 3);
    assert.deepEqual(found, found.toSorted((a, b) => b.score - a.score));
    for (const { move, chance, isDecisive, depth, nodes, line } of found) {
      assert.deepEqual([move, isDecisive, depth, nodes], [line[0], false, 3, found[0].nodes]);
      assert.ok(game.board.players.length > 2 ? chance === null : 0 < chance && chance < 1);
      const state = new State(game);
      for (const text of texts(line)) state.play(text);
    }
  }
});

test('a win is certain, and after it there is nothing to analyse', () => {
  const game = new Game(oneFromWinning);
  const [{ move, chance, isDecisive, line }] = bot.analyse(game);
  assert.deepEqual([chance, isDecisive, line], [1, true, [move]]);
  assert.equal(bot.suggest(game).isDecisive, true);
  assert.equal(bot.suggest(new Game(game.board)).isDecisive, false);
  game.play(move);
  assert.throws(() => bot.analyse(game), { code: 'game_over' });
});

test('the number of lines', () => {
  const movesFound = (options) =>
    bot.analyse(start, { depth: 1, ...options }).map(({ move }) => move.text).sort();
  assert.equal(movesFound().length, 1);
  for (const options of [{ lines: 2 ** 40 }, { lines: Infinity }, { moves: start.legalMoves() }])
    assert.deepEqual(movesFound(options), texts(start.legalMoves()).sort());
  const moves = ['c3d4', start.parseMove('a1b2'), 'A1-B2'];
  assert.deepEqual(movesFound({ moves }), ['a1b2', 'c3d4']);
  assert.match(`${movesFound({ moves, lines: 1 })}`, /^(a1b2|c3d4)$/);
});

test('each limit ends an analysis', () => {
  assert.ok(bot.analyse(start, { nodes: 3000 })[0].nodes <= 3000);
  assert.ok(bot.analyse(start, { milliseconds: 1 })[0].depth < 48);
});

test('an exact analysis finds a win that no count of ejections foretells', () => {
  const board = new Board('abalone:stuck=lose,handicap=on');
  const state = new State(board, 'w1b2/6/bbb4/8/9/8/7/6/5 b 0,0');
  const [exact] = bot.analyse(state, { depth: 3, exact: true });
  assert.equal(exact.pliesToWin, 3);
  assert.notEqual(exact.nodes, bot.analyse(state, { depth: 3, exact: false })[0].nodes);
});

test('a strength takes the place of a level', () => {
  assert.equal(new Bot({ strength: 1 }).suggest(start, { depth: 9 }).depth, 1);
  assert.throws(() => new Bot({ level: 1, strength: 1 }), /a level or a strength/);
});

test('bad input names its cause', () => {
  const foreign = new State(new Board('chinese-checkers')).legalMoves();
  for (const [options, constructor, message] of [
    [null, TypeError, /options/],
    [{ level: 2 }, TypeError, /level/],
    [{ exact: 'on' }, TypeError, /exact/],
    [{ lines: 0 }, RangeError, /lines/],
    [{ lines: '2' }, TypeError, /lines/],
    [{ moves: [] }, RangeError, /moves must not be empty/],
    [{ moves: 'a1b2' }, TypeError, /moves must be an array/],
    [{ moves: [3] }, TypeError, /Move/],
    [{ moves: ['a1b2', 'e5e6'] }, IllegalMoveError, /e5/],
    [{ depth: 0 }, ParseError, /depth/],
    [{ nodes: -1 }, ParseError, /nodes/],
    [{ milliseconds: [] }, TypeError, /milliseconds/],
    [{ onProgress: true }, TypeError, /onProgress/],
    [{ shouldStop: null }, TypeError, /shouldStop/],
  ]) assert.throws(() => bot.analyse(start, options), { constructor, message });
  assert.throws(() => bot.analyse(start, { moves: foreign }), { code: 'board_mismatch' });
  assert.throws(() => bot.analyse(abalone), /State or a Game/);
  assert.throws(() => bot.suggest(start, { lines: 2 }), /no option lines/);
  assert.throws(() => bot.suggest(start, { shouldStop: true }), /shouldStop/);
  assert.throws(() => new Bot({ table: 'old' }), /fresh/);
});

test('a suggestion takes limits of its own', () => {
  const strong = new Bot({ level: 5, seed: 3 });
  const budgeted = new Bot({ level: 5, seed: 3, nodes: 3000 });
  assert.deepEqual(strong.suggest(start, { nodes: 3000 }), budgeted.suggest(start));
  assert.equal(strong.suggest(oneFromWinning, { clock: 1000, increment: 10 }).pliesToWin, 1);
  assert.equal(strong.suggest(new Game(start), { depth: 3 }).depth, 3);
  assert.equal(bot.suggest(start, { depth: 9 }).depth, 1);
  assert.throws(() => strong.suggest(start, { increment: 10 }), /an increment needs a clock/);
});

test('suggest still serves as the callback of map', () => {
  assert.deepEqual([start].map(bot.suggest, bot), [bot.suggest(start)]);
});

test('onProgress hears each depth', () => {
  const heard = [];
  const onProgress = (lines) => heard.push(lines);
  const found = bot.analyse(start, { lines: 2, depth: 3, onProgress });
  assert.deepEqual(heard.map((lines) => lines.map(({ depth }) => depth)), [[1, 1], [2, 2], [3, 3]]);
  assert.deepEqual(heard.at(-1), found);
});

test('a kept table saves work', () => {
  const keeper = new Bot({ level: 5, table: 'keep' });
  const [first, second] = [1, 2].map(() => keeper.analyse(start, { depth: 4 })[0].nodes);
  assert.ok(second < first);
});

test('a proof gives its plies', () => {
  const duel = new State(abalone, 'wwwww/6/7/8/wbb6/8/4wwb/6/bbbbb b 5,5');
  assert.equal(bot.analyse(start, { depth: 2 })[0].pliesToWin, null);
  assert.equal(bot.suggest(oneFromWinning).pliesToWin, 1);
  assert.equal(bot.analyse(duel, { moves: ['a1b2'], depth: 3 })[0].pliesToWin, -2);
});
