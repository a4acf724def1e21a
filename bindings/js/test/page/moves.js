// A player makes the move they mean.
import assert from 'node:assert/strict';
import {
  arrowheads, cell, click, content, fixAnswer, lastMove, marked, moves, newGame, ONE_FROM_WINNING,
  openFile, openPosition, pageTest, press, saveFile, seat, shows,
} from './support.js';

const letGo = (page) => page.keyboard.press('Escape');
const CELL_NAME = /\b[a-k]\d|hole \d/;

pageTest('the marbles that are clicked are selected, in any order', async (page) => {
  await seat(page, 0, 0);
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
    await click(page, `${order[0]}4`);
    assert.deepEqual(await marked(page, 'selected'), [`${order[0]}4`]);
    await click(page, `${order[1]}4`, `${order[2]}4`);
    assert.deepEqual(await marked(page, 'selected'), ['a4', 'b4', 'c4']);
    await letGo(page);
  }
  await click(page, 'a1', 'c3');
  assert.deepEqual(await marked(page, 'selected'), ['a1', 'b2', 'c3']);
  await click(page, 'c3');
  assert.deepEqual(await marked(page, 'selected'), ['a1', 'b2']);
  await click(page, 'a1', 'b2', 'a4', 'b4', 'c4', 'd4');
  assert.deepEqual(await moves(page), ['a4b4']);
  await shows(page, '#message', 'Black moved 3 marbles.');
});

pageTest("a column may have four marbles on the large board, or a partner's", async (page) => {
  await openPosition(page, 'abalone:board=91,handicap=on',
    '6/7/8/9/10/1bbbbwww3/10/9/8/7/6 b 0,0');
  await click(page, 'f2', 'f5', 'f6');
  await shows(page, '#status', 'Black has 1 move left');
  assert.equal(await content(page, 'f9'), 'f9, white');

  await openFile(page, `[Rules "abalone:players=4"]
    1. a2a1 e1f2 g5f5 h9i9 2. c5d5 f2e1 f5e5 i9h9 *`);
  await click(page, 'i8');
  await shows(page, '#message.refused', "your partner's marble");
  await click(page, 'e5', 'd5', 'f5');
  assert.equal(await lastMove(page), 'd5e5');
});

pageTest('a refused click gives a reason, points, and keeps the selection', async (page) => {
  for (const [chosen, wrong, reason, blamed = wrong] of [
    ['c3', 'd5', /cannot get there/],
    ['b1 b2 b3', 'b4', /too long/],
    ['c3 c4', 'b3', /not in line/],
    ['c3', 'a5', /straight line/],
    ['c3 c4 c5', 'd4', /Two moves/],
    ['b1 b2 b3', 'c1', /vacant cells/, 'c3'],
    ['a4 b4', 'd4', /cannot get there/],
    ['', 'e5', /no marble/],
    ['', 'g5', /not yours/],
  ]) {
    const selection = chosen.split(' ').filter(Boolean);
    await click(page, ...selection, wrong);
    await shows(page, '#message.refused', reason);
    assert.doesNotMatch(await page.textContent('#message'), CELL_NAME);
    assert.deepEqual(await marked(page, 'selected'), selection);
    assert.deepEqual(await marked(page, 'blamed'), [blamed]);
    await letGo(page);
  }
  await click(page, 'c3', 'a5', 'a5');
  assert.deepEqual(await marked(page, 'selected'), ['a5']);
  assert.deepEqual(await moves(page), []);
});

pageTest('a line may have no gap, and a refused swap says when one is allowed', async (page) => {
  await openPosition(page, 'abalone:handicap=on', '5/6/7/8/2bwb4/8/2b1b2/6/5 b 0,0');
  for (const [first, last, reason] of
    [['c3', 'c5', /^A line may have no gap\. /], ['e5', 'e3', /no gap, .* not yours/]]) {
    await click(page, first, last);
    await shows(page, '#message.refused', reason);
    assert.deepEqual(await marked(page, 'blamed'), [last]);
    await letGo(page);
  }
  await openPosition(page, 'chinese-checkers:board=37', 'b/b1/4ww1/6/5/6/2b4/w1/1 b');
  await click(page, '29', '34');
  await shows(page, '#message.refused', /may not be swapped now\. When other colours leave no/);
});

pageTest('each arrowhead makes its own move, which is shown in full first', async (page) => {
  await seat(page, 0, 0);
  for (const [head, move] of [['c2', 'c5c4'], ['c6', 'c3c4'], ['d3', 'c3c5d3'], ['d6', 'c3c5d4']]) {
    await click(page, 'c3', 'c5');
    assert.deepEqual(await arrowheads(page), ['c2', 'c6', 'd3', 'd6']);
    await cell(page, head).hover();
    assert.equal(await page.locator('.ghost').count(), 3);
    if (head === 'd6') assert.deepEqual(await arrowheads(page), ['d4', 'd5', 'd6']);
    await click(page, head);
    assert.equal(await lastMove(page), move);
    await press(page, 'Undo');
  }
});

