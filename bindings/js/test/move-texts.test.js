// Moves' texts are remembered, and one number means different moves on different boards.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Board, Game, State } from 'libmarbles';

const BOARDS = [
  ['abalone', {}], ['abalone', { board: 91 }], ['chinese-checkers', {}],
  ['chinese-checkers', { board: 73 }], ['chinese-checkers', { board: 37 }],
];

test('every text reads back as its move, under more rules than are remembered', () => {
  const states = Array.from({ length: 600 }, (_, i) => {
    const [game, options] = BOARDS[i % BOARDS.length];
    return new State(new Board(game, { ...options, 'max-plies': i + 1 }));
  });
  for (const state of [...states, ...states]) {
    const moves = state.legalMoves();
    assert.ok(moves.length);
    for (const move of moves) assert.ok(state.parseMove(move.text).equals(move), move.text);
  }
});

test("a remembered text is the library's own, in whichever position the move returns", () => {
  for (const [name, options] of [...BOARDS, ['chinese-checkers', { hops: 'long', sets: 3 }]]) {
    const game = new Game(new Board(name, options));
    const listed = [];
    for (let seed = 1; game.ply < 2000 && !game.isOver; seed = (seed * 16807) % 2147483647) {
      const moves = game.legalMoves();
      const move = moves[seed % moves.length];
      listed.push(move.text);
      game.play(move);
    }
    // The history asks the library for each text.
    assert.deepEqual(game.history().map(String), listed);
  }
});
