import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  ArchiveReader, Board, Game, IllegalMoveError, MarblesError, ParseError, State,
} from 'libmarbles';
import { projectFile, rowsOf } from './support.js';

const sample = (name) => Game.parse(projectFile(`tests/data/records/${name}`));
const movesOf = (record) => record.split('\n\n')[1].replaceAll('\n', ' ');
const count = (text, part) => text.split(part).length - 1;

test('a variation is found by its move, and takes no unknown annotation', () => {
  const root = new Game(new Board('abalone')).root();
  const [, second] = ['a1b2', 'a2b3'].map((move) => root.addVariation(move));
  assert.ok(root.variation('a2b3').equals(second));
  assert.equal(root.variation('a3b4'), null);
  for (const wrong of [{ coment: 'x' }, 'a comment'])
    assert.throws(() => root.addVariation('a3b4', wrong), TypeError);
  assert.equal(root.variations.length, 2);
});

test('reading the tree', () => {
  const game = sample('annotated.pgn').clone();
  const [first, second, third] = game.mainline();
  assert.deepEqual([game.root().comment, game.root().move], ['Before the game.', null]);
  assert.deepEqual(
    [first.comment, first.marks, first.clock, first.player], ['Café style.', ['!'], 298, 0]);
  assert.deepEqual([third.marks, third.clock, third.ply], [['$14'], null, 3]);
  assert.ok(third.parent.equals(second) && game.node().equals(game.root().end()));
  const other = game.root().variations[1];
  assert.equal([other, ...other.mainline()].join(' '), 'a1b2 i5h5 a2b3');

  game.enter(other.variations[1]);
  assert.deepEqual([game.node().comment, game.node().depth], ['Too slow.', 2]);
  assert.equal(game.position, game.node().state().position);
  assert.deepEqual([1, 2, 3].map(() => game.leaveVariation()), [true, true, false]);
});

test('building a tree needs no cursor', () => {
  const game = new Game(new Board('abalone'));
  const last = Object.assign(game.root().addLine('a1b2 i9h8'), { marks: ['?!', 14], clock: 61.5 });
  const other =
    last.parent.addVariation('i5h5', { startingComment: 'Or', comment: '[%resign w]}' });
  assert.equal(Game.parse(game.record()).node(1).variations[1].comment, '[%resign w]}');
  other.comment = '';
  assert.equal(movesOf(game.record()), '1. a1b2 i9h8?! $14 {[%clk 0:01:01.5]} ({Or} 1... i5h5) *');
  other.addVariation('a2b3');
  other.addVariation('b6c7').promoteToMain();
  assert.equal(game.history().join(' '), 'a1b2 i5h5 b6c7');
  other.demote();
  other.demote();
  assert.ok(game.node().equals(last));
  other.promote();
  other.delete();
  assert.equal(movesOf(game.record({ annotations: false })), '1. a1b2 i9h8 *');
  assert.throws(() => other.comment, { code: 'no_such_ply' });
});

test('a refusal changes nothing', () => {
  const game = sample('annotated.pgn');
  const [before, root] = [game.record(), game.root()];
  assert.throws(() => root.addLine('a1b2 i5h5 e5e6'), IllegalMoveError);
  assert.throws(() => root.addVariation('a1b2', { marks: 'good' }), ParseError);
  assert.throws(() => (root.comment = null), TypeError);
  assert.throws(() => (root.clock = NaN), RangeError);
  assert.throws(() => root.delete(), MarblesError);
  assert.throws(() => game.clone().enter(root), MarblesError);
  assert.throws(() => game.node(7), { code: 'no_such_ply' });
  assert.equal(game.record(), before);
  game.dispose();
  assert.throws(() => root.comment, /disposed/);
});

