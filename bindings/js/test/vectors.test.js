// The package against the project's vectors and the native library's results.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { Board, Bot, State } from 'libmarbles';
import { projectFile, rowsOf, texts } from './support.js';

const LARGEST_PERFT = 100000;
const FOLDERS = ['tests/data', 'tests/data/boards'];

const boards = {};
const stateOf = (rules, position) => new State((boards[rules] ??= new Board(rules)), position);
const vectors = (name) =>
  FOLDERS.flatMap((folder) => rowsOf(projectFile(`${folder}/${name}.tsv`)));
const winners = (state) =>
  state.winners.map((player) => state.board.players[player].name[0]).join('') || '-';

function perft(state, depth) {
  if (depth === 1) return state.countMoves();
  return state.legalMoves().reduce((sum, move) => {
    const child = state.clone();
    child.play(move);
    const count = perft(child, depth - 1);
    child.dispose();
    return sum + count;
  }, 0);
}

test('move vectors', () => {
  for (const [rules, position, won, moves] of vectors('moves')) {
    const state = stateOf(rules, position);
    assert.deepEqual(
      [state.position, winners(state), texts(state.legalMoves()).sort().join(' ') || '-'],
      [position, won, moves || '-']);
  }
});

test('play vectors', () => {
  for (const [rules, position, move, after, won] of vectors('plays')) {
    const state = stateOf(rules, position);
    state.play(move);
    assert.deepEqual([state.position, winners(state)], [after, won]);
  }
});

test('perft vectors', () => {
  for (const [rules, position, counts] of vectors('perft')) {
    const expected = counts.split(' ').map(Number).filter((count) => count <= LARGEST_PERFT);
    const state = stateOf(rules, position);
    assert.deepEqual(expected.map((_, i) => perft(state, i + 1)), expected, position);
  }
});

// The program built from native.c.
const native = process.env.MARBLES_NATIVE;
const skip = !native && 'MARBLES_NATIVE is not set';

function lineText({ move, score, chance, depth, nodes, line }) {
  const thousandths = chance === null ? -1 : Math.round(chance * 1000);
  return `${move} ${score} ${thousandths} ${depth} ${nodes} ${line.length};`;
}

test('seeded playouts and the bot match the native library', { skip }, () => {
  for (const [rules, ...row] of rowsOf(execFileSync(native))) {
    const [seed, plies, level, budget] = row.map(Number);
    const state = stateOf(rules);
    const next = state.playout(seed, plies).seed;
    const bot = new Bot({ level, nodes: budget, seed });
    const { move, score, depth, nodes } = bot.suggest(state);
    const analysis = bot.analyse(state, { lines: 2 }).map(lineText).join('');
    bot.dispose();
    assert.deepEqual(
      [`${state} ${next} ${state.hash}`, `${move} ${score} ${depth} ${nodes}`, analysis],
      row.slice(-3));
  }
});
