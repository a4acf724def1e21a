// A game that was played stays as it was.
import assert from 'node:assert/strict';
import {
  click, fixAnswer, lastMove, ONE_FROM_WINNING, openFile, pageTest, press, saveFile, savedMoves,
  seat, seats, shows,
} from './support.js';

const THEIRS = '[Black "Player 1"] [White "Player 2"] [Rules "abalone"] 1. a1b2 i9h8 2. a2b3 *';

pageTest('whatever is tried in a finished game is a variation', async (page) => {
  await openFile(page, `[Seats "human human"] [Position "${ONE_FROM_WINNING}"] *`);
  await fixAnswer(page, 'b6c7');
  await click(page, 'c3', 'b3', 'b6', 'a5', 'e2', 'e3', 'e1');
  await shows(page, '#status', 'Black wins');
  const played = await savedMoves(page);
  const backTwice = () => press(page, 'Previous').then(() => press(page, 'Previous'));
  for (const attempt of [
    () => press(page, 'Undo').then(() => click(page, 'b3', 'a3')),
    () => press(page, 'Previous').then(() => click(page, 'b3', 'b2')),
    () => backTwice().then(() => seat(page, 0, 1)),
    () => backTwice().then(() => press(page, 'Resume')),
  ]) {
    await attempt();
    await shows(page, '#status', /to move \(variation\)/);
    const saved = await saveFile(page);
    assert.match(saved, /\[Result "1-0"\][^]*\[Seats "human human"\]/);
    assert.equal(await savedMoves(page, { annotations: false }), played);
    await openFile(page, saved);
  }
});

pageTest('in a live game, only Undo from its end takes a move back', async (page) => {
  await seat(page, 0, 0);
  await click(page, 'c3', 'd3', 'g5', 'f5');
  await press(page, 'Previous');
  await click(page, 'g6', 'f6');
  await press(page, 'Undo');
  await click(page, 'g7', 'f7');
  assert.equal(await savedMoves(page), '1. c3d3 g5f5 (1... g6f6) (1... g7f7) *');
  await press(page, 'Back to the game');
  assert.equal(await lastMove(page), 'c3d3');
  await press(page, 'Last');
  await press(page, 'Undo');
  await page.reload();
  await click(page, 'g7', 'f7');
  assert.equal(await savedMoves(page), '1. c3d3 g7f7 (1... g5f5) (1... g6f6) *');
  // A bot takes nothing back.
  await press(page, 'Undo');
  await press(page, 'Undo');
  await seat(page, 1, 0);
  await shows(page, '#status', 'White to move');
  assert.equal(await savedMoves(page, { annotations: false }), '1. c3d3 g7f7 *');
});

pageTest("a change of seats does not make somebody's game one's own", async (page) => {
  await openFile(page, THEIRS);
  await seat(page, 1, 0);
  const saved = await saveFile(page);
  await page.evaluate('localStorage.clear()');
  await openFile(page, saved);
  assert.deepEqual(await seats(page), [1, 0]);
  await seat(page, 0, 0);
  await press(page, 'Undo');
  await click(page, 'c5', 'd6');
  assert.equal(await savedMoves(page), '1. a1b2 i9h8 2. a2b3 (2. c5d6) *');
});

pageTest("moves after the end of somebody's record are a variation", async (page) => {
  await openFile(page, `${THEIRS}\n\n${THEIRS}`);
  await shows(page, '#result', 'The record ends without a result.');
  await click(page, 'g5', 'f5', 'c5', 'd6');
  await shows(page, '#status', 'White to move (variation)');
  await press(page, 'Back to the game');
  await press(page, 'Last');
  await click(page, 'g7', 'f7');
  assert.equal(await savedMoves(page),
    '1. a1b2 i9h8 2. a2b3 (2. a2b3 g5f5 (2... g7f7) 3. c5d6) *');
  await press(page, 'Make main line');
  assert.ok(await page.isHidden('#variation'));
  assert.equal(await savedMoves(page), '1. a1b2 i9h8 2. a2b3 g7f7 (2... g5f5 3. c5d6) *');
  // It is still under their names.
  await click(page, 'c5', 'd6');
  await shows(page, '#status', 'White to move (variation)');
});

pageTest('such a variation knows who has left, and needs no move before it', async (page) => {
  await openFile(page, '[Rules "chinese-checkers:players=3"] 1. 6-15 {[%resign w]} *');
  await click(page, '65', '66');
  assert.equal(await savedMoves(page), '1. 6-15 (1. 6-15 {[%resign w]} 65-66) {[%resign w]} *');
  await press(page, 'Make main line');
  await click(page, '15', '27');
  assert.equal(await savedMoves(page), '1. 6-15 {[%resign w]} 65-66 2. 15-27 *');

  await openFile(page, '[Black "Player 1"] [Rules "abalone"] *');
  await click(page, 'c3', 'd3');
  await shows(page, '#moves', 'not by the named players');
});

pageTest('the line that gives way to a promoted one keeps its end', async (page) => {
  await openFile(page, '1. a1b2 (1. a1b2 i9h8 {Kept.} 2. a2b3) {[%resign w]} 1-0');
  await press(page, 'i9h8');
  await press(page, 'Make main line');
  assert.equal(await savedMoves(page),
    '1. a1b2 (1. a1b2 {[%resign w]}) 1... i9h8 {Kept.} 2. a2b3 *');
  await page.locator('.variation button').click();
  await press(page, 'Make main line');
  await shows(page, '#result', '1-0 Black wins by resignation.');

  await openFile(page, '[Termination "rules infraction"] 1. c3d3 (1. c5d6) 1-0');
  await press(page, 'c5d6');
  await press(page, 'Make main line');
  assert.match(await savedMoves(page), /^1\. c5d6 \(1\. c3d3 .*Termination: rules infraction/);
});
