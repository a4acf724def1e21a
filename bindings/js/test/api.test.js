import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  ArchiveReader, Board, Bot, Game, IllegalMoveError, MarblesError, ParseError, readArchive,
  rulesChoices, State, version,
} from 'libmarbles';
import { projectFile, texts } from './support.js';

const abalone = new Board('abalone');
const star = new Board('chinese-checkers');
const ONE_FROM_WINNING = '5/3w2/2wb3/3bb3/wbbb3w1/3bbwb1/1wb2w1/4ww/5 b 5,4';
const cell = (name) => abalone.findCell(name);

test('the package and the library have one version', () => {
  assert.equal(version, JSON.parse(projectFile('bindings/js/package.json')).version);
});

test('a board gives its rules, players and geometry', () => {
  const board = new Board('Abalone', { players: 4, layout: undefined });
  assert.equal(board.rules, 'abalone:players=4');
  assert.deepEqual(board.players.map(({ team }) => team), [0, 1, 0, 1]);
  assert.deepEqual(board.cells[cell('E5')],
    { name: 'e5', q: 0, r: 0, x: 0, y: 0, neighbours: [31, 39, 38, 29, 21, 22] });
  assert.equal(board.cells[0].neighbours[3], null);
  assert.equal(board.findCell('z9'), null);
  assert.deepEqual(star.colours[0].goal, star.colours[1].home);
  assert.deepEqual([abalone.winningScore, star.winningScore], [6, 0]);
});

test('the choices of rules are listed', () => {
  assert.deepEqual(rulesChoices(), ['abalone', 'chinese-checkers']);
  assert.ok(rulesChoices('abalone').includes('layout'));
  assert.ok(rulesChoices('abalone', 'layout').includes('belgian-daisy'));
  assert.deepEqual(rulesChoices('chess'), []);
});

test('moves come from text, cells and selections', () => {
  const state = new State(abalone);
  assert.ok(state.parseMove([cell('a1'), cell('b2')]).equals(state.parseMove('A1-B2')));
  assert.ok(!state.parseMove('a1b1').equals(state.parseMove('a1b2')));
  assert.deepEqual(texts(state.legalMoves(['a1', 'b2', 'c3'].map(cell))), ['a1b2']);
  assert.equal(JSON.stringify(state.parseMove('a1b2')), '"a1b2"');
});

test('ejections and hops are described', () => {
  const { kind, motions } = new State(abalone, ONE_FROM_WINNING).describe('e3e2');
  assert.equal(kind, 'ejection');
  assert.deepEqual(motions[0], { colour: 0, from: cell('e3'), to: cell('e2'), displaced: false });
  assert.deepEqual(motions[2], { colour: 1, from: cell('e1'), to: null, displaced: true });
  const game = new Game(star);
  for (const move of ['6-15', '114-105']) game.play(move);
  const hop = game.describe('1-28');
  assert.deepEqual([hop.kind, hop.path], ['hop', [1, 6, 28]]);
});

test('a copy is independent', () => {
  const state = new State(abalone);
  const [copy, game] = [state.clone(), new Game(state)];
  assert.ok(copy.equals(state));
  state.play('a1b2');
  assert.ok(!copy.equals(state));
  game.clone().play('a1b2');
  assert.ok(new State(game).equals(copy));
});

test('errors carry a class, status, line and column', () => {
  assert.throws(() => new State(abalone).play('e5e6'),
    { constructor: IllegalMoveError, status: 202, code: 'no_marble', message: /e5/ });
  assert.throws(() => new Board('abalone:players=5'), { constructor: ParseError, status: 101 });
  assert.throws(() => new State(abalone, 'x'), { code: 'malformed_position', line: 1, column: 1 });
  assert.throws(() => Game.parse('[Rules "abalone"]\n\n1. e5e6 *'), { line: 3, column: 4 });
  assert.throws(() => new Bot({ level: 6 }), { code: 'invalid_options' });
  assert.throws(() => new Game(abalone).seek(1), { constructor: MarblesError, status: 5 });
});

test('wrong types, NULs and numbers out of range are refused', () => {
  const [state, game] = [new State(abalone), new Game(abalone)];
  for (const call of [
    () => new Board(1), () => new Board('abalone\0x'), () => new Board('abalone', 'players=3'),
    () => new Board('abalone', { players: '2,first=w' }), () => new State('abalone'),
    () => new Game({ pointer: 8 }), () => state.play(1), () => state.play('a1b2\0'),
    () => state.legalMoves(['0']), () => state.parseMove(null), () => state.equals(game),
    () => state.playout(0.5, 1), () => state.svg(1), () => game.resign(), () => game.seek('0'),
    () => game.setTag('Event'), () => Game.parse([1]), () => Game.parse('*', state),
    () => new Bot(3), () => new Bot({ level: 1 }).suggest(abalone),
  ]) assert.throws(call, TypeError, `${call}`);
  for (const call of [
    () => game.seek(2 ** 32), () => game.resign(-1), () => state.playout(2n ** 64n, 1),
    () => state.parseMove([2 ** 32, 1]),
  ]) assert.throws(call, RangeError, `${call}`);
  assert.ok(state.equals(new State(abalone)));
});

test('a move serves only boards with its rules, and positions where it is legal', () => {
  const move = new State(abalone).parseMove('a1b2');
  const daisy = new Game(new Board('abalone:layout=belgian-daisy'));
  assert.throws(() => daisy.play(move), { code: 'board_mismatch' });
  const same = new State(new Board('abalone'));
  same.play(move);
  assert.throws(() => same.describe(move), IllegalMoveError);
});