test('what a server needs', () => {
  const game = sample('playstrategy.pgn');
  assert.deepEqual([game.tag('Black'), game.derivedTags().get('Variant')], ['ann', 'belgian']);
  game.seek(1);
  assert.match(game.record({ whole: true }), /\{\[%resign w\]\} 1-0\n/);
  game.truncate();
  assert.throws(() => game.adjudicate([0, 1]), /a draw has no winners/);
  game.adjudicate([1]);
  assert.deepEqual([game.length, game.reason, game.result], [1, 'adjudication', '0-1']);
});

test('pictures take options', () => {
  const board = new Board('abalone');
  const state = new State(board);
  const svg = state.svg({
    caption: 'A plan', move: 'a1b2', side: 1, size: 300, coordinates: false,
    arrows: [['a1', 0], { cells: ['c3', 'd4'], colour: 'red' }], marked: ['e5', { cell: 3 }],
  });
  const parts = ['class="arrow"', 'class="marked"', 'class="move"', 'width="300"', '<text'];
  assert.deepEqual(parts.map((part) => count(svg, part)), [2, 2, 1, 1, 1]);
  assert.equal(count(board.svg([...Array(60).fill(1), null]), 'class="white"'), 60);
  assert.throws(() => state.svg({ marked: ['z9'] }), /no cell 'z9'/);
  assert.throws(() => state.svg({ marked: ['a1 a2'] }), TypeError);
  assert.throws(() => state.svg({ flipped: true }), /no option flipped/);
  assert.throws(() => state.svg({ coordinates: 'off' }), /true or false/);
  assert.throws(() => state.svg({ marked: 'e5' }), /marked must be an array/);
  assert.throws(() => state.svg({ arrows: ['a1-b2'] }), /array of cells/);
});

test('a move keeps its hops, and compares by its ends', () => {
  const state = new State(new Board('chinese-checkers'),
    'b/bb/bb1/bbbb/6b6/12/11/10/9/10/11/12/6w6/wwww/1ww/ww/w b');
  const path = [4, 15, 17];
  assert.ok(state.parseMove(path).equals(state.parseMove('4-17')));
  assert.deepEqual(state.describe('4-17').path, [4, 17]);
  const named = [state.parseMove('4-15-17'), state.parseMove(path), state.nextHops(path).move];
  for (const move of ['4-15-17', ...named]) {
    const game = new Game(state);
    game.play(move);
    game.root().addVariation(move);
    assert.match(game.record(), /1\. 4-15-17 \(1\. 4-15-17\) \*/);
    for (const kept of [move, game.node().move, game.history()[0]])
      assert.deepEqual(state.describe(kept).path, path);
    assert.equal(state.svg({ move }), state.svg({ move: '4-15-17' }));
  }
});

test('a move keeps its hops in any position that allows them', () => {
  const stateWith = (rows) =>
    new State(new Board('chinese-checkers'), `${rows}/12/11/10/9/10/11/12/6w6/wwww/1ww/ww/w b`);
  const named = stateWith('b/bb/bb1/bbbb/6b6').parseMove('4-15-17');
  for (const [rows, path] of [['6b5b', [4, 15, 17]], ['5bb6', [4, 17]]]) {
    const game = new Game(stateWith(`1/bb/bb1/bbbb/${rows}`));
    game.play(named);
    assert.ok(game.record().includes(`1. ${path.join('-')} *`));
  }
});

test('a move whose hops cannot be kept is not played', () => {
  const game = new Game(new Board('chinese-checkers'));
  const endless = game.parseMove(Array(250).fill([3, 14]).flat());
  assert.throws(() => game.play(endless), { code: 'text_too_long' });
  assert.equal(game.length, 0);
});

test('going back costs no annotation', () => {
  const game = Game.parse('23. a1b2 i9h8 {Kept.} a2b3', new Board('abalone'));
  game.seek(0);
  game.play('a1b2');
  assert.deepEqual([game.length, game.firstNumber], [3, 23]);
  game.seek(0);
  game.resign(0);
  assert.deepEqual([...game.mainline()], []);
  assert.match(game.record(), /\(23\. a1b2 i9h8 \{Kept\.\} 24\. a2b3\) 0-1/);
});

