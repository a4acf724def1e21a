// The tests run in order: `libmarbles` is not loaded until the last ones import it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import * as rules from 'libmarbles/rules';

const { Board, Game, IllegalMoveError, State } = rules;
const ONE_FROM_WINNING = '5/3w2/2wb3/3bb3/wbbb3w1/3bbwb1/1wb2w1/4ww/5 b 5,4';

test('the rules alone list, play and draw moves', () => {
  const state = new State(new Board('abalone'));
  assert.equal(state.legalMoves().length, 44);
  assert.throws(() => state.play('e5e6'), IllegalMoveError);
  assert.equal(new State(new Board('chinese-checkers')).playout(1, 50).plies, 50);
  assert.match(state.svg({ move: 'a1b2' }), /<\/svg>/);
  assert.match(state.board.explain(), /\w/);
});

test('the rules alone keep a game, with its tree, events and outcome', () => {
  const game = new Game(new State(new Board('abalone'), ONE_FROM_WINNING));
  game.play(game.legalMoves().find((move) => game.describe(move).kind === 'ejection'));
  assert.deepEqual([game.reason, game.result, game.winners], ['ejections', '1-0', [0]]);
  game.node().arrows = [['c3', 'e5']];
  assert.notEqual(game.svg(), game.node().state().svg());
  assert.ok(game.undo());
  game.resign(0);
  assert.deepEqual(game.events(), [{ ply: 0, reason: 'resignation', player: 0 }]);
  assert.equal(game.result, '0-1');
});

test('a call that needs the records says what to import', () => {
  const game = new Game(new Board('abalone'));
  const cause = /needs the records, which 'libmarbles\/rules' leaves out\. Import 'libmarbles'/;
  assert.throws(() => Game.parse('*'), cause);
  for (const name of ['record', 'derivedTags', 'toString'])
    assert.throws(() => game[name](), cause);
});

function openedGames({ Board, Game }) {
  return ['abalone', 'abalone:board=91', 'chinese-checkers'].map((name) => {
    const game = new Game(new Board(name));
    for (let ply = 0; ply < 5; ply++) game.play(game.legalMoves()[ply]);
    return game;
  });
}

function answersTo(games, { Bot, Game }) {
  return JSON.stringify(games.map((game) =>
    [new Bot({ level: 5, nodes: 5000 }).suggest(game), Game.parse(game.record()).record()]));
}

test('the bot and the records serve games that were made before they were loaded', async () => {
  const games = openedGames(rules);
  // Leaves the free memory dirty, for the rest of the library to be loaded into.
  const spare = games[0].clone();
  spare.root().comment = 'x'.repeat(2 ** 22);
  spare.dispose();

  const wholeFromTheStart = execFileSync(process.execPath, ['--input-type=module', '--eval', `
    import * as whole from '${import.meta.resolve('libmarbles')}';
    process.stdout.write((${answersTo})((${openedGames})(whole), whole));`]);
  assert.equal(answersTo(games, await import('libmarbles')), `${wholeFromTheStart}`);
});

test('both entries give the same classes', async () => {
  const whole = await import('libmarbles');
  for (const [name, value] of Object.entries(rules)) assert.equal(whole[name], value, name);
  assert.deepEqual(Object.keys(whole).filter((name) => !(name in rules)),
    ['ArchiveReader', 'Bot', 'readArchive']);
});
