// No game is lost.
import assert from 'node:assert/strict';
import {
  click, content, earlierGames, lastMove, moves, newGame, openFile, pageTest, playTwoMoves, press,
  saveFile, savedMoves, seat, seats, shows, staysStill, TWO_MOVES,
} from './support.js';

pageTest('a reload keeps the game, its history, the cursor and the seats', async (page) => {
  await newGame(page, 'abalone', { layout: 'belgian-daisy' });
  await seat(page, 0, 1);
  await click(page, 'c3', 'd4');
  await shows(page, '#message', 'White moved');
  const played = await moves(page);
  await press(page, 'Undo');
  await page.reload();
  assert.deepEqual([await moves(page), await seats(page)], [played, [0, 1]]);
  assert.equal(await content(page, 'd4'), 'd4, vacant');
  assert.equal(await content(page, 'a5'), 'a5, white');
  await press(page, 'Redo');
  assert.equal(await lastMove(page), played[1]);
});

pageTest('a saved game has its seats, and nobody moves until asked', async (page) => {
  await seat(page, 0, 0);
  await click(page, 'c3', 'd3');
  const ofHumans = await saveFile(page);
  await page.evaluate('localStorage.clear(), sessionStorage.clear()');
  await page.reload();
  assert.deepEqual(await seats(page), [0, 2]);
  await openFile(page, ofHumans);
  assert.deepEqual(await seats(page), [0, 0]);
  await staysStill(page);

  await openFile(page, ofHumans.replace('human human', 'human bot-1'));
  assert.deepEqual(await seats(page), [0, 1]);
  await page.reload();
  await staysStill(page);
  await press(page, 'Resume');
  await shows(page, '#message', 'White moved');
});

pageTest('a bot of some strength plays, and keeps its seat', async (page) => {
  await page.locator('#seats select').nth(1).selectOption({ label: 'Strength 7 of 20' });
  await click(page, 'c3', 'd3');
  await shows(page, '#message', 'White moved');
  await page.reload();
  assert.match(await saveFile(page), /\[Seats "human strength-7"\]/);
  const seated = page.locator('#seats option:checked').nth(1);
  assert.equal(await seated.textContent(), 'Strength 7 of 20');
});

pageTest("Undo stops at a human's first turn", async (page) => {
  await seat(page, 1, 0);
  await shows(page, '#status', 'White to move');
  assert.ok(await page.isDisabled('#undo'));
  await click(page, 'g5', 'f5');
  await page.locator('#moves button').nth(2).waitFor();
  const played = await moves(page);
  await press(page, 'Undo');
  assert.ok(await page.isDisabled('#undo'));
  assert.equal(await lastMove(page), played[0]);
  await staysStill(page);
  await press(page, 'Redo');
  assert.equal(await lastMove(page), played[2]);
});

pageTest('moves that were undone stay as a variation', async (page) => {
  await playTwoMoves(page);
  await press(page, 'Undo');
  await click(page, 'g6', 'f6');
  assert.match(await saveFile(page), /1\. c3d3 g6f6 \(1\.\.\. g5f5\) \*/);
});

pageTest('there is a way back from New game and Open, and Enter starts nothing', async (page) => {
  await playTwoMoves(page);
  await page.getByText('More options').click();
  await page.fill('[name=max-plies]', '50');
  await page.press('[name=max-plies]', 'Enter');
  assert.deepEqual(await moves(page), TWO_MOVES);

  for (const leave of [() => press(page, 'New game'), () => openFile(page, '1. a1b2 *')]) {
    await leave();
    assert.notDeepEqual(await moves(page), TWO_MOVES);
    await press(page, 'Back to the last game');
    assert.deepEqual(await moves(page), TWO_MOVES);
  }

  await newGame(page, 'chinese-checkers');
  await press(page, 'New game');
  await page.reload();
  assert.equal(await page.locator('#earlier li').count(), 2);
  await page.getByRole('button', { name: 'Abalone, 2 moves' }).click();
  assert.deepEqual([await moves(page), await seats(page)], [TWO_MOVES, [0, 0]]);
  page.once('dialog', (dialog) => dialog.dismiss());
  await press(page, 'Delete');
  assert.ok(await page.isVisible('#earlier'));
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Delete');
  assert.ok(await page.isHidden('#earlier'));
});

pageTest("an archive's game keeps its variations, however one comes back to it", async (page) => {
  const choose = (index) => page.selectOption('#archive select', { index });
  await openFile(page, '1. a1b2 i9h8 1-0\n\n1. c3d3 *');
  await press(page, 'First');
  await click(page, 'c5', 'd6');
  await choose(1);
  await page.getByRole('button', { name: 'Abalone, 2 moves, Black wins' }).click();
  assert.equal(await page.locator('#archive select').evaluate((menu) => menu.selectedIndex), 0);
  await click(page, 'g5', 'f5');
  await choose(1);
  await choose(0);
  assert.deepEqual(await moves(page), ['a1b2', 'c5d6', 'g5f5', 'i9h8']);
  await press(page, 'New game');
  assert.deepEqual(await earlierGames(page), ['Abalone, 2 moves, Black wins']);
});

pageTest('Earlier games has each game once, with its result', async (page) => {
  const file = '[Black "Player 1"] 1. a1b2 i9h8 0-1';
  for (const look of [
    () => press(page, 'Previous'),
    () => press(page, 'First').then(() => click(page, 'c5', 'd6')),
    () => press(page, 'First').then(() => click(page, 'c3', 'd3')),
  ]) {
    await openFile(page, file);
    await look();
    await press(page, 'New game');
    assert.deepEqual(await earlierGames(page), ['Player 1, 2 moves, White wins']);
  }
  await page.reload();
  await openFile(page, `${file}\n\n1. c3d3 *`);
  assert.deepEqual(await moves(page), ['a1b2', 'c5d6', 'c3d3', 'i9h8']);
  await openFile(page, file.replace('0-1', '1-0'));
  await press(page, 'New game');
  assert.equal((await earlierGames(page)).length, 2);
});