test('a reader warns of parentheses, and guesses no encoding', () => {
  const reader = new ArchiveReader(new Board('abalone')).feed('1. a1b2 (see p. 4)').end();
  const [game] = reader;
  assert.equal(game.node().comment, '(see p. 4)');
  assert.deepEqual(reader.warnings().map(({ line, column }) => [line, column]), [[1, 9]]);
  const bytes = Buffer.from('[Black "Zoë"][Rules "abalone"]', 'latin1');
  assert.throws(() => Game.parse(bytes), /not UTF-8/);
  assert.equal(Game.parse(new TextDecoder('windows-1252').decode(bytes)).tag('Black'), 'Zoë');
});

test('commands are read as Python reads them, and as they are drawn', () => {
  const rows = rowsOf(projectFile('tests/data/commands.tsv'));
  for (const [rules, comment, evaluation, arrows, marked] of rows) {
    const node = new Game(new Board(rules)).root();
    node.comment = comment;
    const spell = (figures) => figures.map(({ cell, cells = [cell], colour }) =>
      `${cells.map((i) => node.game.board.cells[i].name).join('-')}:${colour}`).join(' ') || '-';
    assert.equal(node.eval ? JSON.stringify(Object.values(node.eval)) : '-', evaluation);
    assert.deepEqual([spell(node.arrows), spell(node.marked)], [arrows, marked]);
    assert.equal(node.svg(), node.state().svg({ arrows: node.arrows, marked: node.marked }));
  }
});

test('commands are written into the comment, and taken out again', () => {
  const node = new Game(new Board('abalone')).root().addVariation('a1b2');
  node.comment = 'So  it is.';
  node.arrows = [{ cells: ['C3', 30], colour: 'red' }, ['a1', 'a2', 'b3']];
  node.marked = ['e5'];
  node.eval = -350;
  const all = '[%eval -0.35] [%csl Ge5] [%cal Rc3e5,Ga1a2b3] So  it is.';
  for (const [refused, mention] of [
    [{ arrows: [['a1']] }, /an arrow needs/],
    [{ arrows: [['a1', 'z9']] }, /lacks a cell/],
    [{ marked: [{ cell: 'a1', colour: '#123' }] }, /green, red, blue and yellow/],
    [{ eval: 1000099 }, /needs both its rounds/],
    [{ eval: 0.35 }, /integer/],
  ]) assert.throws(() => Object.assign(node, refused), mention);
  assert.equal(node.comment, all);
  Object.assign(node, { marked: [], eval: { score: -1000098, rounds: 0, depth: 7 } });
  assert.equal(node.comment, '[%eval #-0,7] [%cal Rc3e5,Ga1a2b3] So  it is.');
  Object.assign(node, { arrows: [], eval: null });
  assert.equal(node.comment, 'So  it is.');

  const star = new Game(new Board('chinese-checkers')).root();
  Object.assign(star, { comment: 'A [%cal G1-2] b [%cal G3-4] c.', arrows: [[3, 14, 27]] });
  assert.equal(star.comment, 'A [%cal G3-14-27] b c.');
});

test('a game, a node or a line is merged without repeating a move', () => {
  const board = new Board('abalone');
  const root = new Game(board).root();
  assert.ok(root.merge('a1b2 i9h8').equals(root.merge(root.game.history())));
  const other = Game.parse('1. a1b2! {Good.} i5h5 2. a2b3 (2. a5b5) 1-0', board);
  const last = root.merge(other);
  assert.deepEqual([`${last}`, last.ply, last.depth], ['a2b3', 3, 1]);
  assert.ok(root.next().merge(other.node(1)).equals(last));
  assert.throws(() => root.merge('a5b5 e5e6'), IllegalMoveError);
  assert.throws(() => root.merge(other.node(1)), /another position/);
  assert.equal(movesOf(root.game.record()),
    '1. a1b2! {Good.} 1... i9h8 (1... i5h5 2. a2b3 (2. a5b5)) *');
});
