// Nothing that is done in one tab loses another's game.
import assert from 'node:assert/strict';
import {
  click, earlierGames, lastMove, moves, newTab, openFile, pageTest, playTwoMoves, press, shows,
  TWO_MOVES,
} from './support.js';

/** One tab sees another's writes only after a moment. */
const seesStored = (page, text) =>
  page.waitForFunction((part) => JSON.stringify({ ...localStorage }).includes(part), text);

pageTest("two tabs do not overwrite each other's moves", async (page) => {
  await playTwoMoves(page);
  const other = await newTab(page);
  await click(other, 'c4', 'd4');
  await seesStored(page, 'c4d4');
  await click(page, 'c5', 'd6');
  for (const [tab, move] of [[other, 'c4d4'], [page, 'c5d6']]) {
    await tab.reload();
    assert.deepEqual(await moves(tab), [...TWO_MOVES, move]);
  }
});

pageTest('looking through a game in two tabs does not make two of it', async (page) => {
  await playTwoMoves(page);
  const other = await newTab(page);
  await press(other, 'First');
  await press(page, 'Previous');
  await press(other, 'Last');
  await click(other, 'c4', 'd4');
  await seesStored(page, 'c4d4');
  await press(page, 'First');
  await press(other, 'New game');
  assert.deepEqual(await earlierGames(other), ['Abalone, 3 moves']);
  await page.reload();
  assert.deepEqual(await moves(page), [...TWO_MOVES, 'c4d4']);
});

pageTest("an archive's game outlasts a new game in another tab", async (page) => {
  await openFile(page, '1. a1b2 i9h8 2. a2b3 *\n\n1. c3d3 *');
  await press(page, 'i9h8');
  const other = await newTab(page);
  await other.selectOption('#game select', 'chinese-checkers');
  await press(other, 'New game');
  await seesStored(page, 'chinese-checkers');
  await page.reload();
  assert.deepEqual([await moves(page), await lastMove(page)], [['a1b2', 'i9h8', 'a2b3'], 'i9h8']);
});

pageTest('a game that is on the board in another tab cannot be deleted', async (page) => {
  await playTwoMoves(page);
  const other = await newTab(page);
  await press(other, 'New game');
  other.on('dialog', (dialog) => dialog.accept());
  await press(other, 'Delete');
  await shows(other, '#message', 'another tab has it open');
  await page.reload();
  assert.deepEqual(await moves(page), TWO_MOVES);
  await page.close();
  await press(other, 'Delete');
  assert.deepEqual(await earlierGames(other), []);
});

pageTest('a deleted game comes back whole, though a third tab is behind', async (page) => {
  await playTwoMoves(page);
  const ahead = await newTab(page);
  await click(ahead, 'c4', 'd4');
  await seesStored(page, 'c4d4');
  const other = await newTab(page);
  await press(other, 'New game');
  other.on('dialog', (dialog) => dialog.accept());
  await press(other, 'Delete');
  await shows(other, '#message', 'another tab has it open');
  await ahead.reload();
  assert.deepEqual(await moves(ahead), [...TWO_MOVES, 'c4d4']);
  assert.deepEqual(await earlierGames(other), ['Abalone, 3 moves']);
});
