// Looking through games.
import assert from 'node:assert/strict';
import {
  arrowheads, click, content, lastMove, moves, newGame, ONE_FROM_WINNING, openFile, openPosition,
  pageTest, press, saveFile, seat, seats, shows, staysStill,
} from './support.js';

const ANNOTATED = `[Event "Club night"] [Black "<b>Zoë</b>"] [White "Player 2"] [Rules "abalone"]

{Before <i>play</i>.} 1. a1b2! {Solid.} i9h8
({Better is} 1... i5h5 2. a2b3 (2. a5b5? $14)) 2. a2b3 1-0
`;

pageTest('an archive offers its games, and names the faulty ones', async (page) => {
  await openFile(page, `[Event "Bad"]\n\n1. e5e6 *\n\n${ANNOTATED}
    [Rules "chinese-checkers:players=3"]\n\n1. 6-15 *`);
  await shows(page, '#message', 'has 3 games, of which 1 cannot be read');
  assert.deepEqual(await page.locator('#archive option').allTextContents(), [
    "1. Unreadable, line 3: move 'e5e6' at ply 1: there is no marble on e5",
    '2. <b>Zoë</b> – Player 2, 3 moves, Black wins',
    '3. Chinese Checkers, 1 move',
  ]);
  await shows(page, '#seats', 'Black: <b>Zoë</b>');
  await page.selectOption('#archive select', { index: 2 });
  assert.deepEqual([await moves(page), await seats(page)], [['6-15'], [0, 0, 0]]);
  await staysStill(page);
  assert.ok(await page.isHidden('#earlier'));
  assert.equal(await page.inputValue('#game select'), 'abalone');
});

pageTest('a file that cannot be opened says why, and changes nothing', async (page) => {
  await openFile(page, '1. a1b2 *');
  for (const [text, cause] of [
    ['1. e5e6 *', /line 1: .*no marble/], ['1. 6-15 *', /gives no rules/], ['', /no game/],
    [' '.repeat(10_000_001), /over 10 MB/],
    ['c3d3 g5f5 d3c3 f5g5 '.repeat(10_000), /over 200 KB/],
  ]) {
    await openFile(page, text);
    await shows(page, '#message.refused', cause);
    assert.deepEqual(await moves(page), ['a1b2']);
  }
});

pageTest('moves, comments and variations are listed, and can be stepped through', async (page) => {
  await openFile(page, ANNOTATED);
  assert.equal((await page.textContent('#moves')).trim(),
    'Before <i>play</i>. 1.a1b2! Solid. i9h8 Better is 1…i5h5 2.a2b3 2.a5b5? += 2.a2b3 ' +
    '1-0 Black wins; the record does not say how.');
  await press(page, 'First');
  assert.equal(await content(page, 'a1'), 'a1, black');
  assert.ok(await page.isDisabled('#previous'));
  await press(page, 'Next');
  assert.equal(await lastMove(page), 'a1b2!');
  await shows(page, '#message', 'Solid.');
  await press(page, 'a5b5? +=');
  await page.reload();
  assert.deepEqual([await content(page, 'a5'), await content(page, 'i5')],
    ['a5, vacant', 'i5, vacant']);
  await press(page, 'Previous');
  await page.keyboard.press('ArrowLeft');
  assert.equal(await lastMove(page), 'a1b2!');
  await press(page, 'Last');
  await shows(page, '#status', 'Black wins');
  assert.equal(await content(page, 'i9'), 'i9, vacant');
});

pageTest("a move that is tried in somebody's game leaves that game whole", async (page) => {
  await openFile(page, '[Rules "abalone"] 1. a1b2 i9h8 2. a2b3 1-0');
  await press(page, 'First');
  await click(page, 'c5', 'd6');
  assert.match(await saveFile(page), /1\. a1b2 \(1\. c5d6\) 1\.\.\. i9h8 2\. a2b3 .*1-0/);
  // The bot must be given the variation, and not the finished main line.
  await seat(page, 0, 1);
  await shows(page, '#message', 'White moved');
  assert.equal(await page.locator('.variation button').count(), 2);
});

pageTest('analysis shows a bar and the best moves, and follows the game', async (page) => {
  assert.ok(await page.isHidden('#bar'));
  await openPosition(page, 'abalone', ONE_FROM_WINNING);
  await page.check('#analyse');
  await shows(page, '#verdict', 'Black 100%, White 0%');
  assert.equal(await page.getAttribute('#bar', 'aria-valuenow'), '100');
  assert.equal(await page.locator('#lines li').count(), 3);
  await page.locator('#lines button').first().click();
  await click(page, ...await arrowheads(page));
  await shows(page, '#verdict', 'The game is over');

  await openPosition(page, 'abalone', '5/3b2/2bw3/3ww3/bwww3b1/3wwbw1/1bw2b1/4bb/5 w 4,5');
  await shows(page, '#verdict', 'Black 0%, White 100%');
  await newGame(page, 'chinese-checkers', { players: '3' });
  await shows(page, '#verdict', /Black against the rest: [+-]\d/);
});

pageTest('the arrows step through a game from a menu or a checkbox too', async (page) => {
  await openFile(page, '1. a1b2 i9h8 2. a2b3 i5h5 *\n\n1. c3d3 *');
  for (const [control, move] of
    [['#archive select', 'a2b3'], ['#analyse', 'i9h8'], ['#seats select', 'a1b2']]) {
    await page.locator(control).first().press('ArrowLeft');
    assert.equal(await lastMove(page), move);
  }
  await page.locator('#archive select').press('ArrowRight');
  assert.equal(await lastMove(page), 'i9h8');
  await click(page, 'c5', 'd6');
  await page.keyboard.press('ArrowLeft');
  await page.getByText('More options').click();
  await page.press('[name=max-plies]', 'ArrowLeft');
  assert.equal(await lastMove(page), 'i9h8');
});
