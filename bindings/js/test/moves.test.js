// What a program can observe of listed moves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { Board, Game, Move, State } from 'libmarbles';
import { texts } from './support.js';

const start = (rules = 'abalone') => new State(new Board(rules));

test('the list is a plain array that the caller may change', () => {
  const state = start();
  const moves = state.legalMoves();
  const before = texts(moves);
  assert.equal(Object.getPrototypeOf(moves), Array.prototype);
  moves.reverse().splice(1, 40, 'anything');
  assert.deepEqual(texts(state.legalMoves()), before);
  const game = new Game(state);
  game.agreeDraw();
  game.legalMoves().push('anything');
  assert.deepEqual(game.legalMoves(), []);
});

test('changing a move changes neither what it plays nor any other move', () => {
  const [state, expected] = [start(), start()];
  const find = () => state.legalMoves().filter(({ text }) => text === 'a1b2')[0];
  const move = find();
  assert.equal(Object.getPrototypeOf(move), Move.prototype);
  Object.assign(move, { text: 'a1b1', score: 1 });
  assert.deepEqual({ ...find() }, { text: 'a1b2' });
  state.play(move);
  expected.play('a1b2');
  assert.ok(state.equals(expected));
});

test('moves are copied, compared and printed by their text', () => {
  const state = start();
  const moves = state.legalMoves();
  const plain = texts(moves).map((text) => ({ text }));
  assert.deepEqual(moves.map((move) => ({ ...move })), plain);
  assert.deepEqual(structuredClone(moves), plain);
  assert.equal(JSON.stringify(moves), JSON.stringify(texts(moves)));
  assert.equal(moves.join(), texts(moves).join());
  assert.equal(inspect(moves[0]), `Move { text: '${moves[0].text}' }`);
  assert.deepEqual(moves, state.legalMoves());
  assert.notDeepEqual(moves[0], moves[1]);
});

test('each call makes new moves, so they can key the nodes of a search tree', () => {
  const state = start();
  const [first, second] = [state.legalMoves(), state.legalMoves()];
  assert.equal(new Set([...first, ...second, state.parseMove(first[0].text)]).size, 2 * 44 + 1);
  assert.ok(first.every((move, i) => move.equals(second[i])));
});

test('moves outlast their position and its board', () => {
  const board = new Board('abalone');
  const state = new State(board);
  const moves = state.legalMoves();
  state.play(moves[0]);
  state.legalMoves();
  assert.throws(() => state.play(moves[0]), { name: 'IllegalMoveError' });
  state.dispose();
  board.dispose();
  assert.throws(() => state.legalMoves(), { name: 'TypeError', message: /disposed/ });
  const other = start();
  assert.ok(moves.every((move) => other.parseMove(move.text).equals(move)));
  assert.throws(() => start('abalone:max-plies=9').play(moves[0]), { code: 'board_mismatch' });
});

test('a selection is checked, even once the game is over', () => {
  const game = new Game(start());
  game.agreeDraw();
  for (const position of [start(), game]) {
    assert.throws(() => position.legalMoves(null), TypeError);
    assert.throws(() => position.legalMoves([-1]), RangeError);
    assert.deepEqual([position.legalMoves([]), position.legalMoves([999])], [[], []]);
  }
});
