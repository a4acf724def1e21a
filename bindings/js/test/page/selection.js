// The page's selections, without a browser, in positions from seeded random games.
import assert from 'node:assert/strict';
import { test } from 'node:test';

// The page's copy of the package exists only once the page has been built.
const fromPage = (file) => import(`../../../../examples/web/${file}`);

async function* positions(rules) {
  const { Board, Game, State } = await fromPage('libmarbles/index.js');
  for (let seed = 1; seed <= 4; seed++) {
    const state = new State(new Board(rules));
    state.playout(seed, 40 * seed * seed);
    if (!state.isOver) yield new Game(state);
  }
}

for (const rules of [
  'abalone:layout=belgian-daisy', 'abalone:players=4', 'abalone:players=6', 'abalone:board=91',
  'chinese-checkers:players=3,hops=long', 'chinese-checkers:board=37,sets=3,swap=always',
]) {
  test(`every move can be clicked, and no other click is silent, in ${rules}`, async () => {
    const { selectionFor } = await fromPage('selection.js');
    const { Refusal } = await fromPage('refusal.js');
    let clicked = 0;
    for await (const game of positions(rules)) {
      for (const [index, move] of game.legalMoves().entries()) {
        const marbles = game.describe(move).motions.flatMap((m) => (m.displaced ? [] : m.from));
        const selection = selectionFor(game);
        const first = index % marbles.length;
        for (const cell of [...marbles.slice(first), ...marbles.slice(0, first)])
          assert.equal(selection.choose(cell), null);
        assert.deepEqual(new Set(selection.cells), new Set(marbles));

        const stray = (index * 7) % game.cells.length;
        const colour = game.cells[stray];
        const isFriend = game.board.players[game.board.colours[colour]?.owner]?.team ===
          game.board.players[game.turn].team;
        if (!isFriend && !selection.targets().has(stray)) {
          assert.throws(() => selection.choose(stray), (error) =>
            error instanceof Refusal && !selection.targets().has(error.cell));
          assert.deepEqual(new Set(selection.cells), new Set(marbles));
        }

        const [target] = [...selection.targets()].find(([, plan]) => plan.move?.equals(move));
        // A first hop from which the marble could go on takes a second click.
        assert.ok((selection.choose(target) ?? selection.choose(target)).move.equals(move));
        clicked++;
      }
    }
    assert.ok(clicked > 20);
  });
}