pageTest('any arrowhead of a hinted side-step makes that move', async (page) => {
  await seat(page, 0, 0);
  await fixAnswer(page, 'c3c5d4');
  for (const head of ['d4', 'd5', 'd6']) {
    await press(page, 'Hint');
    await shows(page, '#message', 'Try c3c5d4: from c3, c4 and c5 to d4, d5 and d6.');
    assert.deepEqual(await arrowheads(page), ['d4', 'd5', 'd6']);
    await click(page, head);
    assert.equal(await lastMove(page), 'c3c5d4');
    await press(page, 'Undo');
  }
});

pageTest('a chain is clicked hop by hop, or by its last hole', async (page) => {
  await fixAnswer(page, '1-6');
  await openFile(page, '[Rules "chinese-checkers"] 1. 6-15 114-105 *');
  await click(page, '1', '60');
  await shows(page, '#message.refused', 'No step or chain');
  assert.deepEqual(await marked(page, 'blamed'), ['60']);
  await click(page, '6');
  await shows(page, '#message', 'Hop on');
  assert.deepEqual(await marked(page, 'target'), ['28', '6']);
  await click(page, '28');
  assert.equal(await lastMove(page), '1-28');
  await shows(page, '#message', 'Black made 2 hops.');

  for (const [clicks, move] of [[['1', '28'], '1-28'], [['1', '6', '6'], '1-6']]) {
    await press(page, 'Undo');
    await click(page, ...clicks);
    assert.equal(await lastMove(page), move);
  }
  await press(page, 'Undo');
  await press(page, 'Hint');
  await shows(page, '#message', 'Try ');
  await click(page, '6');
  assert.equal(await lastMove(page), '1-6');
});

pageTest('a chain passes through a hole where it may not stop', async (page) => {
  await openPosition(page, 'chinese-checkers:marbles=3',
    '1/2/3/4/4bb7/3b8/11/10/9/10/11/12/13/4/3/ww/w b');
  await click(page, '15', '13');
  await shows(page, '#message', 'cannot stop here');
  await click(page, '38');
  assert.equal(await lastMove(page), '15-38');
});

pageTest('an ejection and the winner are announced', async (page) => {
  await openPosition(page, 'abalone', ONE_FROM_WINNING);
  await click(page, 'e2', 'e1');
  await shows(page, '#message.refused', 'A push needs more');
  await click(page, 'e3');
  assert.equal(await page.locator('.cross').count(), 1);
  await click(page, 'e1');
  await shows(page, '#status', 'Black wins');
  await shows(page, '#message', 'Black pushed a white marble off the board, and has 6 of 6.');
  assert.match(await saveFile(page), /1\. e3e2 1-0/);
  await shows(page, '#moves > :last-child', '1-0 Black wins by pushing marbles off.');

  // The news outlasts the bot's reply.
  await openPosition(page, 'abalone:ejections=9', ONE_FROM_WINNING);
  await seat(page, 0, 1);
  await click(page, 'e2', 'e3', 'e1');
  await shows(page, '#message', /off the board, and has 6 of 9\. White /);
}, { reducedMotion: 'no-preference' });

pageTest('a player who has no move passes', async (page) => {
  await openPosition(page, 'abalone:handicap=on', '5/6/7/8/9/8/7/ww4/bw3 b 0,0');
  await click(page, 'a1');
  await shows(page, '#message', 'press Pass');
  await press(page, 'Pass');
  await shows(page, '#message', 'Black had no move, and passed.');
});

pageTest('a turn of Grand Abalone has two moves', async (page) => {
  await seat(page, 0, 0);
  await newGame(page, 'abalone', { board: '91' });
  await click(page, 'f9', 'f8');
  await shows(page, '#status', 'White to make 2 moves');
  await click(page, 'k11', 'i9', 'h8');
  await shows(page, '#status', 'White has 1 move left');
  assert.equal(await content(page, 'h8'), 'h8, white');
});

pageTest('a move by keyboard', async (page) => {
  await seat(page, 0, 0);
  await page.locator('#status').click();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys('Tab', 'ArrowDown', 'ArrowDown', 'Enter');
  assert.deepEqual(await marked(page, 'selected'), ['c4']);
  // The focus has a ring of its own, around that of the selection.
  const strokeOf = (part) => part.evaluate((it) => globalThis.getComputedStyle(it).stroke);
  const [ring, chosen] = [page.locator('.focus-ring'), cell(page, 'c4')];
  assert.ok(!['none', await strokeOf(chosen)].includes(await strokeOf(ring)));
  const [outer, inner] = [await ring.boundingBox(), await chosen.boundingBox()];
  assert.ok(outer.x < inner.x && outer.x + outer.width > inner.x + inner.width);
  await keys('Escape');
  assert.deepEqual(await marked(page, 'selected'), []);
  await keys('ArrowRight', 'Space', 'ArrowRight', 'Enter');
  assert.deepEqual(await moves(page), ['c5c6']);
});
