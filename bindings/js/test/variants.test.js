// Grand Abalone's turns, the small stars, and the other ways to win.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Board, Bot, Game, State } from 'libmarbles';
import { texts } from './support.js';

const grand = new Board('abalone', { board: 91 });
const gameFrom = (rules, position) => new Game(new State(new Board(rules), position));

test('a grand turn is two moves after the first', () => {
  const game = new Game(grand);
  const moves = ['f11e10', 'b7c8', 'c8b7', 'd9f9d8'];
  const turns = moves.map((move) => {
    const turn = [game.turn, game.movesLeft];
    game.play(move);
    return turn;
  });
  assert.deepEqual(turns, [[0, 1], [1, 2], [1, 1], [0, 2]]);
  const read = Game.parse(game.record());
  assert.deepEqual([texts(read.history()), read.turn, read.movesLeft], [moves, 0, 1]);
  assert.equal(Game.parse(new Game(new State(game)).record()).movesLeft, 1);
  assert.match(game.svg(), /last-move.*<\/svg>\n$/s);
});

test('the bot wins by pushing three marbles with four', () => {
  const game = gameFrom(grand.rules, '6/7/8/9/10/4bbbbwww/10/9/8/7/w5 b 9,0 left=1');
  const { move } = new Bot({ level: 2 }).suggest(game);
  assert.deepEqual(game.describe(move).motions.map(({ to }) => grand.cells[to]?.name),
    ['f6', 'f7', 'f8', 'f9', 'f10', 'f11', undefined]);
  game.play(move);
  assert.deepEqual([game.scores, game.reason], [[10, 0], 'ejections']);
});

test('a move is followed hop by hop', () => {
  const game = new Game(new Board('chinese-checkers', { board: 37 }));
  for (const move of ['2-6', '34-30']) game.play(move);
  const after = (...path) => {
    const { cells, move } = game.nextHops(path);
    return [cells, move && move.text];
  };
  assert.deepEqual([after(0), after(0, 5), after(0, 5, 7)],
    [[[2, 5], null], [[7], '0-5'], [[], '0-7']]);
  assert.deepEqual([after(), after(0, 18), after(0, 99)], Array(3).fill([[], null]));
  assert.throws(() => after('0'), TypeError);
  game.agreeDraw();
  assert.deepEqual(after(0, 5), [[], null]);
});

test('a stuck player may lose', () => {
  const game = gameFrom('abalone:stuck=lose', '4w/5w/7/w7/bw5ww/bww5/bw5/bwwwww/bbbbb b 0,5');
  assert.deepEqual([game.reason, game.winners], ['stuck', [1]]);
});

test('a tiebreak goes to the leader', () => {
  const game = gameFrom('abalone:handicap=on,tiebreak=score,max-plies=1',
    'wwwww/wwwwww/2www2/8/9/8/2bbb2/bbbbbb/bbbbb b 0,1');
  game.play('a1b2');
  assert.deepEqual([game.reason, game.winners, game.result], ['move_limit', [1], '0-1']);
});