test('a game keeps its history and outcome', () => {
  const game = new Game(abalone);
  assert.equal(game.undo(), false);
  for (const move of ['a1b2', 'i9h8']) game.play(move);
  game.resign(0);
  assert.deepEqual([game.reason, game.result, game.winners], ['resignation', '0-1', [1]]);
  assert.deepEqual(game.events(), [{ ply: 2, reason: 'resignation', player: 0 }]);
  assert.deepEqual([game.legalMoves(), game.countMoves(), game.places[1]], [[], 0, 1]);
  assert.throws(() => game.play('a2b2'), { code: 'game_over' });
  game.seek(0);
  assert.equal(game.redo(), true);
  assert.deepEqual([game.ply, game.reason, texts(game.history())], [1, null, ['a1b2', 'i9h8']]);
  game.agreeDraw();
  assert.equal(game.result, '1/2-1/2');
  const three = new Game(new Board('abalone:players=3'));
  three.timeOut(1);
  assert.deepEqual([three.isOver, three.leavers], [false, [1]]);
});

test('tags survive a record', () => {
  const game = new Game(star);
  game.setTag('Event', '\ufeffZoë 🎲');
  game.setTag('Site', 'here');
  game.setTag('site', null);
  const read = Game.parse(game.record());
  assert.deepEqual([...read.tags()], [['Event', '\ufeffZoë 🎲']]);
  assert.deepEqual([read.tag('Site'), read.board.rules], [null, 'chinese-checkers']);
});

test('an archive reads alike whole and byte by byte', () => {
  const bytes = projectFile('tests/data/games.pgn');
  const reader = new ArchiveReader();
  const games = [...bytes].flatMap((byte) => [...reader.feed(Uint8Array.of(byte))]);
  games.push(...reader.end());
  assert.equal(games[0].result, '1-0');
  assert.deepEqual(games.map(String), [...readArchive(bytes)].map(String));
});

test('a faulty game does not stop an archive', () => {
  const [fault, game] = readArchive('[Event "a"]\n1. e5e6 *\n[Event "b"]\n1. a1b2 *', abalone);
  assert.deepEqual([fault.code, fault.line, game.ply], ['no_marble', 2, 1]);
});

test('pictures are whole, and captions escaped', () => {
  const game = new Game(star);
  game.play('6-15');
  assert.match(game.svg('<b>'), /^<svg.*last-move.*&#60;b&#62;.*<\/svg>\n$/s);
  assert.doesNotMatch(new State(game).svg(), /last-move/);
  assert.match(new State(abalone).diagram(), /W W W W W/);
});

test('the bot takes a win, and then has no move', () => {
  const game = new Game(new State(abalone, ONE_FROM_WINNING));
  const bot = new Bot();
  game.play(bot.suggest(game).move);
  assert.equal(game.reason, 'ejections');
  assert.throws(() => bot.suggest(game), { code: 'game_over' });
});

test('a time limit follows the clock of JavaScript', (t) => {
  const nodes = 200000;
  const search = () => new Bot({ level: 5, nodes, milliseconds: 1500 }).suggest(new State(star));
  let [now, tick] = [0, 0];
  t.mock.method(performance, 'now', () => (now += tick));
  const unhurried = search();
  tick = 400;
  assert.ok(search().nodes < unhurried.nodes / 2);
  assert.ok(unhurried.line.length > 1);
});

test('an archive in strings may be split anywhere, even within a character', () => {
  const name = 'Zoë 🎲🎲 玉';
  const archive = `[Black "${name}"]\n[Rules "abalone"]\n*\n`;
  const black = (...chunks) => {
    const reader = new ArchiveReader();
    for (const chunk of chunks) reader.feed(chunk);
    return [...reader.end()].map((game) => game.tag('Black'));
  };
  assert.deepEqual(black(...archive.split('')), [name]);
  for (let at = 0; at < archive.length; at++)
    assert.deepEqual(black(archive.slice(0, at), '', new Uint8Array(), archive.slice(at)), [name]);
  // Half a character that nothing completes is replaced, as it is in one string.
  const rest = new TextEncoder().encode('"]\n[Rules "abalone"]\n*\n');
  assert.deepEqual(black('[Black "a\ud83c', rest), ['a\ufffd']);
  assert.ok([...new ArchiveReader().feed('\ud83c').end()][0] instanceof ParseError);
});

test('an archive takes nothing after its end', () => {
  const reader = new ArchiveReader().end();
  const refusal = { code: 'invalid_argument', message: /already ended/ };
  assert.throws(() => reader.feed('*'), refusal);
  assert.throws(() => reader.end(), refusal);
});

test('a game tells its last move, the marble on a cell, and whether it has come round', () => {
  const game = new Game(new Board('abalone'));
  assert.equal(game.peek(), null);
  for (const text of ['c3d3', 'g5f5', 'd3c3', 'f5g5']) {
    assert.equal(game.isRepetition(), false);
    game.play(text);
    assert.equal(String(game.peek()), text);
  }
  assert.deepEqual([game.isRepetition(), game.isRepetition(3)], [true, false]);
  assert.deepEqual(['c3', 'e5', 0].map((cell) => game.marbleAt(cell)), [0, null, 1]);
  for (const cell of ['z9', 61]) assert.throws(() => game.marbleAt(cell), /there is no cell/);
  game.resign(1);
  assert.deepEqual(game.peek(), { ply: 4, reason: 'resignation', player: 1 });
});