pageTest('a game and an older save of it are listed and deleted as one', async (page) => {
  await playTwoMoves(page);
  const saved = await saveFile(page);
  await click(page, 'c4', 'd4');
  await seat(page, 1, 0);
  await openFile(page, saved);
  assert.deepEqual(await moves(page), TWO_MOVES);
  await press(page, 'New game');
  assert.deepEqual(await earlierGames(page), ['Abalone, 3 moves']);
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Delete');
  assert.deepEqual(await earlierGames(page), []);
});

pageTest('deleting a longer game leaves its beginning that is on the board', async (page) => {
  await openFile(page, '1. a1b2 i9h8 *');
  await openFile(page, '1. a1b2 *');
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Delete');
  await press(page, 'New game');
  assert.deepEqual(await earlierGames(page), ['Abalone, 1 move']);
});

for (const [agrees, promise] of [[true, 'until you clear'], [false, 'may clear your games']]) {
  pageTest(`the page asks to keep games, and tells the answer ${agrees}`, async (page) => {
    await page.evaluate((answer) => (navigator.storage.persist = async () => answer), agrees);
    assert.equal(await page.textContent('#keeping'), '');
    await playTwoMoves(page);
    await shows(page, '#keeping', promise);
  });
}

pageTest('where the browser keeps nothing, the page says so and asks first', async (page) => {
  await page.addInitScript(`Object.defineProperty(window, 'localStorage',
    { get() { throw new DOMException('forbidden', 'SecurityError'); } })`);
  await page.reload();
  await playTwoMoves(page);
  await shows(page, '#unstored', 'Save it');
  page.once('dialog', (dialog) => dialog.dismiss());
  await press(page, 'New game');
  assert.deepEqual(await moves(page), TWO_MOVES);
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'New game');
  assert.deepEqual(await moves(page), []);
});

pageTest('when the storage is full, a reload keeps the game and the warning', async (page) => {
  await playTwoMoves(page);
  await page.evaluate(() => {
    for (let size = 1 << 23; size; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // A smaller one may still fit.
      }
    }
  });
  await click(page, 'c4', 'd4', 'g6', 'f6', 'c5', 'd5', 'g7', 'f7');
  await shows(page, '#unstored', 'Save it');
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  assert.equal((await moves(page)).length, 6);
  assert.ok(await page.isVisible('#unstored'));
});

pageTest('what 1.1.0 stored opens, beside an entry that is damaged', async (page) => {
  const stored = String.raw`{"record":"[Seats \"bot-3 human\"]\n[Rules \"abalone\"]\n\n` +
    '1. c3d3 g6f6 (1... g5f5) *","cursor":[0,1],"title":"Abalone, 2 moves","isOwn":true,' +
    '"isPaused":true,"isWorthKeeping":true}';
  await page.evaluate((text) => {
    localStorage.setItem('marbles-game-v1 2026-12-31T08:00:00.000Z 0.5', text);
    for (const storage of [localStorage, sessionStorage])
      storage.setItem(storage.getItem('marbles-current'), '{"record":');
  }, stored);
  await page.reload();
  await page.getByRole('button', { name: 'Abalone, 2 moves' }).click();
  await shows(page, '#status', 'Paused');
  assert.deepEqual([await lastMove(page), await seats(page)], ['g5f5', [3, 0]]);
});

pageTest("somebody's game in which 1.1.0 changed a seat stays theirs", async (page) => {
  await page.evaluate(() => {
    const key = 'marbles-game-v1 2026-12-31T08:00:00.000Z 0.5';
    localStorage.setItem(key, String.raw`{"record":"[Seats \"human bot-1\"]\n` +
      String.raw`[Rules \"abalone\"]\n\n1. c3d3 g6f6 *","cursor":[0,0],` +
      '"title":"Abalone, 2 moves","isOwn":false,"isPaused":false,"isWorthKeeping":true}');
    sessionStorage.clear();
    sessionStorage.setItem('marbles-current', key);
  });
  await page.reload();
  assert.deepEqual(await seats(page), [0, 1]);
  await click(page, 'c5', 'd6');
  await shows(page, '#status', 'Black to move (variation)');
  assert.equal(await savedMoves(page, { annotations: false }), '1. c3d3 g6f6 *');
});

pageTest('what 1.2.0 stored opens', async (page) => {
  await page.evaluate(() => {
    localStorage.setItem('marbles-game-v1 2027-01-02T08:00:00.000Z 0.5',
      String.raw`{"record":"[Seats \"human human\"]\n[Rules \"abalone\"]\n\n1. c3d3 g6f6 *",` +
      '"cursor":[0],"isOwn":true,"isPaused":false,"isTakingBack":true,"isWorthKeeping":true}');
  });
  await page.reload();
  await page.getByRole('button', { name: 'Abalone, 2 moves' }).click();
  await click(page, 'g5', 'f5');
  assert.equal(await savedMoves(page), '1. c3d3 g5f5 (1... g6f6) *');
  await openFile(page, '[Seats "human bot-2"] [VariationSeats "strength-7 human"] 1. c3d3 1-0');
  assert.deepEqual(await seats(page), [12, 0]);
});
